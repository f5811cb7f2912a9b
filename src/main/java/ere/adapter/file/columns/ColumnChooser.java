package ere.adapter.file.columns;

import static java.util.Objects.requireNonNull;

import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.FurtherFields;
import ere.domain.text.OneLine;
import ere.domain.text.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the header row of a table, and the columns of an entity type's fields. */
public final class ColumnChooser {
  /** Headers for a row's id, the surest first. The client's own name for it comes before ours. */
  private static final List<String> SURE_IDS = List.of("requestid", "mentionid");

  /** These may as well number the suppliers, so they count only if no value repeats. */
  private static final List<String> VAGUE_IDS = List.of("id", "recordid", "rowid", "uniqueid");

  private final List<String> fields;
  private final Map<String, List<String>> given;

  /**
   * @param given headers that the user gave for fields; an empty one leaves its field out
   */
  public ColumnChooser(EntityType type, Map<String, List<String>> given) {
    this.given = given;
    fields =
        Stream.concat(type.fields().stream(), Stream.of(Fields.ID, Fields.SOURCE, Fields.TYPE))
            .distinct()
            .toList();
    for (String field : given.keySet()) {
      if (!fields.contains(field)) {
        throw new InvalidInputException(
            "--column: %s is not a field of %s%s"
                .formatted(field, type.name(), Suggestions.among(field, fields)));
      }
    }
  }

  public HeaderFinder headerFinder() {
    Set<String> expected =
        Stream.concat(
                fields.stream(),
                givenHeaders().flatMap(names -> HeaderNames.choices(names).stream()))
            .filter(header -> !header.isEmpty())
            .map(Header::key)
            .collect(Collectors.toSet());
    return new HeaderFinder(expected);
  }

  private Stream<String> givenHeaders() {
    return given.values().stream().flatMap(List::stream);
  }

  /**
   * @param needed further headers that the user gave
   */
  public SheetFit fit(List<String> headers, List<Row> rows, List<String> needed) {
    HeaderNames names = new HeaderNames(headers);
    if (Stream.concat(givenHeaders(), needed.stream())
        .anyMatch(one -> names.chosen(one).isEmpty())) {
      return SheetFit.LACKS_A_COLUMN;
    } else if (given.containsKey(Fields.NAME) || !fields.contains(Fields.NAME)) {
      return SheetFit.HAS_NAMES;
    }
    NameColumn finder = new NameColumn(samples(headers, rows));
    if (finder.hasParty()) {
      return SheetFit.HAS_A_PARTY;
    }
    return finder.choose().filter(name -> !name.isEmpty()).isPresent()
        ? SheetFit.HAS_NAMES
        : SheetFit.NO_NAMES;
  }

  private static List<Sample> samples(List<String> headers, List<Row> rows) {
    return IntStream.range(0, headers.size())
        .mapToObj(i -> new Sample(i, Header.of(headers.get(i)), rows))
        .toList();
  }

  /**
   * Throws {@link InvalidInputException} with a question if the column of names is open.
   *
   * @param rows the first rows, each with a cell for each header
   * @param file what messages call the file
   */
  public ColumnChoice choose(List<String> headers, List<Row> rows, String file) {
    return new Choosing(samples(headers, rows), new HeaderNames(headers), file).choose();
  }

  /** One table's choice as it is made, from the surest evidence to the weakest. */
  private final class Choosing {
    private final List<Sample> columns;
    private final HeaderNames names;
    private final String file;
    private final Map<String, List<Sample>> chosen = new HashMap<>();
    private final Set<String> joined = new HashSet<>();
    private final List<String> remarks = new ArrayList<>();

    Choosing(List<Sample> columns, HeaderNames names, String file) {
      this.columns = columns;
      this.names = names;
      this.file = file;
    }

    ColumnChoice choose() {
      given.forEach(this::takeGiven);
      fields.stream().filter(field -> !field.equals(Fields.ID)).forEach(this::takeByOwnName);
      takeId();
      List<Sample> parties = fields.contains(Fields.NAME) ? takeName() : List.of();
      Sample name = chosen.getOrDefault(Fields.NAME, List.of()).stream().findFirst().orElse(null);
      takeOthers(new FieldColumns(columns, name, parties));
      Map<String, List<Integer>> byField = new LinkedHashMap<>();
      for (String field : fields) {
        if (has(field)) {
          byField.put(
              field, requireNonNull(chosen.get(field)).stream().map(Sample::index).toList());
        }
      }
      remarks.add(0, used(byField));
      remarkOnLeftOut();
      remarkOnNumbers(name);
      return new ColumnChoice(byField, joined, remarks);
    }

    private boolean isOpen(String field) {
      return fields.contains(field) && !chosen.containsKey(field);
    }

