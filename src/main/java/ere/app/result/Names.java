package ere.app.result;

import ere.domain.match.EntityType;
import ere.domain.mention.Placeholders;
import ere.domain.mention.Values;
import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the ways in which a cluster's rows spell its name. */
public final class Names {
  /**
   * Bounds the heap for a vast cluster: spellings that first appear after these are not counted.
   */
  private static final int MAX_SPELLINGS = 1_000;

  private static final List<List<String>> NAMING_FIELDS =
      List.of(
          List.of("legal_name"),
          List.of("first_name", "surname"),
          List.of("title"),
          List.of("name"));

  private final List<String> fields;
  private final Map<String, Long> counts = new LinkedHashMap<>();

  Names(EntityType type) {
    fields = fieldsOf(type);
  }

  /** The fields that make up what a person calls an entity of this type. */
  public static List<String> fieldsOf(EntityType type) {
    for (List<String> fields : NAMING_FIELDS) {
      if (type.fields().containsAll(fields)) {
        return fields;
      }
    }
    return type.fields().subList(0, 1);
  }

  /** On one line, with single spaces. */
  public static String of(Values values, List<String> fields) {
    if (fields.size() == 1 && isPlain(values.at(fields.get(0), 0))) {
      return values.at(fields.get(0), 0);
    }
    StringBuilder name = new StringBuilder();
    for (String field : fields) {
      String part = values.at(field, 0) + " ";
      for (int i = 0; i < part.length(); i++) {
        char next = part.charAt(i);
        if (!Character.isISOControl(next) && !Character.isSpaceChar(next)) {
          name.append(next);
        } else if (!name.isEmpty() && name.charAt(name.length() - 1) != ' ') {
          name.append(' ');
        }
      }
    }
    return Normalizer.normalize(
        name.substring(0, Math.max(0, name.length() - 1)), Normalizer.Form.NFC);
  }

  /** Printable, with single spaces between its words, and with nothing that NFC could change. */
  private static boolean isPlain(String text) {
    char last = ' ';
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == ' '
          ? last == ' '
          : next < ' ' || (next >= 0x7f && next <= 0xa0) || next >= 0x300) {
        return false;
      }
      last = next;
    }
    return last != ' ';
  }

  void add(Values values) {
    String name = of(values, fields);
    if (!name.isEmpty() && (counts.size() < MAX_SPELLINGS || counts.containsKey(name))) {
      counts.merge(name, 1L, Long::sum);
    }
  }

  /** The first of the {@link #spellings}, or nothing. */
  String commonest() {
    return counts.isEmpty() ? "" : Collections.min(counts.entrySet(), Names::compare).getKey();
  }

  List<ClusterSummary.Spelling> spellings() {
    return counts.entrySet().stream()
        .sorted(Names::compare)
        .map(count -> new ClusterSummary.Spelling(count.getKey(), count.getValue()))
        .toList();
  }

  /** The most frequent first, and the earliest on a tie. "REDACTED" comes after any real name. */
  private static int compare(Map.Entry<String, Long> one, Map.Entry<String, Long> other) {
    int order = Boolean.compare(Placeholders.is(one.getKey()), Placeholders.is(other.getKey()));
    return order != 0 ? order : Long.compare(other.getValue(), one.getValue());
  }
}
