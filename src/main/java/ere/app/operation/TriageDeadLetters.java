package ere.app.operation;

import ere.app.queue.DeadLetters;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists, requeues or drops dead letters. It needs the queue, and no store.
 *
 * @param requestIds the letters to act on; all if there are none
 */
public record TriageDeadLetters(DeadLetters.Fate fate, Set<String> requestIds) {
  /** {@code missing} holds the ids that no letter has. */
  public record TriagedLetters(List<DeadLetters.Letter> letters, Set<String> missing) {}

  public TriagedLetters run(DeadLetters deadLetters) {
    TriagedLetters result = new TriagedLetters(new ArrayList<>(), new LinkedHashSet<>(requestIds));
    deadLetters.triage(
        letter -> {
          if (!requestIds.isEmpty() && !requestIds.contains(letter.requestId())) {
            return DeadLetters.Fate.KEEP;
          }
          result.letters().add(letter);
          result.missing().remove(letter.requestId());
          return fate;
        });
    return result;
  }
}
