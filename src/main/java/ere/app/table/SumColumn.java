package ere.app.table;

import ere.domain.InvalidInputException;
import ere.domain.text.Currencies;
import ere.domain.text.OneLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The column that a {@code --sum} names in each file, while its amounts are being checked. */
public final class SumColumn {
  private final FileSet files;
  private final String header;
  private final AmountColumn.@Nullable Mark mark;
  private final List<FileAmounts> byMember;

  /**
   * @param columns for each member, the column among its own
   * @param mark what the user said. Of several files, it holds for those that leave theirs open.
   */
  public SumColumn(
      FileSet files, String header, List<Integer> columns, AmountColumn.@Nullable Mark mark) {
    this.files = files;
    this.header = OneLine.tidy(header);
    this.mark = mark;
    byMember =
        IntStream.range(0, columns.size())
            .mapToObj(
                i -> new FileAmounts(files, i, columns.get(i), files.isSeveral() ? null : mark))
            .toList();
  }

  /** For each row that has a mention. */
  public void observe(Row row) {
    amountsOf(row).observe(row);
  }

  private FileAmounts amountsOf(Row row) {
    return byMember.get(files.memberOf(row.cells()));
  }

  /** One sum, or one for each currency. Refuses a column that would give wrong totals. */
  public List<Sum> sums() {
    List<String> problems = new ArrayList<>();
    for (int i = 0; i < byMember.size(); i++) {
      String file = files.members().get(i).name();
      byMember
          .get(i)
          .settle(mark)
          .ifPresent(
              why ->
                  problems.add(OneLine.of("%s, --sum \"%s\": %s.".formatted(file, header, why))));
    }
    if (!problems.isEmpty()) {
      throw new InvalidInputException(problems);
    }
    List<String> currencies =
        byMember.stream().flatMap(amounts -> amounts.currencies().stream()).distinct().toList();
    List<String> named = currencies.stream().filter(code -> !code.isEmpty()).toList();
    if (named.stream()
        .allMatch(one -> named.stream().allMatch(other -> Currencies.agree(one, other)))) {
      return List.of(
          new Sum(header, named.isEmpty() ? "" : named.get(0), this::amountsOf, row -> true));
    }
    return currencies.stream().map(code -> sumIn(code, currencies)).toList();
  }

  /** The first also takes the rows that fit no other, so that every row is accounted for. */
  private Sum sumIn(String code, List<String> all) {
    return new Sum(
        "%s (%s)".formatted(header, code.isEmpty() ? "no currency" : code),
        code,
        this::amountsOf,
        row -> all.get(Math.max(0, all.indexOf(amountsOf(row).currency(row)))).equals(code));
  }
}
