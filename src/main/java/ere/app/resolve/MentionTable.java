package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.mention.MentionId;
import ere.domain.text.IntPair;
import ere.domain.text.Longs;
import org.jspecify.annotations.Nullable;

/** Which mentions are stored: what the guard needs to tell new from repeated from conflicting. */
final class MentionTable {
  private static final int DIGEST = 4;
  private static final int SHAPE_AND_TRIAD = 5;
  private static final int WIDTH = 6;
  private static final MentionId ERASED = new MentionId(0, 0, 0, 0);

  private final LongList rows;
  private final LongMap byId;

  MentionTable(OffHeapTables tables) {
    rows = tables.newList();
    byId = tables.newMap();
  }

  int count() {
    return (int) (rows.size() / WIDTH);
  }

  /** Returns its number. An erased mention keeps its number and has no id. */
  int add(@Nullable MentionId id, int shape, long digest, int triadLengths) {
    int number = count();
    if (id != null) {
      byId.put(keyOf(id), number + 1L);
    }
    MentionId words = id == null ? ERASED : id;
    rows.add(words.first());
    rows.add(words.second());
    rows.add(words.third());
    rows.add(words.fourth());
    rows.add(digest);
    rows.add(IntPair.of(shape, triadLengths));
    return number;
  }

  void prefetch(Longs firstWords) {
    firstWords.lendTo(byId::prefetch);
  }

  /** The number of the mention with this id, or -1. */
  int find(MentionId id) {
    return (int) byId.get(keyOf(id)) - 1;
  }

  /** The id's first word, or the next free key should another id have that. */
  private long keyOf(MentionId id) {
    long key = id.first();
    for (long found; (found = byId.get(key)) != 0 && !id((int) found - 1).equals(id); ) {
      key++;
    }
    return key;
  }

  MentionId id(int mention) {
    long row = at(mention, 0);
    return new MentionId(rows.get(row), rows.get(row + 1), rows.get(row + 2), rows.get(row + 3));
  }

  boolean isErased(int mention) {
    return id(mention).equals(ERASED);
  }

  long digest(int mention) {
    return rows.get(at(mention, DIGEST));
  }

  int shape(int mention) {
    return IntPair.high(rows.get(at(mention, SHAPE_AND_TRIAD)));
  }

  /** 0 if the triad is not known. */
  int triadLengths(int mention) {
    return IntPair.low(rows.get(at(mention, SHAPE_AND_TRIAD)));
  }

  void learnTriad(int mention, int lengths) {
    rows.set(at(mention, SHAPE_AND_TRIAD), IntPair.of(shape(mention), lengths));
  }

  private static long at(int mention, int column) {
    return (long) mention * WIDTH + column;
  }
}
