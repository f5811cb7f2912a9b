package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Clusters;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.OneLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The mentions that a person names. Each reference is read as the first of these that fits, and is
 * refused if it is ambiguous there:
 *
 * <ol>
 *   <li>the id of a file's row, which is the request id, or {@code source_id=A;request_id=B};
 *   <li>a mention's id, which is given back whether or not it is stored;
 *   <li>the start of a stored mention's id;
 *   <li>a name. Only this needs the index.
 * </ol>
 */
public record FindMentions(List<String> references, Names names)
    implements Operation.Single<FindMentions.Findings> {
  static final int CHOICES_SHOWN = 5;
  private static final int ID_DIGITS_SHOWN = 16;

  private static final Pattern TRIAD =
      Pattern.compile("source_id=(.*);request_id=(.*?)(?:;entity_type=([^;]*))?", Pattern.DOTALL);

  /** With fewer digits, a mistyped row number would often start some id of a large store. */
  private static final Pattern START_OF_ID = Pattern.compile("\\p{XDigit}{8,63}");

  private static final Pattern PLAIN_ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.:/@-]*");

  /** What a name must fit. */
  public enum Names {
    /** Names are not looked up. */
    NONE,
    /** Members of one cluster. */
    OF_A_CLUSTER,
    /** One mention, or several that are twins. */
    OF_A_ROW,
    /**
     * Members of one cluster, as their whole name. Were a part enough, a repeated erasure would go
     * on to someone with a longer name.
     */
    TO_ERASE
  }

  /** How a reference was read. */
  public enum Reading {
    ROW_ID,
    ID,
    START_OF_ID,
    NAME
  }

  /**
   * @param ids one, but all that bear a name which is {@link Names#TO_ERASE}
   */
  public record Finding(Reading reading, List<MentionId> ids) {}

  /** Without the references that name nothing. */
  public record Findings(Map<String, Finding> byReference) {
    public Finding require(String reference) {
      Finding finding = byReference.get(reference);
      if (finding == null) {
        throw notStored(reference);
      }
      return finding;
    }

    /** The number of the stored mention that a reference names. */
    int mention(String reference, Resolver resolver) {
      return resolver.find(require(reference).ids().get(0)).orElseThrow(() -> notStored(reference));
    }

    /**
     * The cluster that a reference leads to. An id is read as a cluster's first, since a founder
     * may have left the cluster that bears its id.
     */
    int cluster(String reference, Resolver resolver) {
      int mention = mention(reference, resolver);
      Clusters clusters = resolver.placements().clusters();
      boolean isId = Set.of(Reading.ID, Reading.START_OF_ID).contains(require(reference).reading());
      return isId && clusters.namedAfter(mention) != Clusters.NONE
          ? clusters.namedAfter(mention)
          : clusters.of(mention);
    }
  }

  @Override
  public Findings run(Workspace workspace) {
    Set<String> requestIds =
        references.stream().map(FindMentions::requestId).collect(Collectors.toSet());
    Map<String, Set<Triad>> byRow =
        workspace.read(reader -> reader.triads(requestIds)).stream()
            .collect(
                Collectors.groupingBy(
                    Triad::requestId, Collectors.toCollection(LinkedHashSet::new)));
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (String reference : references) {
      asRowId(reference, byRow.getOrDefault(requestId(reference), Set.of()))
          .or(() -> MentionId.parse(reference).flatMap(id -> finding(Reading.ID, List.of(id))))
          .or(() -> asStartOfId(reference, workspace))
          .or(() -> asName(reference, workspace))
          .ifPresent(finding -> findings.put(reference, finding));
    }
    return new Findings(findings);
  }

  private static Optional<Finding> asRowId(String reference, Set<Triad> rows) {
    List<Triad> named = rows.stream().filter(triad -> fits(triad, reference)).toList();
    if (named.size() > 1) {
      throw ambiguous(
          "%d stored mentions have the id %s".formatted(named.size(), reference),
          named.stream().map(triad -> quoted(inFull(triad))).toList());
    }
    return finding(Reading.ROW_ID, named.stream().map(Triad::id).toList());
  }

  private static Optional<Finding> asStartOfId(String reference, Workspace workspace) {
    if (!START_OF_ID.matcher(reference).matches()) {
      return Optional.empty();
    }
    List<MentionId> ids =
        workspace.read(reader -> reader.idsStartingWith(reference, CHOICES_SHOWN + 1));
    if (ids.size() > 1) {
      throw ambiguous(
          "Several ids start with " + reference,
          ids.stream().map(MentionId::toString).sorted().toList());
    }
    return finding(Reading.START_OF_ID, ids);
  }

  /**
   * A number, or one word with a digit, is a row's id that is not stored, and must not find "Studio
   * 17" or "S10 Logistics".
   */
  private Optional<Finding> asName(String reference, Workspace workspace) {
    if (names == Names.NONE
        || reference.codePoints().noneMatch(Character::isLetter)
        || (!reference.contains(" ") && reference.chars().anyMatch(Character::isDigit))
        || TRIAD.matcher(reference).matches()) {
      return Optional.empty();
    }
    NameBearers bearers = NameBearers.of(reference, names, workspace);
    if (bearers.choices().size() > 1) {
      throw ambiguous(
          "The name in argument %d fits several %s"
              .formatted(
                  references.indexOf(reference) + 1,
                  names == Names.OF_A_ROW
                      ? "rows that differ, which ere search and ere show describe"
                      : "clusters, which ere search describes"),
          described(bearers.choices(), workspace));
    }
    return finding(Reading.NAME, bearers.ids());
  }

  /** Each starts with an id that picks it. An error holds no content, so the rest is ids too. */
  private List<String> described(List<Integer> mentions, Workspace workspace) {
    Map<Integer, MentionDetails> details = MentionDetails.all(mentions, workspace);
    return workspace.withResolver(
        resolver -> {
          Clusters clusters = resolver.placements().clusters();
          List<String> choices = new ArrayList<>();
          for (int mention : mentions) {
            MentionDetails row = details.get(mention);
            if (row != null && resolver.holds(mention)) {
              MentionId id =
                  resolver.id(names == Names.OF_A_CLUSTER ? clusters.founderOf(mention) : mention);
              choices.add(
                  "%s  (row %s, in a cluster of %d)"
                      .formatted(
                          id.toString().substring(0, ID_DIGITS_SHOWN),
                          row.reference(),
                          clusters.size(clusters.of(mention))));
            }
          }
          return choices;
        });
  }

  private static Optional<Finding> finding(Reading reading, List<MentionId> ids) {
    return ids.isEmpty() ? Optional.empty() : Optional.of(new Finding(reading, ids));
  }

  /** The reference to a row whose id others share. */
  static String inFull(Triad triad) {
    return "source_id=%s;request_id=%s;entity_type=%s"
        .formatted(triad.sourceId(), triad.requestId(), triad.entityType());
  }

  /** As a shell takes it. In a list, too, it then reads as one id and as nothing else. */
  static String quoted(String reference) {
    return PLAIN_ID.matcher(reference).matches()
        ? reference
        : "'" + reference.replace("'", "'\\''") + "'";
  }

  private static String requestId(String reference) {
    Matcher parts = TRIAD.matcher(reference);
    return parts.matches() ? parts.group(2) : reference;
  }

  private static boolean fits(Triad triad, String reference) {
    Matcher parts = TRIAD.matcher(reference);
    return !parts.matches()
        || (triad.sourceId().equals(parts.group(1))
            && (parts.group(3) == null || triad.entityType().equals(parts.group(3))));
  }

  private static InvalidInputException notStored(String reference) {
    return new InvalidInputException(
        "No stored mention has the id %s, or a name with these words. The start of an id needs 8 digits. To find a name by the starts of its words, use ere search."
            .formatted(OneLine.of(reference)));
  }

  private static InvalidInputException ambiguous(String problem, List<String> choices) {
    List<String> lines = new ArrayList<>();
    lines.add(problem + ". Name the one that you mean:");
    choices.stream().limit(CHOICES_SHOWN).forEach(choice -> lines.add("  " + choice));
    if (choices.size() > CHOICES_SHOWN) {
      lines.add("  and more");
    }
    return new InvalidInputException(lines.stream().map(OneLine::of).toList());
  }
}
