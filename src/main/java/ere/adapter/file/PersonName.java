package ere.adapter.file;

import ere.adapter.file.columns.Fields;
import ere.domain.mention.Placeholders;
import ere.domain.text.PlainText;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A person's whole name in its parts: "Anna van Dijk", or "van Dijk, Anna". */
record PersonName(String title, String first, String surname) {
  private static final Set<String> PARTICLES =
      Set.of(
          "van", "von", "de", "der", "den", "du", "da", "di", "del", "della", "dos", "la", "le",
          "ter", "ten", "zu");
  private static final Set<String> TITLES =
      Set.of("mr", "mrs", "ms", "miss", "dr", "prof", "herr", "frau", "mme");

  static PersonName of(String whole) {
    int comma = whole.indexOf(',');
    if (Placeholders.is(whole)) {
      return new PersonName("", "", whole);
    } else if (comma > 0) {
      return new PersonName(
          "", whole.substring(comma + 1).strip(), whole.substring(0, comma).strip());
    }
    List<String> all = List.of(StringUtils.split(whole));
    List<String> words =
        all.stream().dropWhile(word -> TITLES.contains(PlainText.normalise(word))).toList();
    int start = Math.max(0, words.size() - 1);
    while (start > 1 && PARTICLES.contains(PlainText.normalise(words.get(start - 1)))) {
      start--;
    }
    return new PersonName(
        String.join(" ", all.subList(0, all.size() - words.size())),
        String.join(" ", words.subList(0, start)),
        String.join(" ", words.subList(start, words.size())));
  }

  /** Null if the name lacks it. */
  @Nullable String part(String field) {
    String part =
        field.equals(Fields.SURNAME) ? surname : field.equals(Fields.FIRST_NAME) ? first : title;
    return part.isEmpty() ? null : part;
  }
}
