package ere.domain.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.compare.Comparison;
import ere.domain.compare.Counts;
import ere.domain.compare.Rarity;
import ere.domain.match.BlockingRule.Shares;
import ere.domain.match.BlockingRule.Similar;
import ere.domain.text.Hashes;
import ere.domain.text.JaroWinkler;
import ere.domain.text.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies one type's blocking rules: to a pair, as rows for SQL, and as keys for the index. */
final class Blocker {
  private static final int EDGE_BYTES = 6;

  /** A rule, with each field as its position in a profile; -1 where the rule has no such part. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Bound(
      BlockingRule rule, long salt, int[] same, int similar, int shares, boolean indexed) {}

  private final long seed;
  private final List<Comparison<Object>> comparisons;
  private final List<Bound> rules = new ArrayList<>();

  final Scopes scopes;
  final List<String> exactFields;
  final List<String> normalisedFields;

  Blocker(
      long seed,
      List<BlockingRule> rules,
      List<Comparison<Object>> comparisons,
      String trainingField,
      @Nullable String countryField) {
    this.seed = seed;
    this.comparisons = comparisons;
    this.exactFields =
        Stream.concat(
                Stream.of(trainingField), rules.stream().flatMap(rule -> rule.same().stream()))
            .distinct()
            .toList();
    this.normalisedFields =
        rules.stream()
            .flatMap(rule -> Stream.ofNullable(rule.similar()))
            .map(Similar::field)
            .distinct()
            .toList();
    int[] scopeFields =
        IntStream.range(0, exactFields.size())
            .filter(i -> rules.stream().allMatch(rule -> rule.same().contains(exactFields.get(i))))
            .toArray();
    this.scopes =
        new Scopes(
            seed, scopeFields, countryField == null ? -1 : exactFields.indexOf(countryField));
    List<String> compared = comparisons.stream().map(Comparison::name).toList();
    for (BlockingRule rule : rules) {
      Similar similar = rule.similar();
      Shares shares = rule.shares();
      // The index already files a field by its words if some rule shares them.
      boolean indexed =
          shares != null
              || (similar != null
                  && rules.stream()
                      .flatMap(other -> Stream.ofNullable(other.shares()))
                      .anyMatch(other -> other.field().equals(similar.field())));
      this.rules.add(
          new Bound(
              rule,
              Hashes.combine(seed, this.rules.size()),
              rule.same().stream().mapToInt(exactFields::indexOf).toArray(),
              similar == null ? -1 : normalisedFields.indexOf(similar.field()),
              shares == null ? -1 : compared.indexOf(shares.field()),
              indexed));
    }
  }

  /** The counts by which a pair is judged. */
  Counts counts(Profile incoming, Profile stored, Rarity rarity) {
    long[] judging = scopes.ofPair(incoming, stored);
    return new Counts(rarity, judging.length == 0 ? seed : judging[0]);
  }

  int firstRule(Profile incoming, Profile stored, Rarity rarity) {
    for (int r = 0; r < rules.size(); r++) {
      if (holds(rules.get(r), incoming, stored, rarity)) {
        return r;
      }
    }
    return -1;
  }

  private boolean holds(Bound bound, Profile incoming, Profile stored, Rarity rarity) {
    for (int field : bound.same) {
      if (!scopes.agree(incoming, stored, field)) {
        return false;
      }
    }
    Similar similar = bound.rule.similar();
    if (similar != null) {
      return isSimilar(
          incoming.normalised(bound.similar), stored.normalised(bound.similar), similar);
    }
    Shares shares = bound.rule.shares();
    if (shares == null
        || comparisons
            .get(bound.shares)
            .plainlyShareAKey(incoming.features[bound.shares], stored.features[bound.shares])) {
      return true;
    }
    long[] theirs = keys(stored, bound.shares);
    for (long key : keys(incoming, bound.shares)) {
      if (Arrays.binarySearch(theirs, key) >= 0
          && isDistinctive(key, shares, scopes.ofPair(incoming, stored), rarity)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSimilar(byte[][] incoming, byte[][] stored, Similar similar) {
    for (byte[] left : incoming) {
      for (byte[] right : stored) {
        if (JaroWinkler.isAffordable(left, right, incoming.length * stored.length)
            ? JaroWinkler.reaches(left, right, similar.minJaroWinkler())
            : Arrays.equals(left, right)) {
          return true;
        }
      }
    }
    return false;
  }

  /** In any of the scopes, so that a profile's own rows never lack a key that a pair passes by. */
  private static boolean isDistinctive(long key, Shares shares, long[] scopes, Rarity rarity) {
    for (long scope : scopes) {
      if (new Counts(rarity, scope).count(key) <= shares.maxCount()) {
        return true;
      }
    }
    return false;
  }

  private long[] keys(Profile profile, int comparison) {
    if (profile.blockingKeys == null) {
      profile.blockingKeys = new long[comparisons.size()][];
    }
    long[] keys = profile.blockingKeys[comparison];
    if (keys == null) {
      keys = comparisons.get(comparison).blockingKeys(profile.features[comparison]);
      Longs.sort(keys, keys.length);
      profile.blockingKeys[comparison] = keys;
    }
    return keys;
  }

  List<JoinKey> joinKeys(Profile profile, Rarity rarity, LongPredicate inUse) {
    List<JoinKey> rows = new ArrayList<>();
    long[] own = scopes.of(profile);
    addJoinKeys(profile, scopes.home(profile), own, rarity, rows);
    for (long country : scopes.abroad(profile, inUse)) {
      long[] there = {country};
      long[] judging = scopes.lacksCountry(profile) ? scopes.of(profile, there) : own;
      addJoinKeys(profile, there, judging, rarity, rows);
    }
    return rows;
  }

  private void addJoinKeys(
      Profile profile, long[] countries, long[] judging, Rarity rarity, List<JoinKey> rows) {
    for (Bound bound : rules) {
      Similar similar = bound.rule.similar();
      Shares shares = bound.rule.shares();
      for (long group : scopes.groups(profile, countries, bound.salt, bound.same)) {
        if (similar != null) {
          for (byte[] text : profile.normalised(bound.similar)) {
            rows.add(
                text.length > JaroWinkler.MAX_FUZZY_BYTES
                    ? new JoinKey(Hashes.combine(group, Hashes.of(text)), null, 0)
                    : new JoinKey(group, new String(text, UTF_8), similar.minJaroWinkler()));
          }
        } else if (shares != null) {
          for (long key : keys(profile, bound.shares)) {
            if (isDistinctive(key, shares, judging, rarity)) {
              rows.add(new JoinKey(Hashes.combine(group, key), null, 0));
            }
          }
        } else {
          rows.add(new JoinKey(group, null, 0));
        }
      }
    }
  }

  /** A key for each rule's group, or for the profile's text, start and end within the group. */
  Longs searchKeys(Profile profile, long[] countries) {
    Longs keys = new Longs();
    for (Bound bound : rules) {
      if (bound.indexed) {
        continue;
      }
      for (long group : scopes.groups(profile, countries, bound.salt, bound.same)) {
        if (bound.similar < 0) {
          keys.add(group);
          continue;
        }
        for (byte[] text : profile.normalised(bound.similar)) {
          int edge = Math.min(EDGE_BYTES, (text.length + 1) / 2);
          keys.add(Hashes.combine(group, Hashes.of(text)));
          keys.add(Hashes.combine(group + 1, Hashes.of(text, 0, edge)));
          keys.add(Hashes.combine(group + 2, Hashes.of(text, text.length - edge, text.length)));
        }
      }
    }
    return keys;
  }
}
