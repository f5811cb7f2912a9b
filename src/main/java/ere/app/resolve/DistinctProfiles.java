package ere.app.resolve;

import ere.app.resolve.OffHeapTables.ByteLog;
import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.cluster.Clusters;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import ere.domain.text.Longs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The distinct profiles of one entity type. Mentions with equal profiles, twins, always score
 * alike, so a buyer named 50,000 times is scored once. The score counts for the entry's holders:
 * the earliest twin in each cluster that has one.
 */
public final class DistinctProfiles implements CandidateSource.Corpus {
  /**
   * Of twins that are spread over more clusters, some are not matched: first those that are alone.
   */
  private static final int MAX_HOLDERS = 32;

  private static final int PROFILE = 0;
  private static final int FIRST_AND_LAST_TWIN = 1;
  private static final int HOLDERS = 2;
  private static final int WIDTH = 3;

  private final Clusters clusters;
  private final LongList rows;
  private final LongMap byHash;
  private final LongMap termCounts;
  private final ByteLog records;
  private final SureShares sureShares;

  /** One for each mention of the type, in order: its number and the position of its next twin. */
  private final LongList twins;

  DistinctProfiles(OffHeapTables tables, Clusters clusters) {
    this.clusters = clusters;
    rows = tables.newList();
    byHash = tables.newMap();
    termCounts = tables.newMap();
    records = tables.newLog();
    twins = tables.newList();
    sureShares = new SureShares(tables);
  }

  public SureShares sureShares() {
    return sureShares;
  }

  public int mentionCount() {
    return (int) twins.size();
  }

  /** The number of the type's mention at this position in order of arrival. */
  public int mentionAt(int position) {
    return IntPair.high(twins.get(position));
  }

  @Override
  public int count(long term) {
    return (int) termCounts.get(term);
  }

  @Override
  public int entry(long profileHash) {
    return (int) byHash.get(profileHash) - 1;
  }

  /** The entry with these bytes, or -1. */
  public int find(Profile profile) {
    int entry = entry(profile.hash());
    return entry >= 0 && Arrays.equals(profile(entry), profile.bytes()) ? entry : -1;
  }

  int size() {
    return (int) (rows.size() / WIDTH);
  }

  /** Loads what tells whether profiles are new, by their hashes. */
  public void prefetchTwins(Longs hashes) {
    hashes.lendTo(byHash::prefetch);
    int[] twins = new int[hashes.size()];
    Arrays.setAll(twins, i -> entry(hashes.get(i)));
    prefetchProfiles(List.of(twins));
  }

  /** Each profile is two waits for memory away, which several can share. */
  public void prefetchProfiles(List<int[]> lists) {
    int size = size();
    Longs wanted = new Longs(4 * lists.size());
    for (int[] entries : lists) {
      for (int entry : entries) {
        if (entry >= 0 && entry < size) {
          wanted.add(at(entry, PROFILE));
        }
      }
    }
    wanted.lendTo(rows::prefetch);
    long[] addresses = new long[wanted.size()];
    for (int i = 0; i < addresses.length; i++) {
      addresses[i] = rows.get(wanted.get(i));
    }
    records.prefetchRecords(addresses, addresses.length);
  }

  public byte[] profile(int entry) {
    return records.read(rows.get(at(entry, PROFILE)));
  }

  /** Returns the new entry. */
  int addFirst(int mention, Profile profile, Terms terms) {
    int entry = size();
    int position = mentionCount();
    termCounts.prefetch(terms.counted(), terms.counted().length);
    twins.add(IntPair.of(mention, -1));
    rows.add(records.append(profile.bytes()));
    rows.add(IntPair.of(position, position));
    rows.add(soleHolder(mention));
    byHash.put(profile.hash(), entry + 1L);
    sureShares.note(terms, this);
    for (long term : terms.counted()) {
      termCounts.increment(term);
    }
    for (long number : terms.numbers()) {
      long inCluster = Hashes.combine(number, clusters.of(mention));
      if (termCounts.get(inCluster) == 0) {
        termCounts.put(inCluster, 1);
        termCounts.increment(number);
      }
    }
    return entry;
  }

