package ere.domain.match;

import ere.domain.blocking.ShortlistBudget;
import ere.domain.cluster.PlacementRule;
import ere.domain.mention.Code;
import ere.domain.mention.Values;
import ere.domain.model.Model;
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
  /** This type's fields only, with codes in their one spelling. */
  public Values canonical(Values extracted) {
    if (isCanonical(extracted)) {
      return extracted;
    }
    Values.Builder builder = Values.builder();
    for (String field : fields) {
      List<@Nullable String> values = extracted.raw(field);
      Code code = codes.get(field);
      if (code != null && !values.isEmpty()) {
        values = new ArrayList<>(values);
        values.replaceAll(value -> value == null ? null : code.canonical(value));
      }
      builder.putAll(field, values);
    }
    return builder.build();
  }

  /** Most are, and then need no copy. The order of the fields is that in which they are stored. */
  private boolean isCanonical(Values values) {
    int at = 0;
    for (String field : values.fields()) {
      while (at < fields.size() && !fields.get(at).equals(field)) {
        at++;
      }
      if (at == fields.size()) {
        return false;
      }
      Code code = codes.get(field);
      for (int i = 0; code != null && i < values.raw(field).size(); i++) {
        String value = values.raw(field).get(i);
        if (value != null && !code.canonical(value).equals(value)) {
          return false;
        }
      }
    }
    return true;
  }

  public EntityType withFields(List<String> stored) {
    return new EntityType(
        name,
        stored,
        codes,
        matcher,
        startingModel,
        threshold,
        mergeThreshold,
        topN,
        minLinkWeight,
        trainAt,
        shortlist);
  }

  public EntityType withTrainingAt(int mentions) {
    return new EntityType(
        name,
        fields,
        codes,
        matcher,
        startingModel,
        threshold,
        mergeThreshold,
        topN,
        minLinkWeight,
        mentions,
        shortlist);
  }

  public EntityType withMinLinkWeight(double weight) {
    return new EntityType(
        name,
        fields,
        codes,
        matcher,
        startingModel,
        threshold,
        mergeThreshold,
        topN,
        weight,
        trainAt,
        shortlist);
  }

  public PlacementRule placementRule() {
    return new PlacementRule(threshold, mergeThreshold, topN);
  }
}
