package ere.app.operation;

import ere.app.resolve.TemporaryResolvers;
import ere.app.review.CuratedPairs;
import ere.app.review.Rulings;
import ere.app.table.MentionRows;
import ere.domain.match.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * Fits a model to the answers of review sheets. No store is used.
 *
 * @param file the rows that the sheets came from, which show what words are common; may be null
 */
public record TrainOnSheets(Rulings rulings, EntityType type, @Nullable MentionRows file) {
  public CuratedPairs.CuratedFit run(TemporaryResolvers resolvers) {
    return resolvers.use(
        type.withTrainingAt(0),
        resolver -> {
          if (file != null) {
            new ResolveRows(file).on(resolver, result -> {});
          }
          return CuratedPairs.ofRulings(rulings, type, resolver);
        });
  }
}
