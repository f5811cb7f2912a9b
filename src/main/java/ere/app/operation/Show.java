package ere.app.operation;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.store.ModelVersion;
import ere.app.store.Provenance;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Link;
import ere.domain.cluster.Placements;
import ere.domain.compare.Model;
import ere.domain.match.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A cluster's members, and why each is there. It changes nothing.
 *
 * @param cluster its id, present or retired, or any of its mentions: see {@link FindMentions}
 * @param limit the most members to give
 */
public record Show(String cluster, int limit) implements Operation.Single<Show.Membership> {
  private static final int MAX_LIMIT = 10_000;

  public record Member(MentionDetails mention, double confidence, String why) {}

  /**
   * @param members the oldest first
   */
  public record Membership(String clusterId, int size, List<Member> members) {}

  private record Seen(
      String id, int size, Map<Integer, Double> confidences, List<ModelVersion> models) {}

  @Override
  public Membership run(Workspace workspace) {
    if (limit < 1 || limit > MAX_LIMIT) {
      throw new InvalidInputException("--limit must be from 1 to %d.".formatted(MAX_LIMIT));
    }
    FindMentions.MentionIds found = new FindMentions(List.of(cluster)).run(workspace);
    Seen seen =
        workspace.withResolver(
            resolver -> see(FindMentions.cluster(cluster, found, resolver), resolver));
    Map<Integer, Provenance> provenances =
        workspace.read(reader -> reader.provenances(seen.confidences().keySet()));
    Set<Integer> named = new TreeSet<>(provenances.keySet());
    provenances
        .values()
        .forEach(provenance -> named.addAll(PlacementHistory.mentionsIn(provenance)));
    Map<Integer, MentionDetails> shown = MentionDetails.all(named, workspace);
    PlacementHistory history = new PlacementHistory(shown);
    Map<Integer, String> reasons = reasons(provenances, seen.models(), workspace);
    List<Member> members = new ArrayList<>();
    seen.confidences()
        .forEach(
            (mention, confidence) -> {
              MentionDetails member = shown.get(mention);
              Provenance provenance = provenances.get(mention);
              if (member != null && provenance != null) {
                members.add(
                    new Member(
                        member,
                        confidence,
                        history.of(provenance, reasons.getOrDefault(mention, ""), confidence)));
              }
            });
    return new Membership(seen.id(), seen.size(), members);
  }

  /** For each member that joined by a link. */
  private static Map<Integer, String> reasons(
      Map<Integer, Provenance> provenances, List<ModelVersion> models, Workspace workspace) {
    List<Integer> members = List.copyOf(provenances.keySet());
    Map<Integer, String> reasons = new HashMap<>();
    workspace.through(
        members.size(),
        (resolver, some) ->
            some.forAMoment(
                i -> {
                  int member = members.get(i);
                  Provenance came = requireNonNull(provenances.get(member));
                  Link link = came.joinedBy();
                  Inspector inspector = new Inspector(resolver);
                  if (link != null
                      && came.model() >= 0
                      && inspector.hasProfile(member)
                      && inspector.hasProfile(link.other())) {
                    Model model = models.get(came.model()).model();
                    reasons.put(member, Reason.text(inspector.reasons(member, link, model)));
                  }
                }));
    return reasons;
  }

  private Seen see(int number, Resolver resolver) {
    Placements placements = resolver.placements();
    Clusters clusters = placements.clusters();
    Map<Integer, Double> confidences = new LinkedHashMap<>();
    Arrays.stream(clusters.members(number))
        .limit(limit)
        .forEach(member -> confidences.put(member, placements.placement(member).confidence()));
    return new Seen(
        resolver.id(clusters.founder(number)).toString(),
        clusters.size(number),
        confidences,
        resolver.store().models());
  }
}
