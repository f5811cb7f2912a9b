package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placements;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import java.util.List;

/** What each of the operators' corrections did, so that it can be undone. */
final class CorrectionTrail {
  private static final int WIDTH = 4;

  private final Answers answers;
  private final LongList rows;
  private final KeyedLists byCorrection;

  /** For a mention that has replaced another, one more than the first number of its row. */
  private final LongMap firstNumbers;

  /** The other way: for such a first number, one more than the row's number now. */
  private final LongMap presentNumbers;

  CorrectionTrail(OffHeapTables tables, Answers answers) {
    this.answers = answers;
    rows = tables.newList();
    byCorrection = new KeyedLists(tables);
    firstNumbers = tables.newMap();
    presentNumbers = tables.newMap();
  }

  /** Before the mention's answer is replaced. */
  @SuppressWarnings("EnumOrdinal") // never stored
  void note(Decision decision, int from, int to) {
    if (decision.reason() == Reason.REPLACED) {
      int first = firstNumber(decision.mention());
      firstNumbers.put(Hashes.mix(decision.other() + 1L), first + 1L);
      presentNumbers.put(Hashes.mix(first + 1L), decision.other() + 1L);
    } else if (decision.correction() > 0 && decision.reason() != Reason.UNDONE) {
      byCorrection.add(decision.correction(), (int) (rows.size() / WIDTH));
      rows.add(IntPair.of(decision.mention(), decision.reason().ordinal()));
      rows.add(IntPair.of(from, to));
      rows.add(answers.address(decision.mention()));
      rows.add(IntPair.of(decision.other(), decision.afterMentions()));
    }
  }

  int firstNumber(int mention) {
    return lookUp(mention, firstNumbers);
  }

  int presentNumber(int mention) {
    return lookUp(firstNumber(mention), presentNumbers);
  }

  private static int lookUp(int mention, LongMap numbers) {
    long found = numbers.get(Hashes.mix(mention + 1L));
    return found == 0 ? mention : (int) found - 1;
  }

  List<Placements.Step> steps(int correction) {
    return byCorrection.get(correction).sorted().mapToObj(row -> step((long) row * WIDTH)).toList();
  }

  @SuppressWarnings("EnumOrdinal") // never stored
  private Placements.Step step(long at) {
    int mention = presentNumber(IntPair.high(rows.get(at)));
    int from = IntPair.high(rows.get(at + 1));
    return new Placements.Step(
        mention,
        Reason.values()[IntPair.low(rows.get(at))],
        from,
        IntPair.low(rows.get(at + 1)),
        answers.read(rows.get(at + 2), mention, from),
        presentNumber(IntPair.high(rows.get(at + 3))),
        IntPair.low(rows.get(at + 3)));
  }
}
