package ere.app.table;

import ere.app.resolve.Loading;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.Changes;
import ere.domain.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads a planned file into a store, from wherever an earlier run stopped. */
public final class Backfill {
  private static final Logger LOG = LoggerFactory.getLogger(Backfill.class);

  private final Journal journal;
  private final String location;
  private final Plan plan;
  private final Loading loading;
  private RowCounts done;

  /**
   * Takes the stored plan for these rows if there is one, else the fresh one.
   *
   * @param location where the file is, by which a change to it is noticed
   * @param acceptChange whether to give up an unfinished plan for other rows from there
   * @param loading a run that updates or restores rows starts over once it has finished, since the
   *     store may have changed
   */
  public Backfill(
      Plan fresh, String location, Journal journal, boolean acceptChange, Loading loading) {
    this.journal = journal;
    this.location = location;
    this.loading = loading;
    boolean update = loading.update() || loading.restore();
    String digest = update ? fresh.digest() + "-update" : fresh.digest();
    this.plan = journal.plan(digest).orElse(new Plan(digest, fresh.chunks()));
    this.done =
        update && journal.progress(plan).rows() == plan.rows()
            ? RowCounts.NONE
            : journal.progress(plan);
    Plan unfinished = journal.unfinished(location).orElse(plan);
    if (!acceptChange && !unfinished.digest().equals(plan.digest())) {
      throw new InvalidInputException(
          "%s, or an option for reading it, has changed since its backfill stopped after %d of %d rows. Restore it to resume, or give --replan to load it as it is now: the rows already loaded stay."
              .formatted(location, journal.progress(unfinished).rows(), unfinished.rows()));
    }
    LOG.debug(
        "{} of {} chunks are finished, and {} rows",
        plan.chunksWithin(done.rows()),
        plan.chunks().size(),
        done.rows());
  }

  public Plan plan() {
    return plan;
  }

  /** Earlier runs included. */
  public RowCounts done() {
    return done;
  }

  public boolean isFinished() {
    return done.rows() == plan.rows();
  }

  /**
   * @param observer hears of a row before its commit, so that no kill keeps a bad one from view
   */
  public void run(MentionRows file, Resolver resolver, Consumer<RowResult> observer) {
    try (Transaction transaction = resolver.begin(List.of())) {
      journal.begin(plan, location, transaction.changes());
      transaction.commit();
    }
    long[] ends = plan.chunks().stream().mapToLong(Plan.Chunk::endRow).toArray();
    new RowResolver(
            resolver,
            loading,
            new MovedMentions(),
            new RowResolver.Listener() {
              private long chunkBegan = System.nanoTime();

              @Override
              public void resolved(RowResult result) {
                done = done.plus(result);
                observer.accept(result);
              }

              @Override
              public void committing(Changes changes) {
                Journal.advance(plan, done, changes);
                int chunk = Arrays.binarySearch(ends, done.rows());
                if (chunk >= 0) {
                  long now = System.nanoTime();
                  LOG.debug(
                      "Chunk {} of {} took {} ms",
                      chunk + 1,
                      ends.length,
                      (now - chunkBegan) / 1_000_000);
                  chunkBegan = now;
                }
              }

              @Override
              public boolean endsAt(long rows) {
                return Arrays.binarySearch(ends, rows) >= 0;
              }
            })
        .run(file, done.rows());
  }
}
