package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.text.PlainText;
import ere.domain.text.Suggestions;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the columns of an entity type's fields by their headers. */
final class Headers {
  static final String ID = "id";
  static final String SOURCE = "source_id";
  static final String TYPE = "entity_type";
  static final String NAME = "legal_name";

  private static final String SEVERAL = "identifier";
  private static final String STREET = "thoroughfare";

  private final List<String> fields = new ArrayList<>();
  private final Map<String, List<String>> chosen;

  /** For each field, its sets of headers from the surest to the vaguest, as {@link #key}s. */
  private final Map<String, List<Set<String>>> known = new LinkedHashMap<>();

  private final Map<String, String> fieldByKey = new HashMap<>();

  /**
   * @param chosen headers that the user gave for fields; an empty one leaves its field out
   */
  Headers(EntityType type, Map<String, List<String>> chosen) {
    this.chosen = chosen;
    fields.addAll(type.fields());
    Stream.of(ID, SOURCE, TYPE).filter(own -> !fields.contains(own)).forEach(fields::add);
    for (String field : chosen.keySet()) {
      if (!fields.contains(field)) {
        throw new InvalidInputException(
            "--column: %s is not a field of %s%s"
                .formatted(field, type.name(), Suggestions.among(field, fields)));
      }
    }
    Properties synonyms = synonyms();
    for (String field : fields) {
      List<Set<String>> ranks = new ArrayList<>();
      if (chosen.containsKey(field)) {
        ranks.add(keys(chosen.get(field).stream()));
      } else {
        // The client's own name for an id comes before ours.
        String own = field.equals(ID) ? "" : field + ";";
        for (String rank : (own + synonyms.getProperty(field, "")).split(";", -1)) {
          ranks.add(keys(Stream.of(rank.split(",", -1))));
        }
      }
      known.put(field, ranks);
      ranks.forEach(rank -> rank.forEach(key -> fieldByKey.putIfAbsent(key, field)));
    }
  }

  private static Properties synonyms() {
    try (Reader text =
        new InputStreamReader(
            requireNonNull(Headers.class.getResourceAsStream("headers.properties")), UTF_8)) {
      Properties synonyms = new Properties();
      synonyms.load(text);
      return synonyms;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> keys(Stream<String> headers) {
    return headers.map(Headers::key).filter(key -> !key.isEmpty()).collect(Collectors.toSet());
  }

  /** A header in any case, spacing or width. One of signs only, such as {@code #}, is itself. */
  static String key(String header) {
    String key = PlainText.normalise(Normalizer.normalize(header, Normalizer.Form.NFKC));
    return key.isEmpty() ? header.strip() : key;
  }

  /** How much a row looks like the header: the fields that it names, the name counting double. */
  int score(List<String> cells) {
    Set<String> named = new HashSet<>();
    for (String cell : cells) {
      String field = cell.length() > 200 ? null : fieldByKey.get(key(cell));
      if (field != null) {
        named.add(field);
      }
    }
    return named.size() + (named.contains(NAME) ? 1 : 0);
  }

  /** The columns of each field that has any, those of the triad among them. */
  Map<String, List<Integer>> match(List<String> headers) {
    List<String> keys = headers.stream().map(Headers::key).toList();
    Map<String, List<Integer>> columns = new HashMap<>();
    chosen.forEach((field, names) -> columns.put(field, chosenColumns(field, names, headers)));
    Set<Integer> taken = new HashSet<>();
    columns.values().forEach(taken::addAll);
    int ranks = known.values().stream().mapToInt(List::size).max().orElse(0);
    for (int rank = 0; rank < ranks; rank++) {
      for (String field : fields) {
        List<Set<String>> ranked = requireNonNull(known.get(field));
        if (!columns.containsKey(field) && rank < ranked.size()) {
          Set<String> names = ranked.get(rank);
          List<Integer> found = where(keys, i -> !taken.contains(i) && names.contains(keys.get(i)));
          if (found.size() > 1 && !field.equals(SEVERAL)) {
            throw ambiguous(field, found, headers);
          } else if (!found.isEmpty()) {
            columns.put(field, found);
            taken.addAll(found);
          }
        }
      }
    }
    takeAddressForStreet(columns, keys);
    Map<String, List<Integer>> ordered = new LinkedHashMap<>();
    for (String field : fields) {
      if (!columns.getOrDefault(field, List.of()).isEmpty()) {
        ordered.put(field, columns.get(field));
      }
    }
    return ordered;
  }

  /** "Address" is the street where the town or post code has a column, else the whole address. */
  private void takeAddressForStreet(Map<String, List<Integer>> columns, List<String> keys) {
    String whole = "full_address";
    List<Integer> address = columns.getOrDefault(whole, List.of());
    boolean parts = columns.containsKey("post_name") || columns.containsKey("post_code");
    boolean vague =
        !address.isEmpty()
            && !chosen.containsKey(whole)
            && !keys.get(address.get(0)).equals(key(whole));
    if (parts && vague && fields.contains(STREET) && !columns.containsKey(STREET)) {
      columns.put(STREET, address);
      columns.remove(whole);
    }
  }

  private static List<Integer> chosenColumns(
      String field, List<String> names, List<String> headers) {
    List<Integer> columns = new ArrayList<>();
    for (String name : names) {
      if (!name.isEmpty()) {
        List<Integer> found = named(name, headers);
        if (found.isEmpty()) {
          throw new InvalidInputException(
              "--column %s=%s: the file has no such column.".formatted(field, name));
        } else if (found.size() > 1) {
          throw ambiguous(field, found, headers);
        }
        columns.addAll(found);
      }
    }
    return columns;
  }

  /** The columns with exactly this header, else those with it in another case or spacing. */
  static List<Integer> named(String name, List<String> headers) {
    List<Integer> exact = where(headers, i -> headers.get(i).equals(name));
    return exact.isEmpty() ? where(headers, i -> key(headers.get(i)).equals(key(name))) : exact;
  }

  private static List<Integer> where(List<String> columns, IntPredicate wanted) {
    return IntStream.range(0, columns.size()).filter(wanted).boxed().toList();
  }

  private static InvalidInputException ambiguous(
      String field, List<Integer> found, List<String> headers) {
    List<String> names = found.stream().map(headers::get).toList();
    return new InvalidInputException(
        "The columns \"%s\" could each be %s. %s"
            .formatted(
                String.join("\" and \"", names),
                field,
                names.get(0).equals(names.get(1))
                    ? "Rename one of them."
                    : "Choose one, as in --column \"%s=%s\".".formatted(field, names.get(0))));
  }
}
