package ere.app.operation;

import ere.app.resolve.Outcome;
import ere.app.resolve.Submission;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;

/** Places mentions, each given as a triad and a value for some fields, in their order. */
public record ResolveMentions(List<Map.Entry<Triad, Map<String, String>>> mentions)
    implements Operation.Single<List<Outcome>> {
  @Override
  public List<Outcome> run(Workspace workspace) {
    List<Submission> checked =
        mentions.stream()
            .map(next -> submission(next.getKey(), next.getValue(), workspace.types()))
            .toList();
    return workspace.withResolver(resolver -> resolver.resolve(checked));
  }

  private static Submission submission(
      Triad triad, Map<String, String> fields, List<EntityType> types) {
    List<String> names = types.stream().map(EntityType::name).toList();
    if (!names.contains(triad.entityType())) {
      throw new InvalidInputException("The entity type must be one of " + names + ".");
    }
    EntityType type = types.get(names.indexOf(triad.entityType()));
    if (!type.fields().containsAll(fields.keySet())) {
      throw new InvalidInputException(
          "The fields of %s are %s.".formatted(type.name(), type.fields()));
    }
    return new Submission(
        type, new Mention(triad, type.name(), Values.of(fields), Mention.COLUMNS), Hints.NONE);
  }
}
