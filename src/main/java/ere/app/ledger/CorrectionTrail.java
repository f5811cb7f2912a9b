package ere.app.ledger;

import ere.app.ledger.OffHeapTables.LongList;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placements;
import ere.domain.encoding.IntPair;
import java.util.List;

/** What each of the operators' corrections did, so that it can be undone. */
final class CorrectionTrail {
  private static final int WIDTH = 4;

  private final Answers answers;
  private final LongList rows;
  private final KeyedLists byCorrection;

  /** One value, off the heap so that it rolls back with the rest. */
  private final LongList count;

  CorrectionTrail(OffHeapTables tables, Answers answers) {
    this.answers = answers;
    rows = tables.newList();
    byCorrection = new KeyedLists(tables);
    count = tables.newList();
    count.add(0);
  }

  int count() {
    return (int) count.get(0);
  }

  /** Before the mention's answer is replaced. */
  @SuppressWarnings("EnumOrdinal") // never stored
  void note(Decision decision, int from, int to) {
    if (decision.reason() == Reason.UNDONE) {
      byCorrection.clear(decision.correction());
    } else if (decision.correction() > 0 && decision.reason() != Reason.FOLLOWED) {
      count.set(0, Math.max(count(), decision.correction()));
      byCorrection.add(decision.correction(), (int) (rows.size() / WIDTH));
      rows.add(IntPair.of(decision.mention(), decision.reason().ordinal()));
      rows.add(IntPair.of(from, to));
      rows.add(answers.address(decision.mention()));
      rows.add(decision.afterMentions());
    }
  }

  List<Placements.Step> steps(int correction) {
    return byCorrection.get(correction).sorted().mapToObj(row -> step((long) row * WIDTH)).toList();
  }

  @SuppressWarnings("EnumOrdinal") // never stored
  private Placements.Step step(long at) {
    int mention = IntPair.high(rows.get(at));
    int from = IntPair.high(rows.get(at + 1));
    return new Placements.Step(
        mention,
        Reason.values()[IntPair.low(rows.get(at))],
        from,
        IntPair.low(rows.get(at + 1)),
        answers.read(rows.get(at + 2), mention, from),
        (int) rows.get(at + 3));
  }
}
