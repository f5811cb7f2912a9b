package ere.app.resolve;

import ere.domain.address.AddressComparison;
import ere.domain.compare.Rarity;
import ere.domain.mention.Countries;
import ere.domain.mention.Values;
import ere.domain.name.NameComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A question's text, cut at its punctuation. Parts that are a country or a town say where the
 * organisation is, and the others may each be its name.
 */
final class TextParts {
  /** In place of some parts, all of the text. */
  static final int WHOLE = -1;

  private static final int MAX_PARTS = 16;

  /** A name may have a comma or a bracket of its own. */
  private static final int MAX_PARTS_A_NAME = 2;

  /** Punctuation, with the mark of a footnote that stands apart before it. */
  private static final Pattern BETWEEN =
      Pattern.compile("\\s\\d\\d?\\s,|[,;|/()\\[\\]\\n]|\\s[-–—]|[-–—]\\s");

  /** A post code. */
  private static final Pattern NUMBER = Pattern.compile("\\S*\\d\\S*+");

  /** Two or three letters are more often a state, a legal form or an acronym than a country. */
  private static final Pattern COUNTRY =
      Pattern.compile("U\\.?K\\.?|U\\.?S\\.?A\\.?|(?:\\P{L}*\\p{L}){4}.*");

  /**
   * Some of the parts, as a question of their own.
   *
   * @param parts a bit for each
   */
  record Name(int parts, Values values) {}

  private final NameComparison fields;
  private final Values question;
  private final List<String> parts;
  private final List<String> countries = new ArrayList<>();
  private final List<String> towns = new ArrayList<>();

  /** A bit for each part that is one of those. */
  private int places;

  TextParts(Values question, NameComparison fields, Rarity register) {
    this.fields = fields;
    this.question = question;
    this.parts =
        BETWEEN
            .splitAsStream(question.at(fields.field(), 0))
            .map(String::strip)
            .filter(part -> part.codePoints().anyMatch(Character::isLetter))
            .limit(MAX_PARTS)
            .toList();
    // A text starts with a name, even if that is also a town's.
    for (int i = 1; i < parts.size(); i++) {
      String words = NUMBER.matcher(parts.get(i)).replaceAll("").strip();
      Optional<String> country =
          COUNTRY.matcher(words).matches() ? Countries.code(words) : Optional.empty();
      if (country.isPresent()) {
        countries.add(country.get());
        places |= 1 << i;
      } else if (AddressComparison.isKnownTown(words, register)) {
        towns.add(words);
        places |= 1 << i;
      }
    }
  }

  boolean givesAPlace() {
    return places != 0;
  }

  /** Whether the text gives a town, and the question's own fields do not. */
  boolean givesTheTown() {
    return !towns.isEmpty() && question.present(fields.townField()).isEmpty();
  }

  /** With the places that the text gives. */
  Values whole() {
    return asked(question.at(fields.field(), 0));
  }

  /** None for a text of one part. */
  List<Name> names() {
    List<Name> names = new ArrayList<>();

    for (int from = 0; from < parts.size(); from++) {
      int last = Math.min(parts.size(), from + Math.min(MAX_PARTS_A_NAME, parts.size() - 1));
      for (int to = from + 1; to <= last && (places >>> from & 1) == 0; to++) {
        names.add(
            new Name((1 << to) - (1 << from), asked(String.join(" ", parts.subList(from, to)))));
      }
    }
    return names;
  }

  private Values asked(String name) {
    Map<String, List<@Nullable String>> values = question.asRaw();
    values.put(fields.field(), List.of(name));
    if (question.present(fields.countryField()).isEmpty()) {
      values.put(fields.countryField(), new ArrayList<>(countries));
    }
    if (givesTheTown()) {
      values.put(fields.townField(), new ArrayList<>(towns));
    }
    return Values.ofRaw(values);
  }
}
