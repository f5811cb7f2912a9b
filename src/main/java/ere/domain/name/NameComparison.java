package ere.domain.name;

import ere.domain.compare.Comparison;
import ere.domain.compare.PairContext;
import ere.domain.compare.TermSink;
import ere.domain.compare.TreeComparison;
import ere.domain.compare.Verdict;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.encoding.Longs;
import ere.domain.measure.FittedWeights;
import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
import ere.domain.text.Languages;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The comparison {@code organisation_name}. It gives the names' {@link NameLevel}, and leaves their
 * measurements for the trees after it. Of several names, the pair that agrees best counts.
 *
 * @param countryField decides which words, counts and short legal forms hold; may be empty
 * @param townField its words are no part of what identifies the name; may be empty
 * @param numberedFields their numbers are no part of it either
 */
public record NameComparison(
    String field,
    String countryField,
    String townField,
    List<String> numberedFields,
    List<Level> levels)
    implements Comparison<Name[]> {
  private static final NameLevel[] LEVELS = NameLevel.values();

  private static final String KNOWLEDGE =
      WordFiles.version(
          NameWords.FILE, NameWords.TOWNS, LegalForm.FILE, Languages.FILE, WordCounts.FILE);

  /** Of the pairs of many names, this many of the likeliest are compared word by word. */
  private static final int MAX_ALIGNED = 4;

  /** Names that weigh more than this may be one entity's, and so contradict nothing. */
  private static final double CONTRADICTING_BITS = 5;

  private static final int[] ONLY_PAIR = {0};

  /** The comparison, and after it those of its trees. */
  public static List<Comparison<?>> withTrees(
      String field, String country, String town, List<String> numbered, FittedWeights weights) {
    List<Level> levels = weights.levels("name", NameLevel.labels());
    return TreeComparison.after(
        new NameComparison(field, country, town, numbered, levels), weights.trees("name"));
  }

  @Override
  public String name() {
    return field;
  }

  @Override
  public boolean isFitted() {
    return true;
  }

  @Override
  public String definition() {
    return "organisation name %s in %s %s %s, words %s"
        .formatted(field, countryField, townField, numberedFields, KNOWLEDGE);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    Surroundings surroundings = surroundings(values);
    List<byte[]> names = new ArrayList<>(1);
    for (String raw : values.present(field)) {
      NameReader name = new NameReader(raw, surroundings);
      if (!name.words.isEmpty()) {
        names.add(new NameWriter(name).toBytes());
      }
    }
    out.sortedRecords(names, MAX_COMPARED);
  }

  private Surroundings surroundings(Values values) {
    List<String> countries = Comparison.firstSorted(values.present(countryField), 1);
    List<String> numbered = new ArrayList<>(2);
    for (int i = 0; i < numberedFields.size(); i++) {
      if (!values.raw(numberedFields.get(i)).isEmpty()) {
        numbered.addAll(Comparison.firstSorted(values.present(numberedFields.get(i)), 2));
      }
    }
    return Surroundings.of(
        countries.isEmpty() ? "" : countries.get(0),
        Comparison.firstSorted(values.present(townField), 8),
        numbered);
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
    NameLevel best = NameLevel.DIFFERENT;
    NamePair bestPair = null;
    if (incoming.length == 0 || stored.length == 0) {
      pair.noteNames(null, () -> false);
      return Model.MISSING;
    }
    for (int candidate : likeliestPairs(incoming, stored)) {
      NamePair names =
          NamePair.of(incoming[candidate / stored.length], stored[candidate % stored.length], pair);
      NameLevel level = names == null ? NameLevel.DIFFERENT : NameLevel.of(names);
      if (names != null && (bestPair == null || rank(level, names) > rank(best, bestPair))) {
        best = level;
        bestPair = names;
      }
    }
    if (bestPair == null) {
      pair.noteNames(null, () -> false);
    } else {
      note(best, bestPair, pair);
    }
    pair.noteNamesVerdict(
        bestPair != null && mayBeOfOneGroup(best, bestPair) ? Verdict.CONTRADICTS : best.verdict);
    pair.offerToTrees(best.isGraded());
    return best.ordinal();
  }

  private static void note(NameLevel level, NamePair names, PairContext pair) {
    names.measured.set(Measure.SAMENESS, level.sameness(names.measured));
    pair.noteNames(level.isConflict() ? null : names.measured, () -> areRelated(level, names));
  }

  /** The better level ranks higher, and within one level the pair that shares more. */
  @SuppressWarnings("EnumOrdinal") // levels are in order
  private static int rank(NameLevel level, NamePair names) {
    return names.measure().measured.get(Measure.LONGER_SHARE) - Measurements.MAX * level.ordinal();
  }

  /** Such names are those of a group's members, which share an address and a VAT number. */
  private static boolean mayBeOfOneGroup(NameLevel level, NamePair names) {
    return (level.isConflict() && level != NameLevel.NEAR_NAMESAKE)
        || (names.measured.get(Measure.COMPANIES) == 2
            && names.measured.get(Measure.HEAD_BITS_LEFT) > 0
            && level != NameLevel.ACRONYM);
  }

  /** Whether the names have enough in common for a shared registration number to be believed. */
  private static boolean areRelated(NameLevel level, NamePair names) {
    return level.compareTo(NameLevel.OFFICES) <= 0
        || level == NameLevel.NEAR_NAMESAKE
        || (level != NameLevel.MARKERS_DIFFER && names.sharesOwnWord());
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
    for (int key : name.ids) {
      signature |= 1L << Hashes.mix(key);
    }
    return signature;
  }

  @Override
  public void index(Name[] names, TermSink terms) {
    for (Name name : names) {
      NameKeys.index(name, terms);
    }
  }

  @Override
  public long[] blockingKeys(Name[] names) {
    Longs keys = new Longs();
    for (Name name : names) {
      NameKeys.addBlockingKeys(name, keys);
    }
    return keys.toArray();
  }

  @Override
  public Verdict verdict(int level, double bits) {
    Verdict verdict = LEVELS[level].verdict;
    return verdict == Verdict.CONTRADICTS && LEVELS[level].isGraded() && bits > CONTRADICTING_BITS
        ? Verdict.OPEN
        : verdict;
  }

  @Override
  public String describe(Name[] names) {
    return Arrays.stream(names).map(Name::toString).collect(Collectors.joining(" | "));
  }
}
