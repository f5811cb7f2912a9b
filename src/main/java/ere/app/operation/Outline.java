package ere.app.operation;

import ere.app.resolve.Finder;
import ere.domain.match.EntityTypes;
import ere.domain.mention.RegisterRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a store holds of one entity type, for those who will ask it. It builds the index, and
 * changes nothing.
 *
 * @param type null for the first that is configured
 */
public record Outline(@Nullable String type) implements Operation.Single<Outline.Result> {
  /**
   * @param headers those of the registers that were loaded; none for any other store
   */
  public record Result(int mentions, List<String> fields, List<String> headers) {}

  @Override
  public Result run(Workspace workspace) {
    String name = EntityTypes.named(type, workspace.types()).name();
    return workspace.withResolver(
        resolver ->
            new Result(
                new Finder(resolver).count(name),
                resolver.type(name).fields(),
                resolver.store().schemas().stream()
                    .filter(schema -> schema.type().equals(name))
                    .flatMap(schema -> RegisterRow.headers(schema.extractor()).stream())
                    .distinct()
                    .toList()));
  }
}
