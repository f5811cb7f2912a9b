package ere.domain.name;

import ere.domain.compare.Comparison;
import ere.domain.compare.DefaultLevel;
import ere.domain.compare.GeographicScope;
import ere.domain.compare.PairContext;
import ere.domain.compare.TermSink;
import ere.domain.compare.Verdict;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.encoding.Longs;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
import ere.domain.text.Spelling;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The comparison {@code organisation_name}. Of several names, the pair that agrees best counts.
 *
 * @param countryField decides which short legal forms are expected; may be empty
 * @param townField its words are no part of what identifies the name; may be empty
 * @param numberedFields their numbers are no part of it either
 */
public record NameComparison(
    String field, String countryField, String townField, List<String> numberedFields)
    implements Comparison<Name[]> {
  private static final NameLevel[] LEVELS = NameLevel.values();

  /** Of the pairs of many names, this many of the likeliest are compared word by word. */
  private static final int MAX_ALIGNED = 4;

  /** The most words of one name that the index files it under. */
  private static final int MAX_INDEXED_WORDS = 8;

  private static final int EDGE_LETTERS = 4;
  private static final int MAX_ACRONYM = 6;

  private static final int[] ONLY_PAIR = {0};

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return DefaultLevel.levels(LEVELS);
  }

  @Override
  public String definition() {
    return "organisation name %s in %s %s %s"
        .formatted(field, countryField, townField, numberedFields);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    Surroundings surroundings = surroundings(values);
    List<byte[]> names = new ArrayList<>(1);
    for (String raw : values.present(field)) {
      byte[] name = NameReader.read(raw, surroundings);
      if (name != null) {
        names.add(name);
      }
    }
    out.sortedRecords(names, MAX_COMPARED);
  }

  private Surroundings surroundings(Values values) {
    List<String> countries = Comparison.firstSorted(values.present(countryField), 1);
    List<Tokens> towns = new ArrayList<>(1);
    Comparison.firstSorted(values.present(townField), 8)
        .forEach(town -> towns.add(Tokens.of(town)));
    List<String> numbered = new ArrayList<>(2);
    numberedFields.forEach(
        name -> numbered.addAll(Comparison.firstSorted(values.present(name), 2)));
    return new Surroundings(countries.isEmpty() ? "" : countries.get(0), towns, numbered);
  }

  @Override
  public Name[] decode(ByteReader in) {
    Name[] names = new Name[in.count()];
    for (int i = 0; i < names.length; i++) {
      names[i] = new Name(in);
    }
    return names;
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // a level is its position in the enum
  public int level(Name[] incoming, Name[] stored, PairContext pair) {
    if (incoming.length == 0 || stored.length == 0) {
      pair.noteNames(() -> GeographicScope.VAGUE, false);
      return Model.MISSING;
    }
    NameLevel best = NameLevel.DIFFERENT;
    int bestPair = 0;
    for (int candidate : likeliestPairs(incoming, stored)) {
      NameLevel level =
          NameJudge.level(
              incoming[candidate / stored.length], stored[candidate % stored.length], pair);
      if (level.compareTo(best) < 0) {
        best = level;
        bestPair = candidate;
      }
    }
    Name left = incoming[bestPair / stored.length];
    Name right = stored[bestPair % stored.length];
    pair.noteNames(() -> NameReach.of(left, right, pair), best.related());
    return best.ordinal();
  }

  /** Pairs, each as {@code i * stored.length + j}, ranked by the share of words in common. */
  private static int[] likeliestPairs(Name[] incoming, Name[] stored) {
    if (incoming.length == 1 && stored.length == 1) {
      return ONLY_PAIR;
    }
    int[] pairs = new int[incoming.length * stored.length];
    Arrays.setAll(pairs, pair -> pair);
    if (pairs.length <= MAX_ALIGNED) {
      return pairs;
    }
    long[] left = Arrays.stream(incoming).mapToLong(NameComparison::signature).toArray();
    long[] right = Arrays.stream(stored).mapToLong(NameComparison::signature).toArray();
    for (int pair = 0; pair < pairs.length; pair++) {
      int i = pair / stored.length;
      int j = pair % stored.length;
      int distance =
          incoming[i].literal == stored[j].literal
              ? 0
              : 1 + 64 * Long.bitCount(left[i] ^ right[j]) / Long.bitCount(left[i] | right[j]);
      pairs[pair] |= distance << 16;
    }
    Arrays.sort(pairs);
    return Arrays.stream(pairs, 0, MAX_ALIGNED).map(pair -> pair & 0xffff).toArray();
  }

  private static long signature(Name name) {
    long signature = 0;
    for (long key : name.keys) {
      signature |= 1L << Hashes.mix(key);
    }
    return signature;
  }

  @Override
  public void index(Name[] names, TermSink terms) {
    for (Name name : names) {
      int telling = name.telling();
      for (int word = 0, filed = 0; word < name.size(); word++) {
        if ((telling >>> word & 1) != 0 && filed++ < MAX_INDEXED_WORDS) {
          terms.word(name.keys[word]);
        } else {
          terms.commonWord(name.keys[word]);
        }
      }
      terms.wholeName(name.wholeKey());
      indexSpellings(name, terms);
    }
  }

  /** Keys that survive a slip or another spacing, after which two names may share no rare word. */
  private static void indexSpellings(Name name, TermSink terms) {
    long starts = 0;
    for (int word = 0; word < name.size(); word++) {
      int letters = Math.min(name.length(word), name.size() == 1 ? EDGE_LETTERS : EDGE_LETTERS - 1);
      starts += Hashes.of(name.text, name.from(word), name.from(word) + letters);
    }
    terms.key(starts);
    if (Integer.bitCount(name.plain()) == 1) {
      int word = Integer.numberOfTrailingZeros(name.plain());
      if (name.length(word) > EDGE_LETTERS + 1) {
        terms.key(1 + Hashes.of(name.text, name.to(word) - EDGE_LETTERS, name.to(word)));
      }
    }
    // Names that differ only in spacing share both of these, which outranks any look-alike.
    terms.key(name.lettersKey(name.all()));
    terms.key(name.literal);
  }

  /**
   * Its telling words, all its words together, and its initials or, if it is short, its consonants.
   */
  @Override
  public long[] blockingKeys(Name[] names) {
    Longs keys = new Longs();
    for (Name name : names) {
      for (int rest = name.telling(); rest != 0; rest &= rest - 1) {
        keys.add(name.keys[Integer.numberOfTrailingZeros(rest)]);
      }
      keys.add(name.wholeKey());
      if (name.size() <= 2) {
        keys.add(Hashes.combine(name.skeletonKey(0), name.skeletonKey(name.size() - 1)));
      }
      if (name.size() > 2) {
        byte[] initials = new byte[name.size()];
        for (int word = 0; word < initials.length; word++) {
          initials[word] = name.initial(word);
        }
        keys.add(Spelling.soundKey(initials, 0, initials.length));
      } else if (name.size() == 1) {
        keys.add(name.keys[0]);
        addWithoutParticle(name, keys);
      }
    }
    return keys.toArray();
  }

  /** An acronym may hold the initial of an "and" or "of", which the full name's initials lack. */
  private static void addWithoutParticle(Name name, Longs keys) {
    int length = name.length(0);
    for (int at = 1; at < length - 1 && length > 3 && length <= MAX_ACRONYM; at++) {
      if (Acronyms.isParticle(name.text[name.from(0) + at])) {
        byte[] rest = Arrays.copyOfRange(name.text, name.from(0), name.to(0));
        System.arraycopy(rest, at + 1, rest, at, length - at - 1);
        keys.add(Spelling.soundKey(rest, 0, length - 1));
      }
    }
  }

  @Override
  public Verdict verdict(int level) {
    return LEVELS[level].verdict();
  }

  @Override
  public String describe(Name[] names) {
    return Arrays.stream(names).map(Name::toString).collect(Collectors.joining(" | "));
  }
}
