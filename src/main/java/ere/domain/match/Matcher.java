package ere.domain.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.blocking.BlockingRule;
import ere.domain.blocking.JoinKey;
import ere.domain.compare.Comparison;
import ere.domain.compare.Rarity;
import ere.domain.compare.TextComparison;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.JaroWinkler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The blocking rules and comparisons of one entity type. Immutable. */
public final class Matcher {
  /** Raised with any change to the bytes of a profile, so that stored ones are made again. */
  public static final int NORMALISER_VERSION = 1;

  private final long seed;
  private final List<Comparison<?>> comparisons;
  private final List<BlockingRule> rules;
  private final List<String> exactFields;
  private final List<String> normalisedFields;

  /**
   * Keys and terms are salted with the type's name, so types never meet.
   *
   * @param trainingField training pairs mentions that are equal on it
   */
  public Matcher(
      String type,
      List<Comparison<?>> comparisons,
      List<BlockingRule> rules,
      String trainingField) {
    this.seed = Hashes.of(type);
    this.comparisons = List.copyOf(comparisons);
    this.rules = List.copyOf(rules);
    this.exactFields =
        Stream.concat(
                Stream.of(trainingField), rules.stream().flatMap(rule -> rule.same().stream()))
            .distinct()
            .toList();
    this.normalisedFields =
        rules.stream()
            .flatMap(rule -> Stream.ofNullable(rule.similar()))
            .map(BlockingRule.Similar::field)
            .distinct()
            .toList();
  }

  public List<Comparison<?>> comparisons() {
    return comparisons;
  }

  public List<BlockingRule> rules() {
    return rules;
  }

  /** Everything that decides a profile's bytes. Stored profiles are reused while it is the same. */
  public String definition() {
    return "normaliser %d; exact %s; normalised %s; compared %s"
        .formatted(
            NORMALISER_VERSION,
            exactFields,
            normalisedFields,
            comparisons.stream().map(Comparison::definition).toList());
  }

  public Profile profile(Values values) {
    ByteWriter out = new ByteWriter();
    exactFields.forEach(field -> out.texts(TextComparison.texts(values, field, false)));
    normalisedFields.forEach(field -> out.texts(TextComparison.texts(values, field, true)));
    comparisons.forEach(comparison -> comparison.encode(values, out));
    return decode(out.toBytes());
  }

  public Profile decode(byte[] bytes) {
    ByteReader in = new ByteReader(bytes);
    long[][] exact = new long[exactFields.size()][];
    for (int i = 0; i < exact.length; i++) {
      exact[i] = new long[in.count()];
      Arrays.setAll(exact[i], unused -> in.hash());
    }
    byte[][][] normalised = new byte[normalisedFields.size()][][];
    Arrays.setAll(normalised, unused -> in.texts());
    Object[] features = new Object[comparisons.size()];
    Arrays.setAll(features, i -> comparisons.get(i).decode(in));
    return new Profile(bytes, exact, normalised, features);
  }

  public Terms terms(Profile profile) {
    LongStream.Builder keys = LongStream.builder();
    for (JoinKey row : joinKeys(profile, Rarity.NONE)) {
      String text = row.text() == null ? "" : row.text();
      keys.add(Hashes.combine(row.key(), Hashes.of(text)));
      if (text.length() > 8) {
        keys.add(Hashes.combine(row.key(), Hashes.of(text.substring(0, 8))));
        keys.add(Hashes.combine(row.key(), Hashes.of(text.substring(text.length() - 8))));
      }
    }
    return new Terms(keys.build().distinct().toArray(), new long[0], 0);
  }

  /**
   * The rows by which SQL finds every pair that can pass a rule. Counts only grow, so rows made
   * with earlier counts find no fewer pairs.
   */
  public List<JoinKey> joinKeys(Profile profile, Rarity rarity) {
    List<JoinKey> rows = new ArrayList<>();
    for (int r = 0; r < rules.size(); r++) {
      BlockingRule.Similar similar = rules.get(r).similar();
      for (long group : groups(profile, r)) {
        if (similar == null) {
          rows.add(new JoinKey(group, null, 0));
        } else {
          for (byte[] text : profile.normalised[normalisedFields.indexOf(similar.field())]) {
            rows.add(new JoinKey(group, new String(text, UTF_8), similar.minJaroWinkler()));
          }
        }
      }
    }
    return rows;
  }

  private long[] groups(Profile profile, int rule) {
    long[] groups = {Hashes.combine(seed, rule)};
    for (String field : rules.get(rule).same()) {
      long[] values = profile.exact[exactFields.indexOf(field)];
      groups =
          Arrays.stream(groups)
              .flatMap(group -> Arrays.stream(values).map(value -> Hashes.combine(group, value)))
              .limit(Comparison.MAX_COMPARED)
              .toArray();
    }
    return groups;
  }

  /** The index of the first rule under which the pair is scored, or -1. */
  public int blockingRule(Profile incoming, Profile stored, Rarity rarity) {
    for (int r = 0; r < rules.size(); r++) {
      if (holds(rules.get(r), incoming, stored)) {
        return r;
      }
    }
    return -1;
  }

  private boolean holds(BlockingRule rule, Profile incoming, Profile stored) {
    for (String field : rule.same()) {
      int i = exactFields.indexOf(field);
      if (Arrays.stream(incoming.exact[i])
          .noneMatch(left -> Arrays.stream(stored.exact[i]).anyMatch(right -> left == right))) {
        return false;
      }
    }
    BlockingRule.Similar similar = rule.similar();
    if (similar == null) {
      return true;
    }
    int i = normalisedFields.indexOf(similar.field());
    for (byte[] left : incoming.normalised[i]) {
      for (byte[] right : stored.normalised[i]) {
        if (JaroWinkler.similarity(left, right) >= similar.minJaroWinkler()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Profiles with the same non-zero group are paired in training. */
  public long trainingGroup(Profile profile) {
    return profile.exact[0].length == 0 ? 0 : profile.exact[0][0];
  }

  /** The level of each comparison, for {@link ere.domain.model.Model#weight(byte[])}. */
  public byte[] levels(Profile incoming, Profile stored, Rarity rarity) {
    byte[] levels = new byte[comparisons.size()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) comparison(i).level(incoming.features[i], stored.features[i], rarity);
    }
    return levels;
  }

  /** What one comparison sees of a profile, for a person to read. */
  public String describe(Profile profile, int comparison) {
    return comparison(comparison).describe(profile.features[comparison]);
  }

  @SuppressWarnings("unchecked") // each comparison is only handed what it decoded itself
  private Comparison<Object> comparison(int index) {
    return (Comparison<Object>) comparisons.get(index);
  }
}
