package ere.app.table;

import ere.app.Time;
import ere.app.queue.QueueFault;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Sends a file's rows as requests, a bounded number at a time, and gives their answers in order.
 */
public final class RowSender {
  private static final int MAX_ROWS = 4_000;
  private static final long MAX_WEIGHT = 8 << 20;
  private static final Duration POLL = Duration.ofMillis(3);

  private final QueueClient client;
  private final Duration patience;
  private final MovedMentions moved;

  /** Rows that are read and not yet handed on. The first is number {@link #handedOn}. */
  private final Deque<MentionRow> waiting = new ArrayDeque<>();

  private final Map<Long, QueueClient.Reply> answers = new HashMap<>();
  private long handedOn;
  private long weight;

  public RowSender(QueueClient client, Duration patience, MovedMentions moved) {
    this.moved = moved;
    this.client = client;
    this.patience = patience;
  }

  public void send(MentionRows file, Consumer<RowResult> results) {
    try (Cursor<MentionRow> rows = file.rows()) {
      long deadline = 0;
      for (boolean advanced = true; fill(rows); advanced = handOn(results)) {
        if (advanced) {
          deadline = System.nanoTime() + patience.toNanos();
        } else if (System.nanoTime() - deadline > 0) {
          throw new QueueFault(
              "No answer for line %d came within %d s through %s. Either no worker serves that queue, it has a long backlog (raise --timeout), or another client took the answer. Requests that were sent stay queued, and sending the file again is safe."
                  .formatted(waiting.getFirst().line(), patience.toSeconds(), client.route()));
        } else {
          Time.SYSTEM.sleep(POLL);
        }
        client.receive().forEach(this::take);
      }
    }
  }

  private void take(QueueClient.Reply reply) {
    MentionId mention = reply.mention();
    if (reply.number() != QueueClient.NOTIFICATION) {
      answers.put(reply.number(), reply);
      if (mention != null) {
        moved.answered(mention, reply.candidates().get(0));
      }
    } else if (mention != null) {
      moved.moved(mention, reply.candidates().get(0));
    }
  }

  /** Returns whether any row waits. */
  private boolean fill(Cursor<MentionRow> rows) {
    SortedMap<Long, Mention> requests = new TreeMap<>();
    for (MentionRow row;
        waiting.size() < MAX_ROWS && weight < MAX_WEIGHT && (row = rows.next()) != null; ) {
      Mention mention = row.mention();
      if (mention != null) {
        requests.put(handedOn + waiting.size(), mention);
      }
      waiting.addLast(row);
      weight += row.row().weight();
    }
    client.send(requests);
    return !waiting.isEmpty();
  }

  /** Returns whether there was anything to hand on. */
  private boolean handOn(Consumer<RowResult> results) {
    long before = handedOn;
    while (!waiting.isEmpty()) {
      QueueClient.Reply answer = answers.remove(handedOn);
      if (answer == null && waiting.getFirst().mention() != null) {
        break;
      }
      Row row = waiting.removeFirst().row();
      weight -= row.weight();
      handedOn++;
      results.accept(answer == null ? RowResult.of(row) : result(row, answer));
    }
    return handedOn > before;
  }

  private static RowResult result(Row row, QueueClient.Reply answer) {
    return answer.error() != null
        ? RowResult.refused(row, answer.error())
        : new RowResult(row, answer.mention(), answer.candidates());
  }
}
