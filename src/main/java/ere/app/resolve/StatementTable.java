package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Statement;
import ere.domain.cluster.Statement.Kind;
import ere.domain.cluster.Statements;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The statements and the mentions' stays, off the heap. Stays go by a mention's first number. */
final class StatementTable implements Statements {
  private static final int WIDTH = 3;

  private final Clusters clusters;
  private final CorrectionTrail trail;
  private final LongList rows;
  private final KeyedLists byPlace;
  private final KeyedLists apartByPlace;
  private final KeyedLists byPlaces;
  private final KeyedLists byMention;

  /** The latest statement on a mention's cluster when it entered. */
  private final LongMap enteredAfter;

  /** Three numbers for each of a mention's stays that have ended. */
  private final KeyedLists ended;

  /** For each correction, its first statement, and the one that undid it or 0. */
  private final LongList corrections;

  StatementTable(OffHeapTables tables, Clusters clusters, CorrectionTrail trail) {
    this.clusters = clusters;
    this.trail = trail;
    rows = tables.newList();
    byPlace = new KeyedLists(tables);
    apartByPlace = new KeyedLists(tables);
    byPlaces = new KeyedLists(tables);
    byMention = new KeyedLists(tables);
    enteredAfter = tables.newMap();
    ended = new KeyedLists(tables);
    corrections = tables.newList();
  }

  @SuppressWarnings("EnumOrdinal") // never stored
  void add(Statement said) {
    Kind kind = said.kind();
    int number = count() + 1;
    while (correctionCount() < said.correction()) {
      corrections.add(IntPair.of(number, 0));
    }
    int place = Clusters.NONE;
    int otherPlace = Clusters.NONE;
    if (kind == Kind.UNDONE) {
      corrections.set(said.correction() - 1L, IntPair.of(firstOf(said.correction()), number));
    } else {
      int home = clusters.of(said.mention());
      place = kind == Kind.LEFT || kind == Kind.EXCLUDED ? placeOf(said.mention()) : home;
      otherPlace =
          said.other() < 0
              ? home
              : kind.namesBoth() ? clusters.of(said.other()) : clusters.meantBy(said.other());
      byPlace.add(place, number);
      if (!kind.isTogether()) {
        byPlace.add(otherPlace, number);
        IntStream.of(place, otherPlace).forEach(next -> apartByPlace.add(next, number));
      }
      byPlaces.add(IntPair.unordered(place, otherPlace), number);
      IntStream.of(said.mention(), kind.namesBoth() ? said.other() : said.mention())
          .distinct()
          .forEach(named -> byMention.add(trail.firstNumber(named), number));
    }
    rows.add(IntPair.of(kind.ordinal(), said.correction()));
    rows.add(IntPair.of(said.mention(), said.other()));
    rows.add(IntPair.of(place, otherPlace));
  }

  /** Below {@link Clusters#NONE}, so that it is no cluster's number. */
  private int placeOf(int mention) {
    return -2 - trail.firstNumber(mention);
  }

  /** Notes that a mention has come into its cluster, from another or from none. */
  void entered(int mention, int former) {
    if (count() > 0) {
      end(mention, stayIn(former, mention));
      int latest = byPlace.latest(clusters.of(mention));
      if (latest > 0 || former != Clusters.NONE) {
        enteredAfter.put(key(mention), latest);
      }
    }
  }

  /** What was said of a twin holds for the mention too. */
  void inherit(int mention, int twin) {
    stays(twin).forEach(stay -> end(mention, stay));
  }

  private void end(int mention, Stay stay) {
    if (stay.last() > stay.after()) {
      IntStream.of(stay.last(), stay.after(), stay.place())
          .forEach(part -> ended.add(key(mention), part));
    }
  }

  private Stay stayIn(int cluster, int mention) {
    return new Stay(cluster, (int) enteredAfter.get(key(mention)), byPlace.latest(cluster));
  }

  private long key(int mention) {
    return Hashes.mix(trail.firstNumber(mention) + 1L);
  }

  @Override
  public List<Stay> stays(int mention) {
    if (count() == 0 || mention >= clusters.mentionCount()) {
      return List.of();
    }
    List<Stay> stays = new ArrayList<>();
    stays.add(stayIn(clusters.of(mention), mention));
    stays.add(new Stay(placeOf(mention), 0, byPlace.latest(placeOf(mention))));
    stays.removeIf(stay -> stay.last() <= stay.after());
    int[] parts = ended.get(key(mention)).toArray();
    for (int at = 0; at < parts.length; at += 3) {
      stays.add(new Stay(parts[at], parts[at + 1], parts[at + 2]));
    }
    return stays;
  }

  @Override
  public int count() {
    return (int) (rows.size() / WIDTH);
  }

  @Override
  public int correctionCount() {
    return (int) corrections.size();
  }

  @Override
  public int firstOf(int correction) {
    return IntPair.high(corrections.get(correction - 1L));
  }

  @Override
  public int undoneBy(int correction) {
    return correction == 0 ? 0 : IntPair.low(corrections.get(correction - 1L));
  }

  @Override
  public Stream<Said> during(Stay stay) {
    return inForce(byPlace.get(stay.place()).filter(stay::covers));
  }

  @Override
  public boolean parts(Stay stay) {
    return apartByPlace.get(stay.place()).anyMatch(stay::covers);
  }

  @Override
  public Stream<Said> between(Stay stay, Stay other) {
    return inForce(
        byPlaces
            .get(IntPair.unordered(stay.place(), other.place()))
            .filter(number -> stay.covers(number) && other.covers(number)));
  }

  @Override
  public Stream<Said> naming(int mention) {
    return inForce(byMention.get(trail.firstNumber(mention)));
  }

  @Override
  public Stream<Said> all() {
    return inForce(IntStream.iterate(count(), number -> number > 0, number -> number - 1));
  }

  private Stream<Said> inForce(IntStream numbers) {
    return numbers.mapToObj(this::read).filter(said -> !isUndone(said.correction()));
  }

  @SuppressWarnings("EnumOrdinal") // never stored
  private Said read(int number) {
    long at = (number - 1L) * WIDTH;
    return new Said(
        number,
        Kind.values()[IntPair.high(rows.get(at))],
        trail.presentNumber(IntPair.high(rows.get(at + 1))),
        trail.presentNumber(IntPair.low(rows.get(at + 1))),
        IntPair.high(rows.get(at + 2)),
        IntPair.low(rows.get(at + 2)),
        IntPair.low(rows.get(at)));
  }
}
