package ere.domain.compare;

import ere.domain.mention.ValueList;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A person's name without its titles, and what is stated of sex and generation, if anything. */
public record PersonName(
    List<NameWord> given, List<NameWord> surname, String sex, String generation) {
  static final String FILE = "person-words.txt";

  private static final int MAX_WORDS = 8;

  /** The number of a title, as in "5th Baronet". */
  private static final Pattern ORDINAL = Pattern.compile("\\d+(?:st|nd|rd|th)");

  /** By a section of the list and a word, what the word says. */
  private static final Map<String, String> SAYS =
      ValueList.read(FILE).stream()
          .collect(
              Collectors.toMap(
                  word -> word.section() + Tokens.of(word.text()).joined(""),
                  ValueList.Entry::label));

  /**
   * @param affixes titles and suffixes that have a field of their own
   */
  static PersonName of(String firstName, String lastName, String affixes, String statedSex) {
    List<String> given = words(firstName);
    List<String> surname = words(lastName);
    List<String> beside = words(affixes);
    // A column "Title" may as well hold "Senior Engineer".
    if (!beside.stream().allMatch(word -> isTitle(word) || SAYS.containsKey("generation" + word))) {
      beside.clear();
    }
    String generation = said("generation", beside);
    int all = given.size() + surname.size();
    while (!given.isEmpty() && isTitle(given.get(0)) && !isGeneration(given, surname)) {
      beside.add(given.remove(0));
    }

    for (List<String> part : List.of(surname, given)) {
      if (all > 2
          && !part.isEmpty()
          && SAYS.containsKey("generation" + part.get(part.size() - 1))) {
        generation = said("generation", List.of(part.remove(part.size() - 1)));
        // A whole name that was cut before its suffix: "Walter Prenderly" and "Jr.".
        if (surname.isEmpty() && given.size() > 1) {
          surname.add(given.remove(given.size() - 1));
        } else if (given.isEmpty() && surname.size() > 1) {
          given.addAll(surname.subList(0, surname.size() - 1));
          surname.subList(0, surname.size() - 1).clear();
        }
      }
    }
    surname.removeIf(word -> SAYS.containsKey("honour" + word) || ORDINAL.matcher(word).matches());
    String sex = said("sex", words(statedSex));
    return new PersonName(
        given.stream().map(NameWord::of).toList(),
        surname.stream().map(NameWord::of).toList(),
        sex.isEmpty() ? said("title", beside) : sex,
        generation);
  }

  private static boolean isTitle(String word) {
    return SAYS.containsKey("title" + word)
        || SAYS.containsKey("honour" + word)
        || ORDINAL.matcher(word).matches();
  }

  /**
   * "Sr." is Señor before a name, and Senior where "Walter Prenderly, Sr." was cut at its comma.
   */
  private static boolean isGeneration(List<String> given, List<String> surname) {
    return given.size() == 1 && surname.size() > 1 && SAYS.containsKey("generation" + given.get(0));
  }

  private static List<String> words(String text) {
    Tokens tokens = Tokens.of(text);
    return IntStream.range(0, Math.min(tokens.size(), MAX_WORDS))
        .mapToObj(tokens::word)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String said(String section, List<String> words) {
    return words.stream()
        .map(word -> SAYS.getOrDefault(section + word, "either"))
        .filter(meaning -> !meaning.equals("either"))
        .findFirst()
        .orElse("");
  }

  static PersonName read(ByteReader in) {
    return new PersonName(readWords(in), readWords(in), in.text(), in.text());
  }

  private static List<NameWord> readWords(ByteReader in) {
    List<NameWord> words = new ArrayList<>(2);
    for (int left = in.count(); left > 0; left--) {
      words.add(new NameWord(in.text(), in.text()));
    }
    return words;
  }

  byte[] toBytes() {
    ByteWriter out = new ByteWriter();
    for (List<NameWord> part : List.of(given, surname)) {
      out.count(part.size());
      part.forEach(word -> out.text(word.text()).text(word.latin()));
    }
    return out.text(sex).text(generation).toBytes();
  }

  /** As one word, since "Mary Ann" is also "Maryann". */
  static NameWord joined(List<NameWord> words) {
    return words.stream()
        .reduce((one, next) -> new NameWord(one.text() + next.text(), one.latin() + next.latin()))
        .orElseThrow();
  }

  PersonName swapped() {
    return new PersonName(surname, given, sex, generation);
  }

  @Override
  public String toString() {
    Stream<String> words = Stream.concat(given.stream(), surname.stream()).map(NameWord::text);
    return Stream.concat(words, Stream.of(generation, sex.isEmpty() ? "" : "(" + sex + ")"))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
