package ere.domain.match;

import ere.domain.compare.Evidence;
import ere.domain.compare.Rarity;
import ere.domain.text.Hashes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Pairs that stand for all pairs of some mentions within each {@link Matcher#trainingGroup}, at a
 * cost linear in the mentions. Matches are rare, so pairs that share an index key are looked at
 * first, and the others at even steps, each standing for those that were stepped over.
 */
final class PairSample {
  private static final int HOLDERS_A_KEY = 4;
  private static final int NEAR_A_MENTION = 12;
  private static final int FAR_A_MENTION = 8;

  /** A mention and an earlier one, which stand for this many pairs. */
  record Pair(Evidence evidence, double standsFor) {}

  private PairSample() {}

  /** For each mention, its pairs with earlier ones. */
  static List<List<Pair>> of(List<Profile> profiles, Matcher matcher, Rarity rarity) {
    Map<Long, List<Integer>> groups = new HashMap<>();
    Map<Long, List<Integer>> holders = new HashMap<>();
    List<List<Pair>> sample = new ArrayList<>();
    for (int mention = 0; mention < profiles.size(); mention++) {
      Profile profile = profiles.get(mention);
      long group = matcher.trainingGroup(profile);
      if (group == 0) {
        continue;
      }
      List<List<Integer>> keys = new ArrayList<>();
      for (long key : matcher.terms(profile).searchKeys()) {
        keys.add(listAt(holders, Hashes.combine(group, key)));
      }
      List<Integer> earlier = listAt(groups, group);
      BitSet near = near(keys);
      List<Pair> pairs = new ArrayList<>();
      for (int other = near.nextSetBit(0); other >= 0; other = near.nextSetBit(other + 1)) {
        pairs.add(new Pair(matcher.compare(profile, profiles.get(other), rarity), 1));
      }
      List<Integer> far = far(earlier, near, mention);
      for (int other : far) {
        double standsFor = (earlier.size() - near.cardinality()) / (double) far.size();
        pairs.add(new Pair(matcher.compare(profile, profiles.get(other), rarity), standsFor));
      }
      sample.add(pairs);
      earlier.add(mention);
      for (List<Integer> key : keys) {
        key.add(mention);
      }
    }
    return sample;
  }

  private static List<Integer> listAt(Map<Long, List<Integer>> lists, long key) {
    return lists.computeIfAbsent(key, unused -> new ArrayList<>());
  }

  /** The latest holders of the rarest keys. */
  private static BitSet near(List<List<Integer>> keys) {
    keys.sort(Comparator.comparingInt(List::size));
    BitSet near = new BitSet();
    for (List<Integer> key : keys) {
      for (int i = 1;
          i <= Math.min(key.size(), HOLDERS_A_KEY) && near.cardinality() < NEAR_A_MENTION;
          i++) {
        near.set(key.get(key.size() - i));
      }
    }
    return near;
  }

  private static List<Integer> far(List<Integer> earlier, BitSet near, int mention) {
    List<Integer> far = new ArrayList<>();
    int step = 1 + earlier.size() / FAR_A_MENTION;
    for (int at = Math.floorMod(Hashes.combine(mention, step), step);
        at < earlier.size();
        at += step) {
      if (!near.get(earlier.get(at))) {
        far.add(earlier.get(at));
      }
    }
    return far;
  }
}
