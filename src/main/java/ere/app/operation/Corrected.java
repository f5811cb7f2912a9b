package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.Changes;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an operator's correction did.
 *
 * @param correction its number, by which it is undone; 0 if there was nothing to do
 * @param notified how many mentions the client is told of
 * @param held how many an undo left where they are, since a curator has decided so
 * @param clusters where the mentions that it was about are now
 */
public record Corrected(int correction, int notified, int held, List<Cluster> clusters) {
  private static final int CLUSTERS_SHOWN = 20;

  /** With the name of one of its members. */
  public record Cluster(String id, int size, String name) {}

  /** What a correction is to do, once the mentions are looked up. */
  interface Work {
    /** Returns the mentions that it was about. */
    Collection<Integer> in(Resolver resolver, Transaction transaction, int correction);
  }

  /** Commits the work as the next correction, with a line of history. */
  static Corrected commit(Workspace workspace, String author, String verb, Work work) {
    record Done(int correction, int notified, Map<Integer, Cluster> bySpeaker) {}
    Done done =
        workspace.withResolver(
            resolver -> {
              try (Transaction transaction = resolver.begin(List.of())) {
                Collection<Integer> mentions =
                    work.in(
                        resolver,
                        transaction,
                        resolver.placements().statements().correctionCount() + 1);
                List<Decision> decisions = transaction.changes().decisions;
                List<Statement> said = transaction.changes().statements;
                int correction = said.isEmpty() ? 0 : said.get(0).correction();
                List<Integer> splitOff =
                    decisions.stream()
                        .filter(one -> one.reason() == Decision.Reason.SPLIT)
                        .map(Decision::mention)
                        .sorted()
                        .toList();
                if (correction > 0) {
                  transaction
                      .changes()
                      .history
                      .add(
                          new Changes.HistoryEntry(
                              author,
                              "asked by an operator: %s; CORRECTION=%d %s"
                                  .formatted(
                                      verb,
                                      correction,
                                      Changes.HistoryEntry.rows(
                                          splitOff.isEmpty() ? mentions : splitOff))));
                }
                transaction.commit();
                return new Done(correction, notified(decisions), homes(mentions, resolver));
              }
            });
    Map<Integer, MentionDetails> speakers =
        MentionDetails.all(done.bySpeaker().keySet(), workspace);
    List<Cluster> named = new ArrayList<>();
    done.bySpeaker()
        .forEach(
            (speaker, cluster) -> {
              MentionDetails shown = speakers.get(speaker);
              named.add(
                  new Cluster(cluster.id(), cluster.size(), shown == null ? "" : shown.name()));
            });
    return new Corrected(done.correction(), done.notified(), 0, named);
  }

  Corrected holding(int mentions) {
    return new Corrected(correction, notified, mentions, clusters);
  }

  private static int notified(List<Decision> decisions) {
    return (int)
        decisions.stream()
            .filter(one -> one.reason().isNotified())
            .mapToInt(Decision::mention)
            .distinct()
            .count();
  }

  private static Map<Integer, Cluster> homes(Collection<Integer> mentions, Resolver resolver) {
    Clusters clusters = resolver.placements().clusters();
    Map<Integer, Cluster> homes = new LinkedHashMap<>();
    mentions.stream()
        .filter(resolver::holds)
        .map(clusters::of)
        .distinct()
        .limit(CLUSTERS_SHOWN)
        .forEach(
            cluster ->
                homes.put(
                    clusters.speaker(cluster),
                    new Cluster(
                        resolver.id(clusters.founder(cluster)).toString(),
                        clusters.size(cluster),
                        "")));
    return homes;
  }

  /** The one entity type of some mentions. */
  static String typeOf(Collection<Integer> mentions, Resolver resolver) {
    List<String> types = mentions.stream().map(resolver.placements()::typeOf).distinct().toList();
    if (types.size() != 1) {
      throw new InvalidInputException(
          types.isEmpty()
              ? "Name at least one mention."
              : "These are of the types %s, which never share a cluster."
                  .formatted(String.join(" and ", types)));
    }
    return types.get(0);
  }
}
