package ere.app.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import ere.domain.text.OneLine;
import ere.domain.text.Unicode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where all of a {@link Sum}'s column went, in parts that add up to it. */
public final class Account {
  private static final int SHOWN_LENGTH = 30;

  /** Some rows, with the sum of their amounts. */
  private static final class Part {
    private long rows;
    private BigDecimal amount = BigDecimal.ZERO;
    private @Nullable Row first;

    void add(Row row, BigDecimal more) {
      first = rows++ == 0 ? row : first;
      amount = amount.add(more);
    }
  }

  private final Sum sum;
  private final FileSet files;
  private final Map<Standing, Part> parts = new EnumMap<>(Standing.class);
  private final Part whole = new Part();
  private final Part unreadable = new Part();
  private final Part empty = new Part();

  Account(Sum sum, FileSet files) {
    this.sum = sum;
    this.files = files;
  }

  /** For each row, in order. */
  void add(Row row, Standing standing) {
    if (!sum.covers(row)) {
      return;
    }
    BigDecimal read = sum.read(row);
    BigDecimal amount = requireNonNullElse(read, BigDecimal.ZERO);
    parts.computeIfAbsent(standing, first -> new Part()).add(row, amount);
    whole.add(row, amount);
    if (standing != Standing.TOTAL && (read == null || sum.cell(row).isBlank())) {
      (read == null ? unreadable : empty).add(row, amount);
    }
  }

  public BigDecimal amount(Standing standing) {
    return parts.getOrDefault(standing, new Part()).amount;
  }

  /** The parts as a small table, and then the {@link #gaps}. */
  public List<String> lines() {
    int scale = Math.max(0, whole.amount.scale());
    int width =
        Stream.concat(parts.values().stream(), Stream.of(whole))
            .mapToInt(part -> figure(part, scale).length())
            .max()
            .orElseThrow();
    String layout = "  %" + width + "s in %s %s";
    List<String> lines = new ArrayList<>(List.of("Sum of \"%s\":".formatted(sum.header())));
    parts.forEach(
        (standing, part) -> {
          String where = standing == Standing.NAMED ? "" : ", left out (" + start(part) + ")";
          lines.add(
              layout.formatted(
                  figure(part, scale), count(part, "row"), standing.description() + where));
        });
    if (parts.size() != 1) {
      lines.add(layout.formatted(figure(whole, scale), count(whole, "row"), "altogether"));
    }
    lines.addAll(gaps());
    return lines;
  }

  /** Sentences on the cells that add nothing. */
  public List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    if (unreadable.first != null) {
      String text = OneLine.tidy(sum.cell(unreadable.first).text());
      String shown = text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "…" : text;
      gaps.add(
          "\"%s\" has %s that cannot be read as an amount (%s: \"%s\")."
              .formatted(
                  sum.header(),
                  count(unreadable, "cell"),
                  start(unreadable),
                  Unicode.wellFormed(shown)));
    }
    if (empty.rows > 0) {
      gaps.add(
          "\"%s\" has %s (%s).".formatted(sum.header(), count(empty, "empty cell"), start(empty)));
    }
    return gaps;
  }

  private String start(Part part) {
    return (part.rows == 1 ? "" : "first on ") + files.place(requireNonNull(part.first));
  }

  private static String figure(Part part, int scale) {
    return String.format(Locale.ROOT, "%,." + scale + "f", part.amount);
  }

  private static String count(Part part, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", part.rows, noun, part.rows == 1 ? "" : "s");
  }
}
