package ere.adapter.file.columns;

import ere.adapter.file.columns.Vocabulary.Word;
import ere.app.table.DateColumn;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A text that starts or ends with a word such as "Total", as both labels and some names do.
 *
 * @param rest its other words, folded, without those that any label may have
 * @param surely whether its words alone show that it is a label
 * @param leading whether the rest follows the word
 * @param colon whether a colon follows the word
 * @param bare whether the word is all of it
 */
record TotalLabel(String rest, boolean surely, boolean leading, boolean colon, boolean bare) {

  private static final int START_LETTERS = 4;

  /** The short names of months are also words of names in other languages, such as "LED". */
  private static final int SHORTEST_MONTH = 4;

  private static final Vocabulary WORDS = new Vocabulary("total-words.txt");

  /** Hashes of the entries' first letters, by which nearly all cells are passed at a glance. */
  private static final BitSet STARTS = new BitSet();

  static {
    WORDS
        .entries(Meaning.TOTAL)
        .forEach(
            entry -> STARTS.set(entry.chars().limit(START_LETTERS).reduce(0, TotalLabel::hash)));
  }

  /** Null for any other text. */
  static @Nullable TotalLabel in(String text) {
    if (text.length() > Tokens.MAX_CHARS || !mayHoldAWord(text)) {
      return null;
    }
    List<Word> all = words(text);
    // Before the fillers, among which the months take long to load.
    if (all.stream().noneMatch(word -> is(word, Meaning.TOTAL))) {
      return null;
    }
    List<Word> words = all.stream().filter(word -> !isFiller(word)).toList();
    if (words.isEmpty()) {
      return null;
    }
    Word last = words.get(words.size() - 1);
    // Either end may belong to the name, as in "Total for Zawsze Razem" and "Total Gas Ltd Total".
    boolean leading = strength(words.get(0)) > strength(last);
    Word total = leading ? words.get(0) : last;
    if (!is(total, Meaning.TOTAL)) {
      return null;
    }
    boolean alone = words.stream().allMatch(word -> is(word, Meaning.TOTAL));
    String rest =
        alone
            ? ""
            : joined(leading ? words.subList(1, words.size()) : words.subList(0, words.size() - 1));
    int form = ValueWords.finalForm(rest);
    boolean colon = hasColonAfter(total, text);
    // A legal form alone shows nothing: "Total Ltd" is a name, and "BT Total" may be a label.
    boolean surely =
        is(total, Meaning.SURELY) || colon || (!leading && form > 0 && !is(total, Meaning.PERHAPS));
    return new TotalLabel(rest, surely, leading, colon, all.size() == 1);
  }

  private static int strength(Word word) {
    if (!is(word, Meaning.TOTAL)) {
      return 0;
    }
    return is(word, Meaning.PERHAPS) ? 1 : is(word, Meaning.SURELY) ? 3 : 2;
  }

  private static boolean hasColonAfter(Word total, String text) {
    List<Word> before = words(text.substring(0, Math.max(0, text.indexOf(':'))));
    return !before.isEmpty() && before.get(before.size() - 1).equals(total);
  }

  /** What the {@link #subject} of a subtotal is for the rows of this name. */
  static String subjectFor(String name) {
    return withoutForm(joined(words(name).stream().filter(word -> !isFiller(word)).toList()));
  }

  /** Whose total it would be. The legal form is left out, as it is spelt in many ways. */
  String subject() {
    return withoutForm(rest);
  }

  /** The subject and its endings, since a label may have unknown words before the name. */
  List<String> possibleSubjects() {
    if (!leading || isFormOnly()) {
      return List.of(subject());
    }
    List<String> words = List.of(subject().split(" ", -1));
    return IntStream.range(0, words.size())
        .mapToObj(from -> String.join(" ", words.subList(from, words.size())))
        .toList();
  }

  private static String withoutForm(String name) {
    int form = ValueWords.finalForm(name);
    Tokens tokens = Tokens.of(name);
    return IntStream.range(0, form > 0 ? form : tokens.size())
        .mapToObj(tokens::word)
        .collect(Collectors.joining(" "));
  }

  /** Whether it says nothing but that it is a total, and perhaps of what period. */
  boolean isAlone() {
    return rest.isEmpty();
  }

  /** Whether the rest is just a legal form. */
  boolean isFormOnly() {
    return ValueWords.finalForm(rest) == 0;
  }

  /** As "Total Gas Ltd" and "SARL Total" do. */
  boolean looksLikeACompany() {
    int form = ValueWords.finalForm(rest);
    return form == 0 || (leading && form > 0);
  }

  /** Phrases are found whatever their spacing, but "Total S.A." does not start with "totals". */
  private static List<Word> words(String text) {
    Tokens tokens = Tokens.of(text);
    List<Word> words = new ArrayList<>();
    List<String> run = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.word(i).length() <= 2) {
        words.addAll(WORDS.words(run));
        run.clear();
      }
      run.add(tokens.word(i));
    }
    words.addAll(WORDS.words(run));
    return words;
  }

  private static String joined(List<Word> words) {
    return words.stream().map(Word::text).collect(Collectors.joining(" "));
  }

  private static boolean is(Word word, String meaning) {
    return word.meanings().contains(meaning);
  }

  private static boolean isFiller(Word word) {
    String text = word.text();
    return is(word, Meaning.FILLER)
        || (Shapes.digits(text) > 0 && Shapes.letters(text) <= 2)
        || (text.length() >= SHORTEST_MONTH && DateColumn.month(text) > 0);
  }

  private static boolean mayHoldAWord(String text) {
    // Tokens are folded, and cost ten times as much.
    String plain = StringUtils.isAsciiPrintable(text) ? text : Tokens.of(text).joined(" ");
    for (int i = 0; i < plain.length(); i++) {
      if ((i == 0 || !Character.isLetter(plain.charAt(i - 1))) && startsAnEntry(plain, i)) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsAnEntry(String text, int from) {
    int hash = 0;
    int letters = 0;
    for (int i = from; i < text.length() && letters < START_LETTERS; i++) {
      char next = text.charAt(i);
      if (Character.isLetter(next)) {
        hash = hash(hash, next);
        letters++;
        boolean ends = i + 1 == text.length() || !Character.isLetter(text.charAt(i + 1));
        if ((ends || letters == START_LETTERS) && STARTS.get(hash)) {
          return true;
        }
      } else if (letters == 0) {
        return false;
      }
    }
    return false;
  }

  static int hash(int before, int letter) {
    return (31 * before + Character.toLowerCase(letter)) & (1 << 20) - 1;
  }
}
