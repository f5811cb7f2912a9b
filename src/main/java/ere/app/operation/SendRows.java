package ere.app.operation;

import ere.app.table.MentionRows;
import ere.app.table.MovedMentions;
import ere.app.table.QueueClient;
import ere.app.table.RowResult;
import ere.app.table.RowSender;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Has a worker resolve a file's rows through its queue, with a result for each in their order.
 *
 * @param patience how long to wait for the next answer
 */
public record SendRows(MentionRows file, Duration patience, MovedMentions moved) {
  public void run(QueueClient client, Consumer<RowResult> results) {
    new RowSender(client, patience, moved).send(file, results);
  }
}
