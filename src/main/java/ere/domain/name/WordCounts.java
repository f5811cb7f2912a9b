package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.Languages;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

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

  /**
   * By name, each without it: the number of names counted, then a line for each count of a word.
   */
  private static final Map<String, String> SECTIONS = sections();

  private static final Map<String, WordCounts> TABLES = new ConcurrentHashMap<>();

  /** Each word's id and rarity, in a hash table; 0 in a free slot. */
  private final long[] slots;

  /** How many names were counted. */
  final int size;

  private WordCounts(String table, int dilution) {
    String section = SECTIONS.getOrDefault(table, "0]");
    size = Integer.parseInt(section.substring(0, section.indexOf(']')));
    slots = new long[Integer.highestOneBit(section.length())];
    float names = (float) (size + DAMPING_NAMES) * dilution;
    section.lines().skip(1).forEach(line -> addLine(line.split(" ", -1), names));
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

  private void addLine(String[] line, float names) {
    int rarity = Math.min(UNSEEN, rarityOf(Integer.parseInt(line[0]) / names));
    for (int i = 1; i < line.length; i++) {
      byte[] word = line[i].getBytes(UTF_8);
      int id = Name.id(word, 0, word.length);
      int slot = slot(id);
      slots[slot] = slots[slot] == 0 ? (long) id << Integer.SIZE | rarity : slots[slot];
    }
  }

  private int slot(int id) {
    int slot = id & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] >> Integer.SIZE != id) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static Map<String, String> sections() {
    return Arrays.stream(WordFiles.text(FILE).split("\\[", -1))
        .skip(1)
        .map(section -> section.split(" ", 2))
        .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
  }
}
