package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Clusters;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.OneLine;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The ids of the mentions that a person names: by id, by the id of a file's row, which is the
 * request id, or as {@code source_id=A;request_id=B}. An id is given back whether or not it is
 * stored.
 */
public record FindMentions(List<String> references)
    implements Operation.Single<FindMentions.MentionIds> {
  private static final Pattern TRIAD =
      Pattern.compile("source_id=(.*);request_id=(.*?)(?:;entity_type=([^;]*))?", Pattern.DOTALL);
  private static final int CHOICES_SHOWN = 5;

  /** Without the references that name nothing. */
  public record MentionIds(Map<String, MentionId> ids) {
    public MentionId require(String reference) {
      MentionId id = ids.get(reference);
      if (id == null) {
        throw notStored(reference);
      }
      return id;
    }
  }

  static InvalidInputException notStored(String reference) {
    return new InvalidInputException(
        "No stored mention has the id %s. To find one by its name, use ere search."
            .formatted(OneLine.of(reference)));
  }

  /** The number of the stored mention that a reference was found to name. */
  static int number(String reference, MentionIds found, Resolver resolver) {
    return resolver.find(found.require(reference)).orElseThrow(() -> notStored(reference));
  }

  /**
   * The cluster that a reference leads to. An id is read as a cluster's first, since a founder may
   * have left the cluster that bears its id.
   */
  static int cluster(String reference, MentionIds found, Resolver resolver) {
    int mention = number(reference, found, resolver);
    Clusters clusters = resolver.placements().clusters();
    boolean isId = MentionId.parse(reference).filter(found.require(reference)::equals).isPresent();
    return isId && clusters.namedAfter(mention) != Clusters.NONE
        ? clusters.namedAfter(mention)
        : clusters.of(mention);
  }

  @Override
  public MentionIds run(Workspace workspace) {
    Map<String, Set<Triad>> byRow =
        workspace
            .read(
                reader ->
                    reader.triads(
                        references.stream()
                            .map(FindMentions::requestId)
                            .collect(Collectors.toSet())))
            .stream()
            .collect(
                Collectors.groupingBy(
                    Triad::requestId, Collectors.toCollection(LinkedHashSet::new)));
    Map<String, MentionId> ids = new LinkedHashMap<>();
    for (String reference : references) {
      List<Triad> named =
          byRow.getOrDefault(requestId(reference), Set.of()).stream()
              .filter(triad -> fits(triad, reference))
              .toList();
      if (named.size() > 1) {
        throw ambiguous(reference, named);
      }
      named.stream()
          .map(Triad::id)
          .findAny()
          .or(() -> MentionId.parse(reference))
          .ifPresent(id -> ids.put(reference, id));
    }
    return new MentionIds(ids);
  }

  private static String requestId(String reference) {
    java.util.regex.Matcher parts = TRIAD.matcher(reference);
    return parts.matches() ? parts.group(2) : reference;
  }

  private static boolean fits(Triad triad, String reference) {
    java.util.regex.Matcher parts = TRIAD.matcher(reference);
    return !parts.matches()
        || (triad.sourceId().equals(parts.group(1))
            && (parts.group(3) == null || triad.entityType().equals(parts.group(3))));
  }

  private static InvalidInputException ambiguous(String reference, List<Triad> named) {
    return new InvalidInputException(
        OneLine.of(
            "%d stored mentions have the id %s. Name the one that you mean, as in %s."
                .formatted(
                    named.size(),
                    reference,
                    named.stream()
                        .limit(CHOICES_SHOWN)
                        .map(
                            triad ->
                                "'source_id=%s;request_id=%s;entity_type=%s'"
                                    .formatted(
                                        triad.sourceId(), triad.requestId(), triad.entityType()))
                        .collect(Collectors.joining(" or ")))));
  }
}
