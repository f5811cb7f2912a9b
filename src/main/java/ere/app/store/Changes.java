package ere.app.store;

import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.mention.Triad;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What one transaction adds to the store. */
public final class Changes {
  public final List<StoredSchema> schemas = new ArrayList<>();
  public final List<ModelVersion> models = new ArrayList<>();
  public final List<NewMention> mentions = new ArrayList<>();
  public final List<Decision> decisions = new ArrayList<>();

  /** Triads of taken-over mentions, seen for the first time. */
  public final Map<Integer, Triad> triads = new LinkedHashMap<>();

  /** Digests of the requests whose hints were applied. */
  public final List<Long> hintedRequests = new ArrayList<>();

  public final List<Tombstone> tombstones = new ArrayList<>();
  public final List<HistoryEntry> history = new ArrayList<>();

  /** Replace those kept before. See {@link Store#keptAnswers}. */
  public final List<KeptAnswer> keptAnswers = new ArrayList<>();

  /** Facts that a long job commits with its work, such as its progress. */
  public final Map<String, String> notes = new LinkedHashMap<>();

  /** The message reads {@code <why>: <what>; SETTING=value}, the same on a retry. */
  public record HistoryEntry(String author, String message) {}

  /** {@code decisions} is how many had been made once the request was decided. */
  public record KeptAnswer(
      String queue, long position, List<Candidate> candidates, int decisions) {}

  public boolean isEmpty() {
    return Stream.of(
            schemas,
            hintedRequests,
            tombstones,
            models,
            mentions,
            decisions,
            triads.keySet(),
            history,
            keptAnswers,
            notes.keySet())
        .allMatch(Collection::isEmpty);
  }
}
