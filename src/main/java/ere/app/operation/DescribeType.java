package ere.app.operation;

import ere.app.resolve.Finder;
import ere.domain.match.EntityType;
import ere.domain.mention.RegisterRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a store holds of one entity type, for those who will ask it. It builds the index, and
 * changes nothing.
 *
 * @param type null for the first that is configured
 */
public record DescribeType(@Nullable String type)
    implements Operation.Single<DescribeType.TypeContents> {
  /**
   * @param headers those of the registers that were loaded; none for any other store
   */
  public record TypeContents(int mentions, List<String> fields, List<String> headers) {}

  @Override
  public TypeContents run(Workspace workspace) {
    String name = EntityType.named(type, workspace.types()).name();
    return workspace.withResolver(
        resolver ->
            new TypeContents(
                new Finder(resolver).count(name),
                resolver.type(name).fields(),
                resolver.store().schemas().stream()
                    .filter(schema -> schema.type().equals(name))
                    .flatMap(schema -> RegisterRow.headers(schema.extractor()).stream())
                    .distinct()
                    .toList()));
  }
}
