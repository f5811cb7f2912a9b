package ere.adapter.file.columns;

import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** How options name a column: by its header, or as {@code #3} where the header does not tell. */
public final class HeaderNames {
  private static final Pattern POSITION = Pattern.compile("#[1-9]\\d{0,4}");

  /** A bar, and what a shell would not pass on as it is, even within quotation marks. */
  private static final Pattern UNQUOTABLE = Pattern.compile("[\"$`\\\\!|\\p{Cc}]");

  private static final int LONGEST_PASTED = 60;

  private final List<String> headers;

  public HeaderNames(List<String> headers) {
    this.headers = headers;
  }

  /** The columns with exactly this header, else those with it in another case or spacing. */
  public List<Integer> find(String name) {
    List<Integer> found = where(name::equals);
    if (found.isEmpty() && POSITION.matcher(name).matches()) {
      int column = Integer.parseInt(name.substring(1)) - 1;
      return column < headers.size() ? List.of(column) : List.of();
    }
    String key = Header.key(name);
    return found.isEmpty() ? where(header -> Header.key(header).equals(key)) : found;
  }

  private List<Integer> where(Predicate<String> wanted) {
    return IntStream.range(0, headers.size())
        .filter(i -> wanted.test(headers.get(i)))
        .boxed()
        .toList();
  }

  /** The headers in "Net Amount|Amount". */
  public static List<String> choices(String names) {
    return List.of(names.split("\\|", -1));
  }

  /** The first of the {@link #choices} that the file has, or that is empty. */
  Optional<String> chosen(String names) {
    // A header may have a bar of its own.
    return headers.contains(names)
        ? Optional.of(names)
        : choices(names).stream()
            .filter(name -> name.isEmpty() || !find(name).isEmpty())
            .findFirst();
  }

  /**
   * The one column of this name, or of the {@link #chosen} among several.
   *
   * @param option what the user typed, for the message
   */
  public int require(String name, String option) {
    List<Integer> found = chosen(name).map(this::find).orElse(List.of());
    if (found.isEmpty()) {
      throw new InvalidInputException(List.of(option + ": the file has no such column.", list()));
    } else if (found.size() > 1) {
      throw new InvalidInputException(
          "%s: several columns have that header. Give its number instead: %s."
              .formatted(
                  option,
                  found.stream()
                      .map(i -> "\"#" + (i + 1) + "\"")
                      .collect(Collectors.joining(" or "))));
    }
    return found.get(0);
  }

  /** A sentence that lists the headers. */
  public String list() {
    return OneLine.of(
        StringUtils.abbreviate(
            "Its columns are: " + StringUtils.normalizeSpace(String.join(", ", headers)) + ".",
            1_000));
  }

  /** The header in quotation marks, with its number if that does not tell. */
  public String shown(int column) {
    String header = StringUtils.normalizeSpace(headers.get(column));
    String quoted = '"' + StringUtils.abbreviate(header, 80) + '"';
    if (header.isEmpty()) {
      return "column " + (column + 1);
    }
    return find(headers.get(column)).size() > 1 ? quoted + " (#" + (column + 1) + ")" : quoted;
  }

  /** The option that gives a field this column, ready to paste. */
  String option(String field, int column) {
    String name = StringUtils.normalizeSpace(headers.get(column));
    boolean usable =
        !name.isEmpty()
            && name.length() <= LONGEST_PASTED
            && !UNQUOTABLE.matcher(name).find()
            && find(name).equals(List.of(column));
    return "--column \"%s=%s\"".formatted(field, usable ? name : "#" + (column + 1));
  }
}
