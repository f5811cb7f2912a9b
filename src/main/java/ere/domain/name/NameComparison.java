package ere.domain.name;

import ere.domain.compare.Comparison;
import ere.domain.compare.Counts;
import ere.domain.compare.Evidence;
import ere.domain.compare.Findings;
import ere.domain.compare.Level;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.Scale;
import ere.domain.compare.TermSink;
import ere.domain.compare.Verdict;
import ere.domain.mention.Placeholders;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.Languages;
import ere.domain.text.Longs;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The comparison {@code organisation_name}. It accounts for every word of two names. Of several
 * names, the pair that agrees best counts.
 *
 * @param otherField former, trading and other names; may be empty
 * @param countryField decides which words, counts and short legal forms hold; may be empty
 * @param townField its words are no part of what identifies the name; may be empty
 * @param numberedFields their numbers are no part of it either
 */
public record NameComparison(
    String field,
    String otherField,
    String countryField,
    String townField,
    List<String> numberedFields)
    implements Comparison<Name[]> {

  private static final String KNOWLEDGE =
      WordFiles.version(
          NameWords.FILE, NameWords.TOWNS, LegalForm.FILE, Languages.FILE, WordCounts.FILE);

  /** Of the pairs of many names, this many of the likeliest are compared word by word. */
  private static final int MAX_ALIGNED = 4;

  /** In a finding, a set of words has the position of its name above this many bits. */
  private static final int NAME_SHIFT = Integer.SIZE + 1;

  private static final int[] ONLY_PAIR = {0};

  /** The semicolon of "&amp;amp;" parts nothing. */
  private static final Pattern BETWEEN_NAMES = Pattern.compile("[|\\n]|(?<!&#?\\w{1,8});");

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return NameScale.SHIPPED;
  }

  @Override
  public Scale scale() {
    return NameScale.SCALE;
  }

  @Override
  public String definition() {
    return "organisation name %s in %s %s %s"
        .formatted(
            otherField.isEmpty() ? field : field + " or " + otherField,
            countryField,
            townField,
            numberedFields);
  }

  @Override
  public String knowledge() {
    return KNOWLEDGE;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    Surroundings surroundings = surroundings(values);
    List<byte[]> names = new ArrayList<>(1);
    for (String raw : values.present(field)) {
      add(raw, 0, surroundings, names);
    }
    int trait = names.isEmpty() ? 0 : Name.OTHER;
    for (String list : values.present(otherField)) {
      BETWEEN_NAMES
          .splitAsStream(list)
          .limit(MAX_COMPARED)
          .filter(raw -> names.size() < MAX_COMPARED && !Placeholders.is(raw))
          .forEach(raw -> add(raw, trait, surroundings, names));
    }
    out.sortedRecords(names, MAX_COMPARED);
  }

  private static void add(String raw, int trait, Surroundings surroundings, List<byte[]> names) {
    NameReader name = new NameReader(raw, surroundings);
    name.traits |= trait;
    if (!name.words.isEmpty()) {
      names.add(new NameWriter(name).toBytes());
    }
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
  public int level(Name[] incoming, Name[] stored, Counts counts, NameAgreement names) {
    return match(0, incoming, stored).level();
  }

  /**
   * @param comparison its own position, for the findings
   */
  public NameMatch match(int comparison, Name[] incoming, Name[] stored) {
    if (incoming.length == 0 || stored.length == 0) {
      return NameMatch.MISSING;
    }
    NameMatch best = NameMatch.DIFFERENT;
    for (int pair : likeliestPairs(incoming, stored)) {
      int i = pair / stored.length;
      int j = pair % stored.length;
      NameMatch match = match(comparison, incoming, i, stored, j);
      if (incoming[i].has(Name.OTHER) || stored[j].has(Name.OTHER)) {
        match =
            match.after(
                new Findings(1)
                    .add(
                        comparison,
                        NameScale.OTHER_NAME,
                        ifOther(stored, j),
                        ifOther(incoming, i)));
      }
      best = best.findings().isEmpty() || match.isBetterThan(best) ? match : best;
    }
    return best;
  }

  /** A fixed order of the two names makes the result the same whichever came first. */
  private static NameMatch match(int comparison, Name[] incoming, int i, Name[] stored, int j) {
    boolean first = incoming[i].precedes(stored[j]);
    return NameAccount.of(
        first ? new Alignment(incoming[i], stored[j]) : new Alignment(stored[j], incoming[i]),
        new NameAccount.Addressee(comparison, first, j, i));
  }

  static long in(int name, long words) {
    return words == 0 ? 0 : (long) name << NAME_SHIFT | words;
  }

  private static long ifOther(Name[] names, int at) {
    return names[at].has(Name.OTHER) ? in(at, names[at].all() | Name.FORM) : 0;
  }

  /** Whether the later mention fits only by another name, which says nothing of its own. */
  public static boolean restsOnOtherName(int comparison, Evidence pair) {
    // Such a finding comes before the comparison's others.
    Findings findings = pair.findings();
    for (int i = 0; i < findings.size(); i++) {
      if (findings.comparison(i) == comparison) {
        return findings.level(i) == NameScale.OTHER_NAME && findings.laterWords(i) != 0;
      }
    }
    return false;
  }

  public static boolean differInLegalForm(int comparison, Evidence pair) {
    return pair.findings().stream()
        .anyMatch(one -> one.comparison() == comparison && one.level() == NameScale.OTHER_FORMS);
  }

  /** How much of two names a level accounts for. */
  public static NameAgreement.Extent extent(int level) {
    return NameLevel.of(level).extent;
  }

  /**
   * Pairs, each as {@code i * stored.length + j}, ranked by the share of words in common. Two other
   * names make no pair, since many firms trade under one franchise's name.
   */
  private static int[] likeliestPairs(Name[] incoming, Name[] stored) {
    if (incoming.length == 1 && stored.length == 1) {
      return ONLY_PAIR;
    }
    int[] pairs =
        IntStream.range(0, incoming.length * stored.length)
            .filter(
                pair ->
                    !incoming[pair / stored.length].has(Name.OTHER)
                        || !stored[pair % stored.length].has(Name.OTHER))
            .toArray();
    if (pairs.length <= MAX_ALIGNED) {
      return pairs;
    }
    long[] left = Arrays.stream(incoming).mapToLong(NameComparison::signature).toArray();
    long[] right = Arrays.stream(stored).mapToLong(NameComparison::signature).toArray();
    for (int pair = 0; pair < pairs.length; pair++) {
      int i = pairs[pair] / stored.length;
      int j = pairs[pair] % stored.length;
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
    for (int word = 0; word < name.size(); word++) {
      signature |= 1L << Hashes.mix(name.id(word));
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
  public boolean plainlyShareAKey(Name[] incoming, Name[] stored) {
    return incoming.length > 0 && stored.length > 0 && NameKeys.startAlike(incoming[0], stored[0]);
  }

  @Override
  public Verdict verdict(int level) {
    return switch (extent(level)) {
      case WHOLE -> Verdict.CONFIRMS;
      case WITH_MORE_AFTER, PARTIAL ->
          NameLevel.of(level) == NameLevel.OFFICE_ADDED ? Verdict.CONFIRMS : Verdict.OPEN;
      case CONFLICT -> Verdict.CONTRADICTS;
    };
  }

  /** The words that a finding is about. */
  public String describe(Name[] names, long words) {
    return words == 0 ? "" : names[(int) (words >>> NAME_SHIFT)].describe(words);
  }

  @Override
  public String describe(Name[] names) {
    return Arrays.stream(names).map(Name::toString).collect(Collectors.joining(" | "));
  }
}
