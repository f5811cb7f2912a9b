package ere.domain.name;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ere.domain.text.Languages;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How rare words are in one country, by the shipped counts. A word is as common as it is in the
 * country, in one of the country's languages or in English, whichever is most. Rarity is in
 * quarters of a bit. A country's counts are parsed when its first name is read.
 */
final class WordCounts {
  static final String FILE = "word-counts.txt";

  /** The rarity of a word that was not counted: one name in 65,536. */
  static final int UNSEEN = 64;

  /** Added to a table's names, so that a few in a small country do not make a word common. */
  private static final int DAMPING_NAMES = 2_000;

  /** English words are this many times rarer in other countries' names. */
  private static final int ENGLISH_ABROAD = 4;

  /** A float's exponent and first two binary places are its logarithm in quarters, nearly. */
  private static final int QUARTERS_SHIFT = 21;

  private static final int QUARTERS_OF_ONE = Float.floatToRawIntBits(1) >> QUARTERS_SHIFT;

  private static final byte[] TEXT = WordFiles.bytes(FILE);
  private static final Map<String, Integer> SECTIONS = sections();
  private static final Map<String, WordCounts> TABLES = new ConcurrentHashMap<>();

  /** Each word's id and rarity, in a hash table; 0 in a free slot. */
  private final long[] slots;

  /** How many names were counted. */
  final int size;

  private WordCounts(String table, int dilution) {
    Integer start = SECTIONS.get(table);
    size = start == null ? 0 : number(find(' ', start) + 1);
    int end = start == null ? 0 : find('[', start);
    slots = new long[start == null ? 1 : Integer.highestOneBit(end - start)];
    if (start != null) {
      float names = (float) (size + DAMPING_NAMES) * dilution;
      for (int line = find('\n', start) + 1; line < end; line = find('\n', line) + 1) {
        addLine(line, Math.min(UNSEEN, rarityOf(number(line) / names)));
      }
    }
  }

  /** The tables that bear on a country's names. */
  static WordCounts[] in(String country) {
    List<WordCounts> tables = new ArrayList<>(List.of(table(country, 1)));
    List<String> languages = Languages.codesIn(country);
    languages.forEach(language -> tables.add(table(language, 1)));
    if (!languages.contains("en")) {
      tables.add(table("en", ENGLISH_ABROAD));
    }
    if (country.isEmpty()) {
      tables.add(table("any", 1));
    }
    return tables.toArray(WordCounts[]::new);
  }

  private static WordCounts table(String name, int dilution) {
    String known = SECTIONS.containsKey(name) ? name : "";
    return TABLES.computeIfAbsent(known + dilution, unused -> new WordCounts(known, dilution));
  }

  int rarity(int id) {
    long slot = slots[slot(id)];
    return slot == 0 ? UNSEEN : (int) slot;
  }

  private static int rarityOf(float share) {
    return Math.max(1, QUARTERS_OF_ONE - (Float.floatToRawIntBits(share) >> QUARTERS_SHIFT));
  }

  private void addLine(int line, int rarity) {
    int from = find(' ', line) + 1;
    for (int at = from; TEXT[at - 1] != '\n'; at++) {
      if (TEXT[at] == ' ' || TEXT[at] == '\n') {
        int id = Name.id(TEXT, from, at);
        int slot = slot(id);
        slots[slot] = slots[slot] == 0 ? (long) id << Integer.SIZE | rarity : slots[slot];
        from = at + 1;
      }
    }
  }

  private int slot(int id) {
    int slot = id & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] >> Integer.SIZE != id) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** By String's own search: while this class is being initialised, its loops run far slower. */
  private static Map<String, Integer> sections() {
    String text = new String(TEXT, ISO_8859_1);
    Map<String, Integer> sections = new HashMap<>();
    for (int at = text.indexOf('[') + 1; at > 0; at = text.indexOf('[', at) + 1) {
      sections.put(text.substring(at, text.indexOf(' ', at)), at);
    }
    return sections;
  }

  private static int find(char wanted, int from) {
    int at = from;
    while (at < TEXT.length && TEXT[at] != wanted) {
      at++;
    }
    return at;
  }

  private static int number(int from) {
    int number = 0;
    for (int at = from; TEXT[at] >= '0' && TEXT[at] <= '9'; at++) {
      number = 10 * number + TEXT[at] - '0';
    }
    return number;
  }
}
