package ere.testing;

import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.match.ShortlistBudget;
import org.jspecify.annotations.Nullable;

/** An entity type with one setting changed. */
public final class EntityTypeVariants {
  private EntityTypeVariants() {}

  public static EntityType withStartingModel(EntityType type, Model model) {
    return copy(type, model, type.mergeThreshold(), type.shortlist());
  }

  public static EntityType withShortlist(EntityType type, @Nullable ShortlistBudget budget) {
    return copy(type, type.startingModel(), type.mergeThreshold(), budget);
  }

  public static EntityType withMergeThreshold(EntityType type, double threshold) {
    return copy(type, type.startingModel(), threshold, type.shortlist());
  }

  private static EntityType copy(
      EntityType type, Model model, double mergeThreshold, @Nullable ShortlistBudget budget) {
    return new EntityType(
        type.name(),
        type.fields(),
        type.codes(),
        type.matcher(),
        model,
        type.threshold(),
        mergeThreshold,
        type.topN(),
        type.minLinkWeight(),
        type.trainAt(),
        budget);
  }
}
