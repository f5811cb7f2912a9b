package ere.adapter.file.columns;

import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import ere.domain.text.Tokens;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines that are totals if some row has the name that they speak of. */
final class AwaitedNames {
  private static final int START_LETTERS = 6;

  /** By the hash of a {@link TotalLabel#subject}. */
  private final Map<Long, Longs> lines = new HashMap<>();

  /** Hashes of the start of each subject's longest word. A name without one need not be read. */
  private final BitSet starts = new BitSet();

  void add(String subject, long line) {
    lines.computeIfAbsent(Hashes.of(subject), first -> new Longs(1)).add(line);
    String longest =
        Collections.max(List.of(subject.split(" ", -1)), Comparator.comparingInt(String::length));
    starts.set(longest.chars().limit(START_LETTERS).reduce(0, TotalLabel::hash));
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  /** The lines that have waited for this name. */
  long[] take(String name) {
    Longs found =
        holdsAStart(Tokens.of(name).joined(""))
            ? lines.remove(Hashes.of(TotalLabel.subjectFor(name)))
            : null;
    return found == null ? new long[0] : found.toArray();
  }

  private boolean holdsAStart(String letters) {
    for (int from = 0; from < letters.length(); from++) {
      int hash = 0;
      for (int at = from; at < Math.min(letters.length(), from + START_LETTERS); at++) {
        hash = TotalLabel.hash(hash, letters.charAt(at));
        if (starts.get(hash)) {
          return true;
        }
      }
    }
    // A subject may have no words.
    return starts.get(0);
  }
}