  void addTwin(int entry, int mention) {
    long ends = rows.get(at(entry, FIRST_AND_LAST_TWIN));
    int position = mentionCount();
    twins.add(IntPair.of(mention, -1));
    twins.set(IntPair.low(ends), IntPair.of(mentionAt(IntPair.low(ends)), position));
    rows.set(at(entry, FIRST_AND_LAST_TWIN), IntPair.of(IntPair.high(ends), position));
    offer(entry, mention);
  }

  /** The earliest first. */
  public int[] holders(int entry) {
    long address = rows.get(at(entry, HOLDERS));
    if (address < 0) {
      return new int[] {(int) ~address};
    }
    ByteReader in = new ByteReader(records.read(address));
    int[] holders = new int[in.count()];
    Arrays.setAll(holders, unused -> in.count());
    return holders;
  }

  /** Or -1. */
  int holderIn(int entry, int cluster) {
    for (int holder : holders(entry)) {
      if (clusters.of(holder) == cluster) {
        return holder;
      }
    }
    return -1;
  }

  /** The oldest first. */
  IntStream twinsIn(int entry, int cluster) {
    return IntStream.iterate(
            IntPair.high(rows.get(at(entry, FIRST_AND_LAST_TWIN))),
            at -> at >= 0,
            at -> IntPair.low(twins.get(at)))
        .map(this::mentionAt)
        .filter(twin -> clusters.of(twin) == cluster);
  }

  /** Brings the holders up to date after a twin left one cluster, perhaps for another. */
  void moved(int entry, int mention, int formerCluster) {
    int[] holders = holders(entry);
    int[] others = Arrays.stream(holders).filter(holder -> holder != mention).toArray();
    if (others.length < holders.length) {
      setHolders(entry, others);
      twinsIn(entry, formerCluster).findFirst().ifPresent(successor -> offer(entry, successor));
    }
    if (clusters.of(mention) != Clusters.NONE) {
      offer(entry, mention);
    }
  }

  private void offer(int entry, int mention) {
    int[] holders = holders(entry);
    int slot = 0;
    while (slot < holders.length && clusters.of(holders[slot]) != clusters.of(mention)) {
      slot++;
    }
    if (slot < holders.length ? mention < holders[slot] : slot < MAX_HOLDERS) {
      holders = Arrays.copyOf(holders, Math.max(holders.length, slot + 1));
      holders[slot] = mention;
      Arrays.sort(holders);
      setHolders(entry, holders);
    } else if (slot == MAX_HOLDERS) {
      displace(entry, holders, clusters.of(mention));
    }
  }

  /** Twins that curators have set aside one by one must not hide the cluster that they left. */
  private void displace(int entry, int[] holders, int cluster) {
    for (int slot = holders.length - 1; slot >= 0 && clusters.size(cluster) > 1; slot--) {
      if (clusters.size(clusters.of(holders[slot])) == 1) {
        holders[slot] = twinsIn(entry, cluster).findFirst().orElseThrow();
        Arrays.sort(holders);
        setHolders(entry, holders);
        return;
      }
    }
  }

  private void setHolders(int entry, int[] holders) {
    ByteWriter out = new ByteWriter().count(holders.length);
    Arrays.stream(holders).forEach(out::count);
    rows.set(
        at(entry, HOLDERS),
        holders.length == 1 ? soleHolder(holders[0]) : records.append(out.toBytes()));
  }

  /** The usual case needs no record: a negative address is the holder itself. */
  private static long soleHolder(int mention) {
    return ~(long) mention;
  }

  private static long at(int entry, int column) {
    return (long) entry * WIDTH + column;
  }
}