    private boolean has(String field) {
      return !chosen.getOrDefault(field, List.of()).isEmpty();
    }

    private List<Sample> free(List<Sample> some) {
      return some.stream()
          .filter(column -> chosen.values().stream().noneMatch(taken -> taken.contains(column)))
          .toList();
    }

    private void take(String field, List<Sample> found, int most) {
      List<Sample> free = free(found);
      if (isOpen(field) && !free.isEmpty()) {
        chosen.put(field, free.subList(0, Math.min(most, free.size())));
      }
    }

    private void takeGiven(String field, List<String> headers) {
      chosen.put(
          field,
          headers.stream()
              .filter(header -> !names.chosen(header).equals(Optional.of("")))
              .map(header -> columns.get(names.require(header, "--column " + field + "=" + header)))
              .toList());
    }

    private List<Sample> keyed(String key) {
      return columns.stream()
          .filter(column -> Header.key(column.header().text()).equals(key))
          .toList();
    }

    /** A header such as {@code post_code} was written for us. "Postcode" could be anybody's. */
    private void takeByOwnName(String field) {
      List<Sample> found = keyed(Header.key(field));
      boolean everyday = FieldColumns.isAboutAParty(field) && fields.contains(Fields.NAME);
      if (everyday) {
        found =
            found.stream().filter(column -> column.header().text().strip().equals(field)).toList();
      }
      if (found.size() > 1 && isOpen(field) && !field.equals(Fields.IDENTIFIER)) {
        throw question(field, found);
      }
      take(field, found, found.size());
    }

    private void takeId() {
      SURE_IDS.forEach(key -> take(Fields.ID, keyed(key), 1));
      for (String key : VAGUE_IDS) {
        for (Sample column : isOpen(Fields.ID) ? free(keyed(key)) : List.<Sample>of()) {
          if (column.tellsRowsApart()) {
            take(Fields.ID, List.of(column), 1);
          } else {
            remarks.add(
                "%s repeats, so it is not the id of a row. If it is meant to be, give %s."
                    .formatted(
                        names.shown(column.index()), names.option(Fields.ID, column.index())));
          }
        }
      }
    }

    /** Returns the columns that name a party. */
    private List<Sample> takeName() {
      // Our own list of clusters. In our rows, the file's own names stand beside the cluster's.
      if (!keyed("otherspellings").isEmpty()) {
        take(Fields.NAME, keyed("clustername"), 1);
      }
      NameColumn finder = new NameColumn(free(columns));
      if (isOpen(Fields.NAME)) {
        Sample name = finder.choose().orElseThrow(() -> question(Fields.NAME, finder.likely()));
        take(Fields.NAME, List.of(name), 1);
        if (!finder.parties().contains(name) && !name.header().has(Meaning.NAME)) {
          remarks.add(
              "%s was chosen by its values: no other column plainly holds organisations."
                  .formatted(names.shown(name.index())));
        }
        if (!finder.parties().contains(name)
            && columns.stream().anyMatch(column -> column.header().has(Fields.FIRST_NAME))) {
          remarks.add("The file has first names too. If its rows are people, give --type PERSON.");
        }
        for (Sample other : free(finder.parties())) {
          if (other.distinct() > 1 && other.organisationShare() > 0.5 && !other.repeats(name)) {
            remarks.add(
                "%s holds organisations too. To resolve those, give %s."
                    .formatted(
                        names.shown(other.index()), names.option(Fields.NAME, other.index())));
          }
        }
      }
      return finder.parties();
    }

    private void takeOthers(FieldColumns finder) {
      List<String> special = List.of(Fields.IDENTIFIER, Fields.STREET, Fields.ADDRESS);
      for (String field : fields) {
        if (isOpen(field) && !special.contains(field)) {
          take(field, finder.holding(field), mayBeSeveral(field) ? columns.size() : 1);
        }
      }
      take(Fields.TOWN, finder.holding(Meaning.MUNICIPALITY), 1);
      take(
          Fields.IDENTIFIER,
          Stream.concat(
                  finder.holding(Fields.IDENTIFIER).stream(), finder.holding(Meaning.TAX).stream())
              .distinct()
              .toList(),
          columns.size());
      takeAddress(finder);
      // Beside a first name, "Name" is the surname; beside a surname, "Nombre" is the first name.
      List<Sample> plainName =
          fields.contains(Fields.NAME) ? List.of() : finder.holding(Meaning.NAME);
      take(Fields.TITLE, plainName, 1);
      if (isOpen(Fields.FIRST_NAME) && isOpen(Fields.SURNAME)) {
        take(Fields.SURNAME, plainName, 1);
        chosen.put(Fields.FIRST_NAME, chosen.getOrDefault(Fields.SURNAME, List.of()));
        chosen.putIfAbsent(
            FurtherFields.NAME_AFFIX, chosen.getOrDefault(Fields.SURNAME, List.of()));
      } else if (has(Fields.FIRST_NAME) || has(Fields.SURNAME)) {
        List<Sample> bare =
            plainName.stream()
                .filter(
                    column ->
                        column.header().owners().isEmpty()
                            && !Header.key(column.header().text()).contains("full"))
                .toList();
        take(has(Fields.SURNAME) ? Fields.FIRST_NAME : Fields.SURNAME, bare, 1);
      }
    }

