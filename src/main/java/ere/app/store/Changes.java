package ere.app.store;

import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Statement;
import ere.domain.mention.Triad;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one transaction adds to the store. */
public final class Changes {
  public final List<StoredSchema> schemas = new ArrayList<>();
  public final List<ModelVersion> models = new ArrayList<>();
  public final List<NewMention> mentions = new ArrayList<>();
  public final List<Decision> decisions = new ArrayList<>();

  public final List<Statement> statements = new ArrayList<>();
  public final List<Delivery> deliveries = new ArrayList<>();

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
  public record HistoryEntry(String author, String message) {
    private static final int ROWS_RECORDED = 20;

    /** It names row numbers, since the history outlives an erasure. */
    public static String rows(Collection<Integer> mentions) {
      return mentions.stream()
          .limit(ROWS_RECORDED)
          .map(String::valueOf)
          .collect(Collectors.joining(",", "ROWS=", mentions.size() > ROWS_RECORDED ? ",..." : ""));
    }

    public static HistoryEntry ofMentions(
        String author, String verb, Collection<Integer> mentions) {
      return new HistoryEntry(
          author,
          "asked by an operator: %s %d %s; %s"
              .formatted(
                  verb,
                  mentions.size(),
                  mentions.size() == 1 ? "mention" : "mentions",
                  rows(mentions)));
    }
  }

  /** The request made the decisions after {@code before}, up to {@code decisions}. */
  public record KeptAnswer(
      String queue, long position, List<Candidate> candidates, int before, int decisions) {}

  public boolean isEmpty() {
    return Stream.of(
            schemas,
            hintedRequests,
            tombstones,
            models,
            mentions,
            decisions,
            statements,
            deliveries,
            triads.keySet(),
            history,
            keptAnswers,
            notes.keySet())
        .allMatch(Collection::isEmpty);
  }
}
