package ere.app.match;

import ere.app.Flow;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Row;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks a register about each row of a file, and gives the answers in the file's order. Reading,
 * asking and writing each have a thread.
 */
public final class RowLinker {
  /** A batch's names cost one scan of the store, so batches are as large as the heap allows. */
  private static final int BATCH_CANDIDATES = 25_000;

  private static final int BATCH_ROW_BYTES = 8 << 20;

  /** A worker takes only so much from one command. */
  private static final int BATCH_QUESTION_BYTES = 4 << 20;

  /**
   * @param question the values that were asked about, if there is an answer
   * @param answer null for a row with a {@link Row#problem}
   */
  public record Linked(Row row, Supplier<Values> question, @Nullable Answer answer) {}

  private record Asked(RowBatch batch, List<Answer> answers) {}

  private RowLinker() {}

  /**
   * @param top how many candidates an answer may have
   * @param register answers questions in their order, on any thread
   */
  public static void run(
      MentionRows file,
      int top,
      Function<List<Map<String, List<String>>>, List<Answer>> register,
      Consumer<Linked> results) {
    Flow<RowBatch> batches =
        action -> {
          try (Cursor<MentionRow> rows = file.rows()) {
            for (RowBatch batch;
                (batch = next(rows, BATCH_CANDIDATES / Math.max(1, top))) != null; ) {
              file.requireUnchanged();
              action.accept(batch);
            }
          }
          file.requireUnchanged();
        };
    batches
        .ahead()
        .map(batch -> new Asked(batch, register.apply(batch.questions())))
        .ahead()
        .forEach(asked -> asked.batch().answer(asked.answers(), results));
  }

  private static @Nullable RowBatch next(Cursor<MentionRow> rows, int most) {
    RowBatch batch = new RowBatch();
    for (MentionRow row;
        batch.size() < most
            && batch.rowBytes() < BATCH_ROW_BYTES
            && batch.questionBytes() < BATCH_QUESTION_BYTES
            && (row = rows.next()) != null; ) {
      batch.add(row);
    }
    return batch.size() == 0 ? null : batch;
  }
}