    /** As "Phone" and "Mobile", or "Title" and "Suffix". */
    private boolean mayBeSeveral(String field) {
      return fields.contains(Fields.NAME)
          ? FurtherFields.OF_ORGANISATIONS.contains(field)
          : field.equals(FurtherFields.NAME_AFFIX);
    }

    /** "Address" is the street where the town or post code has a column, else the whole address. */
    private void takeAddress(FieldColumns finder) {
      List<Sample> street = free(finder.holding(Fields.STREET));
      if (isOpen(Fields.STREET) && !street.isEmpty()) {
        Stream<Sample> number = finder.holding(Meaning.HOUSE_NUMBER).stream().limit(1);
        takeJoined(
            Fields.STREET, Stream.concat(lines(street).stream(), number).distinct().toList());
      }
      boolean parts = has(Fields.TOWN) || has(Fields.POST_CODE);
      takeJoined(
          parts && isOpen(Fields.STREET) ? Fields.STREET : Fields.ADDRESS,
          lines(free(finder.holding(Fields.ADDRESS))));
    }

    /** The first column, and those that differ from it only by a number: "Address 2". */
    private static List<Sample> lines(List<Sample> found) {
      return found.stream()
          .filter(
              column ->
                  column.equals(found.get(0))
                      || (column.header().readings().equals(found.get(0).header().readings())
                          && !column.header().text().equals(found.get(0).header().text())))
          .sorted(Comparator.comparing(column -> Header.key(column.header().text())))
          .toList();
    }

    private void takeJoined(String field, List<Sample> parts) {
      if (isOpen(field) && parts.size() > 1) {
        joined.add(field);
      }
      take(field, parts, parts.size());
    }

    private InvalidInputException question(String field, List<Sample> likely) {
      List<String> lines = new ArrayList<>();
      if (likely.isEmpty()) {
        lines.add(
            "%s has no column that holds names. If it does, name it with --column %s=HEADER."
                .formatted(file, field));
        lines.add(names.list());
      } else {
        lines.add(
            "Which column of %s holds %s? Add one of these options:"
                .formatted(file, field.equals(Fields.NAME) ? "the names" : field));
      }
      int width =
          likely.stream()
              .mapToInt(column -> names.option(field, column.index()).length())
              .max()
              .orElse(0);
      for (Sample column : likely) {
        String option = StringUtils.rightPad(names.option(field, column.index()), width);
        lines.add(OneLine.of("  " + option + "   " + column.examples()));
      }
      return new InvalidInputException(lines);
    }

    private String used(Map<String, List<Integer>> byField) {
      List<String> used = new ArrayList<>();
      byField.forEach(
          (field, found) -> {
            String headers = found.stream().map(names::shown).collect(Collectors.joining(" and "));
            used.add(headers.equals('"' + field + '"') ? field : field + " from " + headers);
          });
      return "Columns: "
          + String.join(", ", used)
          + (has(Fields.ID) ? "." : ". Rows are numbered, as there is no id.");
    }

    private void remarkOnLeftOut() {
      List<String> leftOut =
          free(columns).stream()
              .filter(FieldColumns::looksUseful)
              .map(column -> names.shown(column.index()))
              .toList();
      if (!leftOut.isEmpty()) {
        remarks.add(
            "Left out, as another party's or for what they hold: %s. --column FIELD=HEADER brings one in."
                .formatted(String.join(", ", leftOut)));
      }
    }

    /** No list of headers knows every register, and a number is the surest evidence. */
    private void remarkOnNumbers(@Nullable Sample name) {
      List<Sample> numbers =
          free(columns).stream()
              .filter(column -> !FieldColumns.looksUseful(column))
              .filter(column -> FieldColumns.couldNumber(column, name))
              .toList();
      if (!numbers.isEmpty() && fields.contains(Fields.IDENTIFIER)) {
        remarks.add(
            "Left out, though they hold numbers: %s. If one tells the names apart, give %s or the like."
                .formatted(
                    numbers.stream()
                        .map(column -> names.shown(column.index()))
                        .collect(Collectors.joining(", ")),
                    names.option(Fields.IDENTIFIER, numbers.get(0).index())));
      }
    }
  }
}
