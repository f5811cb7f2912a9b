package ere.adapter.file;

import ere.app.review.Doubt;
import ere.app.review.Pair;
import ere.app.review.Ruling;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Values;
import ere.domain.text.PlainText;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Reads the answers in a review sheet. Columns are found by their headers, in any order. */
public final class FilledSheet {
  private static final int MAX_RULINGS = 50_000;
  private static final int PROBLEMS_SHOWN = 20;

  private static final Set<String> SAME =
      Set.of(
          "same",
          "the same",
          "s",
          "yes",
          "y",
          "true",
          "1",
          "match",
          "merge",
          "ja",
          "oui",
          "si",
          "sim");
  private static final Set<String> DIFFERENT =
      Set.of(
          "different",
          "diff",
          "d",
          "no",
          "n",
          "false",
          "0",
          "not same",
          "not the same",
          "no match",
          "split",
          "nein",
          "nee",
          "non",
          "nao");
  private static final Set<String> OPEN =
      Set.of(
          "",
          "?",
          "??",
          "???",
          "-",
          "unsure",
          "not sure",
          "maybe",
          "skip",
          "unknown",
          "don't know");

  private final String name;
  private final List<EntityType> types;
  private final EntityType usualType;
  private final Map<String, Integer> columns = new HashMap<>();
  private final Set<String> repeated = new HashSet<>();
  private final Map<String, String> headerKeys = new HashMap<>();

  private FilledSheet(String name, List<Column> header, List<EntityType> types, EntityType usual) {
    this.name = name;
    this.types = types;
    this.usualType = usual;
    for (int i = 0; i < header.size(); i++) {
      String key = PlainText.normalise(header.get(i).name());
      if (columns.putIfAbsent(key, i) != null) {
        repeated.add(key);
      }
    }
  }

  /**
   * The rows that are decided.
   *
   * @param usualType that of a row which names none
   * @throws InvalidInputException naming each line that is unclear
   */
  public static List<Ruling> read(Source source, List<EntityType> types, EntityType usualType) {
    Table table = table(source, types);
    return new FilledSheet(source.name(), table.columns(), types, usualType).rulings(table);
  }

  /** Whether a file is a sheet in which somebody has written a decision, clear or not. */
  public static boolean holdsAnswers(Path file, List<EntityType> types) {
    // Only ASCII is looked for, and this encoding refuses no byte.
    try (Source source =
        Source.open(file, InputStream.nullInputStream(), StandardCharsets.ISO_8859_1)) {
      Table table = table(source, types);
      FilledSheet sheet = new FilledSheet(source.name(), table.columns(), types, types.get(0));
      try (Cursor<Row> rows = table.rows()) {
        for (Row row; sheet.columns.containsKey(Layout.DECISION) && (row = rows.next()) != null; ) {
          if (!sheet.text(row, Layout.DECISION).isBlank()) {
            return true;
          }
        }
      }
      return false;
    } catch (InvalidInputException notASheet) {
      return false;
    }
  }

  private static Table table(Source source, List<EntityType> types) {
    List<String> expected = new ArrayList<>(List.of(Layout.DECISION, Layout.KEY, Layout.TYPE));
    types.stream()
        .flatMap(type -> type.fields().stream())
        .forEach(field -> expected.addAll(List.of(field + Layout.A, field + Layout.B)));
    return LaidOutTable.open(source, expected);
  }

  private List<Ruling> rulings(Table table) {
    if (!columns.containsKey(Layout.DECISION) || repeated.contains(Layout.DECISION)) {
      throw new InvalidInputException(
          "%s must have one column called %s, as the sheets of ere review --out have."
              .formatted(name, Layout.DECISION));
    }
    List<Ruling> rulings = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    long unclear = 0;
    try (Cursor<Row> rows = table.rows()) {
      for (Row row; (row = rows.next()) != null; ) {
        try {
          ruling(row).ifPresent(rulings::add);
        } catch (InvalidInputException e) {
          if (++unclear <= PROBLEMS_SHOWN) {
            problems.add("%s, line %d: %s".formatted(name, row.line(), e.getMessage()));
          }
        }
        if (rulings.size() > MAX_RULINGS) {
          throw new InvalidInputException(
              "%s has more than %d decisions. Divide it.".formatted(name, MAX_RULINGS));
        }
      }
    }
    if (unclear > 0) {
      String more = unclear > PROBLEMS_SHOWN ? unclear + " lines are unclear. " : "";
      problems.add(more + "Nothing was changed.");
      throw new InvalidInputException(problems);
    }
    return rulings;
  }

