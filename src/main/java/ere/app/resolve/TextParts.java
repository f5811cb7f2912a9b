package ere.app.resolve;

import ere.domain.address.AddressComparison;
import ere.domain.compare.Rarity;
import ere.domain.mention.Countries;
import ere.domain.mention.Values;
import ere.domain.name.LinkScale;
import ere.domain.name.NameComparison;
import ere.domain.name.PartOfText;
import ere.domain.name.PartOfText.Kind;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question's text, cut at its punctuation. Parts that are a country or a town say where the
 * organisation is, and the others may each be its name. An agent, and all after it, is passed over.
 */
final class TextParts {
  /** In place of some parts, all of the text. */
  static final int WHOLE = -1;

  private static final int MAX_PARTS = 16;

  /** Punctuation but for the slash of "c/o", with any mark of a footnote before it. */
  private static final Pattern BETWEEN =
      Pattern.compile("\\s\\d\\d?\\s,|[,;|()\\[\\]\\n]|(?<!\\b\\p{L})/|\\s[-–—]|[-–—]\\s");

  /** Each cut has one of these, and most names have none. */
  private static final String MARKS = ",;|()[]\n/-–—0123456789";

  /** Two or three letters are more often a state, a legal form or an acronym than a country. */
  private static final Pattern COUNTRY =
      Pattern.compile("U\\.?(?:K|S\\.?A|A\\.?E)\\.?|(?:\\P{L}*+\\p{L}){4}.*");

  /** A footnote's mark with no punctuation beside it. */
  private static final Pattern FOOTNOTE = Pattern.compile("\\s\\d\\d?\\s");

  /** A part that is longer than this is more than the letters of a legal form. */
  private static final int FORM_CHARS = 8;

  /**
   * The whole text, one part or two in a row, as a question of its own.
   *
   * @param parts a bit for each
   * @param levels those of the {@link LinkScale} that the rest of the text gives it
   * @param unit whether it names an institute, a department or the like
   * @param underABody whether it is that, and the text names another kind of body too
   */
  record Name(int parts, Values values, List<Integer> levels, boolean unit, boolean underABody) {
    static Name whole(Values values) {
      return new Name(WHOLE, values, List.of(), false, false);
    }
  }

  private final NameComparison fields;
  private final Values question;
  private final List<PartOfText> parts = new ArrayList<>();
  private final List<String> countries = new ArrayList<>();
  private final List<String> towns = new ArrayList<>();

  /** A bit for each part that is one of those. */
  private int places;

  TextParts(Values question, NameComparison fields, Rarity register) {
    this.fields = fields;
    this.question = question;
    String text = question.at(fields.field(), 0);
    if (text.chars().noneMatch(mark -> MARKS.indexOf(mark) >= 0)) {
      return;
    }
    List<String> pieces =
        BETWEEN
            .splitAsStream(text.substring(0, Math.min(text.length(), Tokens.MAX_CHARS)))
            .flatMap(this::cutAtFootnote)
            .map(String::strip)
            .filter(piece -> piece.codePoints().anyMatch(Character::isLetter))
            .limit(MAX_PARTS)
            .toList();
    for (int i = 0; pieces.size() > 1 && i < pieces.size(); i++) {
      PartOfText part = read(pieces.get(i));
      if (part.kind() != Kind.AGENT) {
        add(part, register);
      }
      if (part.namesAnAgent()) {
        break;
      }
    }
  }

  /** Only between a body and a unit, since elsewhere a number belongs to the name. */
  private Stream<String> cutAtFootnote(String piece) {
    String[] halves = FOOTNOTE.split(piece, 2);
    return halves.length == 2
            && read(halves[0]).kind() == Kind.BODY
            && read(halves[1]).kind() == Kind.UNIT
        ? Stream.of(halves)
        : Stream.of(piece);
  }

  private PartOfText read(String text) {
    return PartOfText.of(text, Countries.code(question.at(fields.countryField(), 0)).orElse(""));
  }

  private void add(PartOfText part, Rarity register) {
    int last = parts.size() - 1;
    // A company's name runs on over the commas between its partners, and up to its legal form.
    if (last >= 0
        && (places >>> last & 1) == 0
        && parts.get(last).kind() == Kind.WORD
        && part.company()
        && part.kind() != Kind.UNIT) {
      add(read(parts.remove(last).text() + ", " + part.text()), register);
      return;
    }
    // Short forms such as "S.L." are known for what they are only after a name.
    if (last >= 0
        && (places >>> last & 1) == 0
        && !parts.get(last).hasForm()
        && part.text().length() <= FORM_CHARS) {
      PartOfText joined = read(parts.get(last).text() + ", " + part.text());
      if (joined.hasForm()) {
        parts.set(last, joined);
        return;
      }
    }
    List<String> words =
        Arrays.stream(part.text().split("\\s+", -1))
            .filter(word -> word.chars().noneMatch(Character::isDigit))
            .toList();
    Optional<String> country = part.hasForm() ? Optional.empty() : country(words);
    // A text starts with a name, even if that is also a town's.
    if (country.isPresent()
        || (last >= 0 && AddressComparison.isKnownTown(String.join(" ", words), register))) {
      places |= 1 << parts.size();
      country.ifPresentOrElse(countries::add, () -> towns.add(String.join(" ", words)));
    } else if (last >= 0 && part.kind() != Kind.UNIT && !part.hasForm() && words.size() == 2) {
      // As in "Kampala Uganda".
      country(words.subList(1, 2)).ifPresent(countries::add);
    }
    parts.add(part);
  }

  private static Optional<String> country(List<String> words) {
    return Optional.of(String.join(" ", words))
        .filter(COUNTRY.asMatchPredicate())
        .flatMap(Countries::code);
  }

  boolean givesAPlace() {
    return !countries.isEmpty() || !towns.isEmpty();
  }

  /** Whether the text gives a town, and the question's own fields do not. */
  boolean givesTheTown() {
    return !towns.isEmpty() && question.present(fields.townField()).isEmpty();
  }

  /** With the places that the text gives. */
  Name whole() {
    return Name.whole(asked(question.at(fields.field(), 0)));
  }

  /**
   * None for a text of one part. A name may have a comma or a bracket of its own, so two parts are
   * tried too.
   */
  List<Name> names() {
    List<Name> names = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      if ((places >>> i & 1) == 0) {
        addName(1 << i, parts.get(i), names);
        if (i + 1 < parts.size() && parts.size() > 2) {
          addName(3 << i, read(parts.get(i).text() + " " + parts.get(i + 1).text()), names);
        }
      }
    }
    return names;
  }

  private void addName(int own, PartOfText name, List<Name> names) {
    List<Integer> rest =
        IntStream.range(0, parts.size())
            .filter(i -> ((own | places) >>> i & 1) == 0)
            .boxed()
            .toList();
    // "Heron (Europe) B.V." is not Heron.
    if (name.kind() != Kind.UNIT
        && !name.hasForm()
        && rest.stream().anyMatch(i -> 1 << i > own && parts.get(i).hasForm())) {
      return;
    }
    boolean otherBody = rest.stream().anyMatch(i -> parts.get(i).kind() == Kind.BODY);
    List<Integer> levels = new ArrayList<>();
    if (otherBody) {
      levels.add(LinkScale.AMONG_OTHERS);
    }
    if (name.kind().compareTo(Kind.UNIT) < 0) {
      levels.add(LinkScale.NO_WHOLE_NAME);
    }
    boolean unit = name.kind() == Kind.UNIT;
    names.add(new Name(own, asked(name.text()), levels, unit, unit && otherBody));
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
