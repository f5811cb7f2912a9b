package ere.domain.match;

import ere.domain.InvalidInputException;
import ere.domain.cluster.PlacementRule;
import ere.domain.compare.Model;
import ere.domain.mention.Code;
import ere.domain.mention.Values;
import ere.domain.text.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of entity is resolved.
 *
 * @param fields the fields that are stored
 * @param codes those of them that hold codes
 * @param startingModel the configured weights, which hold until a trained model is adopted
 * @param threshold the probability needed to join a cluster
 * @param mergeThreshold see {@link PlacementRule}
 * @param topN the most candidates in an answer, and the most links stored for a mention
 * @param minLinkWeight links with lower log2 odds are dropped
 * @param trainAt the number of mentions at which the model is trained; 0 for never
 * @param shortlist null to compare with every stored mention that passes a blocking rule
 */
public record EntityType(
    String name,
    List<String> fields,
    Map<String, Code> codes,
    Matcher matcher,
    Model startingModel,
    double threshold,
    double mergeThreshold,
    int topN,
    double minLinkWeight,
    int trainAt,
    @Nullable ShortlistBudget shortlist) {
  private static final List<List<String>> NAME_FIELDS =
      List.of(
          List.of("legal_name"),
          List.of("first_name", "surname"),
          List.of("title"),
          List.of("name"));

  /** The one that a user has named, in any case. Without a name it is the first. */
  public static EntityType named(@Nullable String name, List<EntityType> types) {
    for (EntityType type : types) {
      if (name == null || type.name().equalsIgnoreCase(name)) {
        return type;
      }
    }
    List<String> known = types.stream().map(EntityType::name).toList();
    throw new InvalidInputException(
        "--type %s is not configured%s"
            .formatted(name, Suggestions.among(String.valueOf(name), known)));
  }

  /** The fields that make up what a person calls an entity of this type. */
  public List<String> nameFields() {
    return NAME_FIELDS.stream()
        .filter(fields::containsAll)
        .findFirst()
        .orElse(fields.subList(0, 1));
  }

  /** This type's fields only, with codes in their one spelling. */
  public Values canonical(Values extracted) {
    if (isCanonical(extracted)) {
      return extracted;
    }
    Values.Builder builder = Values.builder();
    for (String field : fields) {
      List<@Nullable String> values = extracted.raw(field);
      Code code = values.isEmpty() ? null : codes.get(field);
      if (code != null) {
        values = new ArrayList<>(values);
        values.replaceAll(value -> value == null ? null : code.canonical(value));
      }
      builder.putAll(field, values);
    }
    return builder.build();
  }

  private boolean isCanonical(Values values) {
    int next = 0;
    for (String field : values.fields()) {
      while (next < fields.size() && !fields.get(next).equals(field)) {
        next++;
      }
      Code code = codes.get(field);
      if (next++ == fields.size() || (code != null && !code.isCanonical(values.raw(field)))) {
        return false;
      }
    }
    return true;
  }

  public EntityType withFields(List<String> stored) {
    return with(stored, minLinkWeight, trainAt);
  }

  public EntityType withTrainingAt(int mentions) {
    return with(fields, minLinkWeight, mentions);
  }

  public EntityType withMinLinkWeight(double weight) {
    return with(fields, weight, trainAt);
  }

  /** It places mentions alike, with less work. */
  public EntityType withoutNearMisses() {
    // A little less, so that no rounding drops a match.
    return withMinLinkWeight(Math.max(minLinkWeight, Model.weightOf(threshold) - 0.01));
  }

  private EntityType with(List<String> stored, double least, int trains) {
    return new EntityType(
        name,
        stored,
        codes,
        matcher,
        startingModel,
        threshold,
        mergeThreshold,
        topN,
        least,
        trains,
        shortlist);
  }

  public PlacementRule placementRule() {
    return new PlacementRule(threshold, mergeThreshold, topN);
  }
}
