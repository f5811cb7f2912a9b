package ere.app.operation;

import ere.app.match.Entities;
import ere.app.match.Entity;
import ere.app.resolve.Finder;
import ere.app.resolve.Finder.Place;
import ere.app.resolve.Resolver;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have these ids, in any order, each through its first row. It changes nothing.
 *
 * @param ids a register's own, or those of clusters; one that leads nowhere has no result
 * @param columns the values to give, or null for all
 */
public record FindEntities(List<String> ids, @Nullable List<String> columns)
    implements Operation<FindEntities.FoundEntity> {
  /**
   * @param id as it was asked for; a retired cluster's id is not that of the entity
   */
  public record FoundEntity(String id, Entity entity) {}

  @Override
  public void run(Workspace workspace, Consumer<FoundEntity> results) {
    Map<String, Place> places = places(workspace);
    for (EntityType type : workspace.types()) {
      Map<String, Place> ofType = new HashMap<>(places);
      ofType.values().removeIf(place -> !place.schema().type().equals(type.name()));
      if (!ofType.isEmpty()) {
        Entities entities =
            workspace.readRows(rows -> new Entities(rows, ofType.values(), type, columns));
        ofType.forEach(
            (id, place) ->
                entities.at(place).map(entity -> new FoundEntity(id, entity)).ifPresent(results));
      }
    }
  }

  private Map<String, Place> places(Workspace workspace) {
    Map<String, Place> places = workspace.withResolver(this::clusters);
    Set<String> others = new HashSet<>(ids);
    others.removeAll(places.keySet());
    if (!others.isEmpty()) {
      workspace.read(reader -> reader.triads(others)).stream()
          .collect(Collectors.groupingBy(Triad::requestId))
          .forEach(
              (id, rows) ->
                  workspace
                      .withResolver(resolver -> inRegister(rows, resolver))
                      .ifPresent(place -> places.put(id, place)));
    }
    return places;
  }

  private Map<String, Place> clusters(Resolver resolver) {
    Finder finder = new Finder(resolver);
    Map<String, Place> places = new HashMap<>();
    for (String id : ids) {
      MentionId.parse(id).flatMap(finder::namedBy).ifPresent(place -> places.put(id, place));
    }
    return places;
  }

  private static Optional<Place> inRegister(List<Triad> rows, Resolver resolver) {
    Finder finder = new Finder(resolver);
    int[] mentions =
        rows.stream()
            .flatMapToInt(row -> resolver.find(row.id()).stream())
            .filter(mention -> RegisterRow.isRegister(finder.schemaOf(mention).extractor()))
            .toArray();
    return finder.largest(mentions, 1).stream().findFirst();
  }
}
