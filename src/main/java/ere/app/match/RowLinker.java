package ere.app.match;

import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Row;
import ere.domain.mention.Mention;
import ere.domain.mention.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks a register about each row of a file, and gives the answers in the file's order. Two batches
 * are under way at once, so that one is scored while the other's names are looked up.
 */
public final class RowLinker {
  /** A batch's names cost one scan of the store, so batches are as large as the heap allows. */
  private static final int BATCH_CANDIDATES = 25_000;

  private static final int BATCH_WEIGHT = 12 << 20;

  /** A worker takes only so much from one command. */
  private static final int BATCH_CHARACTERS = 3 << 20;

  private static final int AT_ONCE = 2;

  /**
   * @param answer null for a row with a {@link Row#problem}
   */
  public record Linked(Row row, @Nullable Answer answer) {}

  private record Batch(List<Row> rows, List<Map<String, List<String>>> questions) {}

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
    ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    Deque<CompletableFuture<List<Linked>>> asked = new ArrayDeque<>();
    try (Cursor<MentionRow> rows = file.rows()) {
      for (boolean more = true; more || !asked.isEmpty(); ) {
        Batch batch = more ? next(rows, BATCH_CANDIDATES / Math.max(1, top)) : null;
        file.requireUnchanged();
        more = batch != null;
        if (batch != null) {
          asked.add(CompletableFuture.supplyAsync(() -> ask(batch, register), threads));
        }
        if (asked.size() > (more ? AT_ONCE : 0)) {
          asked.remove().join().forEach(results);
        }
      }
    } finally {
      // No question may be under way when the caller closes the register.
      asked.forEach(batch -> batch.exceptionally(failure -> List.of()).join());
      threads.shutdown();
    }
  }

  private static @Nullable Batch next(Cursor<MentionRow> rows, int most) {
    Batch batch = new Batch(new ArrayList<>(), new ArrayList<>());
    long weight = 0;
    long characters = 0;
    for (MentionRow row;
        batch.rows().size() < most
            && weight < BATCH_WEIGHT
            && characters < BATCH_CHARACTERS
            && (row = rows.next()) != null; ) {
      batch.rows().add(row.row());
      weight += row.row().weight();
      Mention mention = row.mention();
      if (mention != null) {
        batch.questions().add(question(mention.values()));
        characters += mention.values().characters();
      }
    }
    return batch.rows().isEmpty() ? null : batch;
  }

  /** Gaps are kept, since the parts of an address line up by position. */
  private static Map<String, List<String>> question(Values values) {
    Map<String, List<String>> fields = new HashMap<>();
    for (String field : values.fields()) {
      fields.put(
          field, values.raw(field).stream().map(text -> Objects.toString(text, "")).toList());
    }
    return fields;
  }

  private static List<Linked> ask(
      Batch batch, Function<List<Map<String, List<String>>>, List<Answer>> register) {
    // A ledger names the same supplier again and again.
    Map<Map<String, List<String>>, Integer> distinct = new LinkedHashMap<>();
    Iterator<Integer> places =
        batch.questions().stream()
            .map(question -> distinct.computeIfAbsent(question, unused -> distinct.size()))
            .toList()
            .iterator();
    List<Answer> answers = register.apply(List.copyOf(distinct.keySet()));
    List<Linked> linked = new ArrayList<>(batch.rows().size());
    for (Row row : batch.rows()) {
      linked.add(new Linked(row, row.problem() == null ? answers.get(places.next()) : null));
    }
    return linked;
  }
}
