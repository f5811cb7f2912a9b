package ere.app.operation;

import ere.app.match.Entities;
import ere.app.match.Entity;
import ere.app.resolve.Finder;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The entity with a register's own id or a cluster's id, if there is one. It changes nothing. */
public record FindEntity(String id) implements Operation<Entity> {
  @Override
  public void run(Workspace workspace, Consumer<Entity> results) {
    List<Finder.Place> places =
        MentionId.parse(id)
            .flatMap(
                cluster ->
                    workspace.withResolver(resolver -> new Finder(resolver).namedBy(cluster)))
            .map(List::of)
            .orElseGet(() -> inRegister(workspace));
    for (Finder.Place place : places) {
      EntityType type = EntityType.named(place.schema().type(), workspace.types());
      workspace
          .readRows(rows -> new Entities(rows, places, type, null))
          .at(place)
          .ifPresent(results);
    }
  }

  private List<Finder.Place> inRegister(Workspace workspace) {
    List<Triad> rows = workspace.read(reader -> reader.triads(Set.of(id)));
    return workspace.withResolver(
        resolver -> {
          Finder finder = new Finder(resolver);
          IntStream ofRegister =
              rows.stream()
                  .flatMapToInt(row -> resolver.find(row.id()).stream())
                  .filter(mention -> RegisterRow.isRegister(finder.schemaOf(mention).extractor()));
          return finder.largest(ofRegister.toArray(), 1);
        });
  }
}
