package ere.app.ledger;

import ere.app.ledger.OffHeapTables.LongList;
import ere.domain.cluster.Bonds;
import ere.domain.encoding.IntPair;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The bonds, packed into off-heap tables. One that has ended stays, in case that is undone. */
final class BondTable implements Bonds {
  private static final int PARTIES = 0;
  private static final int KIND_AND_CORRECTION = 1;
  private static final int ENDED_BY = 2;
  private static final int WIDTH = 3;
  private static final int IN_FORCE = -1;

  private final LongList rows;
  private final KeyedLists byMention;

  /** The bonds that each correction has made or ended, until it is undone. */
  private final KeyedLists byCorrection;

  BondTable(OffHeapTables tables) {
    rows = tables.newList();
    byMention = new KeyedLists(tables);
    byCorrection = new KeyedLists(tables);
  }

  @Override
  public List<Bond> of(int mention) {
    return byMention.isEmpty(mention) ? List.of() : inForce(byMention.get(mention)).toList();
  }

  @Override
  public Stream<Bond> all() {
    return inForce(IntStream.range(0, (int) (rows.size() / WIDTH)));
  }

  private Stream<Bond> inForce(IntStream numbers) {
    return numbers
        .filter(number -> rows.get(at(number, ENDED_BY)) == IN_FORCE)
        .mapToObj(this::bond);
  }

  @SuppressWarnings("EnumOrdinal") // never stored
  private Bond bond(int number) {
    long parties = rows.get(at(number, PARTIES));
    long origin = rows.get(at(number, KIND_AND_CORRECTION));
    return new Bond(
        number,
        IntPair.high(parties),
        IntPair.low(parties),
        Kind.values()[IntPair.high(origin)],
        IntPair.low(origin));
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // never stored
  public void add(int subject, int other, Kind kind, int correction) {
    int number = (int) (rows.size() / WIDTH);
    rows.add(IntPair.of(subject, other));
    rows.add(IntPair.of(kind.ordinal(), correction));
    rows.add(IN_FORCE);
    byMention.add(subject, number);
    byMention.add(other, number);
    list(number, correction);
  }

  @Override
  public void end(Bond bond, int correction) {
    rows.set(at(bond.number(), ENDED_BY), correction);
    list(bond.number(), correction);
  }

  private void list(int number, int correction) {
    if (correction > 0) {
      byCorrection.add(correction, number);
    }
  }

  @Override
  public void undo(int correction) {
    for (int number : byCorrection.get(correction).toArray()) {
      if (bond(number).correction() == correction) {
        rows.set(at(number, ENDED_BY), 0);
      } else if (rows.get(at(number, ENDED_BY)) == correction) {
        rows.set(at(number, ENDED_BY), IN_FORCE);
      }
    }
    byCorrection.clear(correction);
  }

  @Override
  public void drop(int mention) {
    byMention.get(mention).forEach(number -> rows.set(at(number, ENDED_BY), 0));
  }

  @Override
  public void pass(int mention, int replacement) {
    for (int number : byMention.get(mention).sorted().toArray()) {
      Bond bond = bond(number);
      rows.set(
          at(number, PARTIES),
          bond.subject() == mention
              ? IntPair.of(replacement, bond.other())
              : IntPair.of(bond.subject(), replacement));
      byMention.add(replacement, number);
    }
    byMention.clear(mention);
  }

  private static long at(int bond, int column) {
    return (long) bond * WIDTH + column;
  }
}
