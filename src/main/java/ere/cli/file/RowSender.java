package ere.cli.file;

import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisSettings;
import ere.adapter.redis.Sender;
import ere.adapter.wire.ClientMessages;
import ere.adapter.wire.ClientMessages.Answer;
import ere.app.diagnostics.Time;
import ere.app.queue.QueueFault;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Row;
import ere.app.table.RowResult;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Sends a file's rows as requests, a bounded number at a time, and gives their answers in order.
 */
final class RowSender {
  private static final int MAX_ROWS = 4_000;
  private static final long MAX_WEIGHT = 8 << 20;
  private static final Duration POLL = Duration.ofMillis(3);

  private final Sender sender;
  private final TurtleWriter turtle;
  private final RedisSettings redis;
  private final Duration patience;

  /** Rows that are read and not yet handed on. The first is number {@link #handedOn}. */
  private final Deque<MentionRow> waiting = new ArrayDeque<>();

  private final Map<String, Answer> answers = new HashMap<>();
  private long handedOn;
  private long weight;

  RowSender(RedisLink link, RdfMapping mapping, Duration patience) {
    this.sender = new Sender(link);
    this.turtle = new TurtleWriter(mapping);
    this.redis = link.settings();
    this.patience = patience;
  }

  void send(MentionRows file, Consumer<RowResult> results) {
    try (Cursor<MentionRow> rows = file.rows()) {
      long deadline = 0;
      for (boolean advanced = true; fill(rows); advanced = handOn(results)) {
        if (advanced) {
          deadline = System.nanoTime() + patience.toNanos();
        } else if (System.nanoTime() - deadline > 0) {
          throw new QueueFault(
              "No answer for line %d came within %d s on %s at %s. Either no worker serves %s, it has a long backlog (raise --timeout), or another client took the answer. Requests that were sent stay queued, and sending the file again is safe."
                  .formatted(
                      waiting.getFirst().line(),
                      patience.toSeconds(),
                      redis.responseQueue(),
                      redis,
                      redis.requestQueue()));
        } else {
          Time.SYSTEM.sleep(POLL);
        }
        for (byte[] message : sender.take()) {
          Answer response = ClientMessages.answer(message);
          answers.put(response.requestId(), response);
        }
      }
    }
  }

  /** Returns whether any row waits. */
  private boolean fill(Cursor<MentionRow> rows) {
    List<byte[]> requests = new ArrayList<>();
    for (MentionRow row;
        waiting.size() < MAX_ROWS && weight < MAX_WEIGHT && (row = rows.next()) != null; ) {
      Mention mention = row.mention();
      if (mention != null) {
        requests.add(
            ClientMessages.request(
                sender.token() + (handedOn + waiting.size()),
                mention.triad(),
                turtle.write(mention.type(), mention.values()),
                TurtleWriter.CONTENT_TYPE,
                Hints.NONE,
                Instant.now()));
      }
      waiting.addLast(row);
      weight += row.row().weight();
    }
    sender.push(requests);
    return !waiting.isEmpty();
  }

  /** Returns whether there was anything to hand on. */
  private boolean handOn(Consumer<RowResult> results) {
    long before = handedOn;
    while (!waiting.isEmpty()) {
      Answer answer = answers.remove(sender.token() + handedOn);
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

  private static RowResult result(Row row, Answer answer) {
    return answer.error() != null
        ? RowResult.refused(row, answer.error())
        : new RowResult(row, answer.candidates(), false);
  }
}
