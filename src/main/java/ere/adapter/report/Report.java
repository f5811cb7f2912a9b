package ere.adapter.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import ere.app.match.FoldedName;
import ere.app.review.Doubt;
import ere.app.review.Organisation;
import ere.app.table.MentionRows;
import ere.app.table.Totals;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.text.Tokens;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The one page of every command. It is written as pieces of JSON, from which its script draws only
 * what is on the screen. Each piece is one item of a list, and {@code text.js} names the lists.
 */
public final class Report implements AutoCloseable {
  private static final String SCRIPT =
      Stream.of("text.js", "answers.js", "views.js")
          .map(Page::resource)
          .collect(Collectors.joining());

  /** The matcher spells no later letter in Latin ones. */
  private static final int LAST_FOLDED = 0x1fff;

  /**
   * A line of a table.
   *
   * @param mark what sets it apart, or nothing
   * @param bar where its bar starts and ends, or nothing
   */
  record Line(List<String> cells, String mark, List<Double> bar) {
    Line(List<String> cells) {
      this(cells, "", List.of());
    }
  }

  /**
   * @param last whether it comes after the cases
   */
  record Table(String title, String note, List<String> headers, List<Line> lines, boolean last) {}

  private final ObjectMapper json = new ObjectMapper();
  private final Map<String, Integer> phrases = new HashMap<>();
  private final Page page;

  public Report(OutputStream out) {
    page = new Page(new OutputStreamWriter(out, UTF_8), "ere", Page.resource("report.css"), SCRIPT);
    page.markup(
        "<noscript>This page needs JavaScript.</noscript>\n<script type=\"application/json\">[");
  }

  /** Offers to save answers as a sheet of this name, which the command applies. */
  public void decidedBy(String sheet, String command) {
    add("saving", List.of(sheet, command));
  }

  /** With no "less than" sign in it, no text can end the element. */
  void add(String list, Object item) {
    page.markup(json.valueToTree(List.of(list, item)).toString().replace("<", "\\u003c") + ",\n");
  }

  void figure(String figure, String meaning) {
    add("figures", List.of(figure, meaning));
  }

  /** Calls the fields what the file calls them. */
  void fields(MentionRows file) {
    for (String field : file.type().fields()) {
      String headers =
          file.columnsOf(field).stream()
              .map(column -> file.columns().get(column).name())
              .collect(Collectors.joining(", "));
      field(file.type(), field, StringUtils.abbreviate(headers, "…", 40));
    }
  }

  /** A field without a label is shown only where two sides differ in it. */
  void field(EntityType type, String field, String label) {
    add("fields", List.of(field, label, type.nameFields().contains(field)));
  }

  void doubt(Doubt doubt) {
    List<?> others =
        doubt.counterparts().stream()
            .map(next -> List.of(side(next.side()), next.score(), reasons(next.reasons())))
            .toList();
    Doubt.Kind kind = doubt.kind();
    add(
        "doubts",
        List.of(kind, kind.reason(), kind.isJoin(), doubt.atStake(), side(doubt.side()), others));
  }

  void organisation(Organisation cluster) {
    List<?> members =
        cluster.members().stream()
            .map(
                next ->
                    Arrays.asList(
                        side(next.side()), next.score(), reasons(next.reasons()), next.joinedTo()))
            .toList();
    add(
        "organisations",
        List.of(
            Figures.shortened(cluster.name()),
            cluster.totals().rows(),
            sums(cluster.totals()),
            members));
  }

  /** Greek letters change beside each other, so the matcher's spelling is searched as well. */
  private static List<?> side(Doubt.Side side) {
    Tokens words = Tokens.of(side.name());
    return List.of(
        side.number(),
        side.reference(),
        side.name(),
        side.fields(),
        side.rows(),
        sums(side.totals()),
        side.key(),
        words.transliterated() ? words.joined(" ") : "");
  }

  private static List<?> sums(Totals totals) {
    return totals.sums().stream().map(sum -> List.of(sum.amount(), sum.unread())).toList();
  }

  private List<?> reasons(List<Reason> reasons) {
    return reasons.stream()
        .map(
            next ->
                List.of(
                    phrase(next.comparison()),
                    Figures.shortened(next.earlier()),
                    Figures.shortened(next.later()),
                    phrase(String.valueOf(next.level())),
                    Math.round(next.weight() * 10) / 10.0))
        .toList();
  }

  /** A few hundred findings recur in all reasons, so each is written once. */
  private int phrase(String text) {
    if (phrases.putIfAbsent(text, phrases.size()) == null) {
      add("phrases", text);
    }
    return requireNonNull(phrases.get(text));
  }

  private static boolean isArabicLetter(int point) {
    return Character.getType(point) == Character.OTHER_LETTER
        && Character.UnicodeScript.of(point) == Character.UnicodeScript.ARABIC;
  }

  /** Ends with the matcher's spellings of each letter, by which the search folds. */
  @Override
  public void close() {
    Map<String, List<String>> letters = new TreeMap<>();
    IntStream.rangeClosed(0x80, LAST_FOLDED)
        .filter(point -> Character.isLowerCase(point) || isArabicLetter(point))
        .mapToObj(Character::toString)
        .forEach(
            letter ->
                letters.put(
                    letter, FoldedName.words(letter).stream().flatMap(List::stream).toList()));
    letters.entrySet().removeIf(letter -> letter.getValue().contains(letter.getKey()));
    add("letters", letters);
    page.markup("[]]</script>\n").close();
  }
}