  private Optional<Ruling> ruling(Row row) {
    String word =
        StringUtils.stripEnd(
            StringUtils.normalizeSpace(StringUtils.stripAccents(text(row, Layout.DECISION)))
                .strip()
                .toLowerCase(Locale.ROOT)
                .replace('\u2019', '\''),
            ".!");
    // Sheets of several months that are pasted together repeat their header.
    if (word.equals(Layout.DECISION) || (OPEN.contains(word) && row.problem() == null)) {
      return Optional.empty();
    } else if (row.problem() != null) {
      throw new InvalidInputException(row.problem() + ".");
    } else if (!SAME.contains(word) && !DIFFERENT.contains(word)) {
      throw new InvalidInputException(
          "write same or different as its decision, or leave that empty.");
    }
    String key = text(row, Layout.KEY).strip();
    Pair pair = key.isEmpty() ? typed(row) : keyed(key, row);
    return Optional.of(new Ruling(name, row.line(), SAME.contains(word), pair));
  }

  private Pair keyed(String key, Row row) {
    Pair pair =
        Pair.ofKey(key)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "its key is damaged. Empty that cell to go by the values in the row."));
    for (String field : EntityType.named(pair.type(), types).nameFields()) {
      if (!fits(row, field, Layout.A, pair.a()) || !fits(row, field, Layout.B, pair.b())) {
        throw new InvalidInputException(
            "its names are not those of its key, as when only some columns are sorted. If you changed them on purpose, empty the key.");
      }
    }
    return pair;
  }

  /** A name may have lost its letters beyond ASCII, or have got others for them. */
  private boolean fits(Row row, String field, String suffix, Pair.Side side) {
    if (!columns.containsKey(PlainText.normalise(field + suffix)) || side.values().isEmpty()) {
      return true;
    }
    String written = Doubt.Side.cell(side.toValues().present(field));
    String expected = plain(written);
    String found = plain(text(row, field + suffix));
    if (written.chars().noneMatch(Character::isLetter)) {
      // A spreadsheet makes numbers and dates of such a name.
      return true;
    } else if (StringUtils.isAsciiPrintable(written)) {
      return found.equals(expected);
    }
    int at = 0;
    for (int i = 0; i < found.length() && at < expected.length(); i++) {
      at += found.charAt(i) == expected.charAt(at) ? 1 : 0;
    }
    return at == expected.length();
  }

  private static String plain(String name) {
    return name.replaceAll("[^A-Za-z0-9]+", "").toLowerCase(Locale.ROOT);
  }

  private Pair typed(Row row) {
    String named = text(row, Layout.TYPE).strip();
    EntityType type = named.isEmpty() ? usualType : EntityType.named(named, types);
    return new Pair(type.name(), typed(row, type, Layout.A), typed(row, type, Layout.B));
  }

  private Pair.Side typed(Row row, EntityType type, String suffix) {
    Values.Builder builder = Values.builder();
    for (String field : type.fields()) {
      String text = text(row, field + suffix);
      if (!text.isBlank()) {
        builder.put(field, type.codes().get(field) == Code.COUNTRY ? Countries.stored(text) : text);
      }
    }
    Values values = builder.build();
    if (values.fields().isEmpty()) {
      throw new InvalidInputException(
          "it has a decision, but neither a key nor a value such as %s%s."
              .formatted(type.nameFields().get(0), suffix));
    }
    return new Pair.Side(
        null,
        values.asRaw(),
        type.fields().stream()
            .filter(field -> !columns.containsKey(PlainText.normalise(field + suffix)))
            .toList());
  }

  private String text(Row row, String header) {
    Integer column = columns.get(headerKeys.computeIfAbsent(header, PlainText::normalise));
    return column == null ? "" : row.cells().get(column).text();
  }
}
