package ere.app.operation;

import ere.app.queue.DeadLetters;
import ere.app.queue.RequestQueue;
import ere.domain.mention.MentionId;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What an erasure leaves to do in the queue: marking the requests that wait there, and dropping
 * dead letters.
 */
public record ForgetInQueue(Set<MentionId> ids, Forget.Erasure inStore) {
  /**
   * @param erased the mention of each dead letter that was dropped
   * @param unreadable the request ids of letters that do not say whose they are
   */
  public record DroppedLetters(List<MentionId> erased, List<String> unreadable) {}

  public DroppedLetters run(RequestQueue queue, DeadLetters deadLetters) {
    // A worker does this too, but perhaps only after the client has sent the mention anew.
    queue.noteErasure(
        inStore.storeId(), Instant.EPOCH.plus(inStore.endedAtMicros(), ChronoUnit.MICROS), true);
    DroppedLetters result = new DroppedLetters(new ArrayList<>(), new ArrayList<>());
    deadLetters.triage(
        letter -> {
          MentionId mention = letter.mention();
          if (mention == null) {
            result.unreadable().add(letter.requestId());
          } else if (ids.contains(mention)) {
            result.erased().add(mention);
            return DeadLetters.Fate.DROP;
          }
          return DeadLetters.Fate.KEEP;
        });
    return result;
  }
}
