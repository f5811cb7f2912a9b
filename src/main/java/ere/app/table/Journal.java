package ere.app.table;

import ere.app.store.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Backfills' plans and progress, as the store's notes. Progress commits with the rows it counts.
 *
 * @param notes the latest value of each key, from the oldest to the newest
 */
public record Journal(Map<String, String> notes) {
  /** Of the notes' keys, which go on with a plan's digest and one of the endings below. */
  public static final String PREFIX = "backfill.";

  private static final String FILE = ".file";
  private static final String CHUNKS = ".chunks";
  private static final String PROGRESS = ".progress";

  /** The stored plan for these very rows, wherever their file was then. */
  public Optional<Plan> plan(String digest) {
    return Optional.ofNullable(notes.get(PREFIX + digest + CHUNKS))
        .map(stored -> new Plan(digest, chunks(stored)));
  }

  public RowCounts progress(Plan plan) {
    long[] counts = numbers(notes.getOrDefault(PREFIX + plan.digest() + PROGRESS, "0 0 0 0"));
    return new RowCounts(
        counts[0], counts[1], counts[2], counts[3], counts.length > 4 ? counts[4] : 0);
  }

  /** The plan last worked on from this file, if rows of it are left. */
  public Optional<Plan> unfinished(String file) {
    return notes.entrySet().stream()
        .filter(note -> note.getKey().endsWith(FILE) && note.getValue().equals(file))
        .map(Map.Entry::getKey)
        .reduce((earlier, later) -> later)
        .flatMap(key -> plan(key.substring(PREFIX.length(), key.length() - FILE.length())))
        .filter(plan -> progress(plan).rows() < plan.rows());
  }

  /** Notes what a run is about to do, unless that is known already. */
  void begin(Plan plan, String file, Changes changes) {
    if (!unfinished(file).equals(Optional.of(plan))) {
      changes.notes.put(PREFIX + plan.digest() + FILE, file);
    }
    if (plan(plan.digest()).isEmpty()) {
      changes.notes.put(
          PREFIX + plan.digest() + CHUNKS,
          plan.chunks().stream()
              .map(chunk -> chunk.rows() + " " + chunk.bytes())
              .collect(Collectors.joining("\n")));
    }
  }

  static void advance(Plan plan, RowCounts done, Changes changes) {
    changes.notes.put(
        PREFIX + plan.digest() + PROGRESS,
        done.founded()
            + " "
            + done.joined()
            + " "
            + done.repeats()
            + " "
            + done.bad()
            + " "
            + done.withPlaceholder());
  }

  private static List<Plan.Chunk> chunks(String stored) {
    List<Plan.Chunk> chunks = new ArrayList<>();
    long firstRow = 0;
    for (long[] chunk : stored.lines().map(Journal::numbers).toList()) {
      chunks.add(new Plan.Chunk(firstRow, chunk[0], chunk[1]));
      firstRow += chunk[0];
    }
    return chunks;
  }

  private static long[] numbers(String text) {
    return Stream.of(text.split(" ", -1)).mapToLong(Long::parseLong).toArray();
  }
}
