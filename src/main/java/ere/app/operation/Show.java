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
import java.util.stream.Stream;

/**
 * A cluster's members, and why each is there. It changes nothing.
 *
 * @param cluster its id, present or retired, or any of its mentions: see {@link FindMentions}
 * @param limit the most members, and the most groups, to give
 */
public record Show(String cluster, int limit) implements Operation.Single<Show.Membership> {
  private static final int MAX_LIMIT = 10_000;
  private static final int NAMED_IN_A_GROUP = 6;

  public record Member(MentionDetails mention, double confidence, String why) {}

  /**
   * The members whose values are written the same.
   *
   * @param first the oldest
   * @param others what to type for the next few
   */
  public record Group(Member first, int size, List<String> others) {}

  /** Both lists have the oldest first. */
  public record Membership(String clusterId, int size, List<Member> members, List<Group> groups) {}

  /** A group as it is counted. */
  private static final class Identical {
    final List<Integer> oldest = new ArrayList<>();
    int size;

    void add(int member) {
      if (size++ < NAMED_IN_A_GROUP) {
        oldest.add(member);
      }
    }
  }

  /**
   * @param confidences of the oldest members, and of each group's first
   */
  private record Seen(
      String id,
      int size,
      List<Integer> oldest,
      List<Identical> groups,
      Map<Integer, Double> confidences,
      List<ModelVersion> models) {}

  @Override
  public Membership run(Workspace workspace) {
    if (limit < 1 || limit > MAX_LIMIT) {
      throw new InvalidInputException("--limit must be from 1 to %d.".formatted(MAX_LIMIT));
    }
    FindMentions.Findings found =
        new FindMentions(List.of(cluster), FindMentions.Names.OF_A_CLUSTER).run(workspace);
    Seen seen = workspace.withResolver(resolver -> see(found.cluster(cluster, resolver), resolver));
    Map<Integer, Provenance> provenances =
        workspace.read(reader -> reader.provenances(seen.confidences().keySet()));
    Set<Integer> named = new TreeSet<>(provenances.keySet());
    provenances
        .values()
        .forEach(provenance -> named.addAll(PlacementHistory.mentionsIn(provenance)));
    seen.groups().forEach(group -> named.addAll(group.oldest));
    Map<Integer, MentionDetails> shown = MentionDetails.all(named, workspace);
    PlacementHistory history = new PlacementHistory(shown);
    Map<Integer, String> reasons = reasons(provenances, seen.models(), workspace);
    Map<Integer, Member> members = new HashMap<>();
    seen.confidences()
        .forEach(
            (mention, confidence) -> {
              MentionDetails member = shown.get(mention);
              Provenance provenance = provenances.get(mention);
              if (member != null && provenance != null) {
                String why = history.of(provenance, reasons.getOrDefault(mention, ""), confidence);
                members.put(mention, new Member(member, confidence, why));
              }
            });
    return new Membership(
        seen.id(), seen.size(), stillStored(seen.oldest(), members), groups(seen, members, shown));
  }

  private static List<Group> groups(
      Seen seen, Map<Integer, Member> members, Map<Integer, MentionDetails> shown) {
    List<Group> groups = new ArrayList<>();
    for (Identical group : seen.groups()) {
      Member first = members.get(group.oldest.get(0));
      if (first != null) {
        List<String> others =
            stillStored(group.oldest, shown).stream()
                .skip(1)
                .map(MentionDetails::reference)
                .toList();
        groups.add(new Group(first, group.size, others));
      }
    }
    return groups;
  }

  /** A mention may have been erased since it was seen. */
  private static <T> List<T> stillStored(List<Integer> mentions, Map<Integer, T> stored) {
    return mentions.stream().flatMap(mention -> Stream.ofNullable(stored.get(mention))).toList();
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
    Inspector inspector = new Inspector(resolver);
    int[] members = clusters.members(number);
    Map<Long, Identical> groups = new LinkedHashMap<>();
    for (int member : members) {
      long digest = inspector.digest(member);
      if (groups.size() < limit || groups.containsKey(digest)) {
        groups.computeIfAbsent(digest, unused -> new Identical()).add(member);
      }
    }
    List<Integer> oldest = Arrays.stream(members).limit(limit).boxed().toList();
    Map<Integer, Double> confidences = new HashMap<>();
    Stream.concat(oldest.stream(), groups.values().stream().map(group -> group.oldest.get(0)))
        .forEach(member -> confidences.put(member, placements.placement(member).confidence()));
    return new Seen(
        resolver.id(clusters.founder(number)).toString(),
        members.length,
        oldest,
        List.copyOf(groups.values()),
        confidences,
        resolver.store().models());
  }
}
