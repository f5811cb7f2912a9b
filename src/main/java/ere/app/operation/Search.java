package ere.app.operation;

import ere.app.match.Entities;
import ere.app.match.Entity;
import ere.app.match.NameIndex;
import ere.app.match.NameSearch;
import ere.app.resolve.Finder;
import ere.app.resolve.Resolver;
import ere.app.store.StoredSchema;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The clusters in which a member's name holds the words of a text: the closest names first, and the
 * largest clusters among equals. It changes nothing. The first search of an open store reads every
 * name into a {@link NameIndex}, and later ones only the new names.
 *
 * @param type null for the first that is configured
 */
public record Search(@Nullable String type, String text, int limit) implements Operation<Entity> {
  private static final int MAX_LIMIT = 10_000;

  private record Hit(int rank, Finder.Place place) {}

  private static final Comparator<Hit> BEST_FIRST =
      Comparator.comparingInt(Hit::rank)
          .thenComparingInt(hit -> -hit.place().size())
          .thenComparingInt(hit -> hit.place().member());

  @Override
  public void run(Workspace workspace, Consumer<Entity> results) {
    if (limit < 1 || limit > MAX_LIMIT) {
      throw new InvalidInputException("--limit must be from 1 to %d.".formatted(MAX_LIMIT));
    }
    EntityType asked = EntityType.named(type, workspace.types());
    NameSearch search = new NameSearch(text);
    if (search.isEmpty()) {
      return;
    }
    List<Hit> best = new ArrayList<>();
    for (NameIndex.Range page : pages(asked, workspace)) {
      keepBest(hits(search, worstRank(best), page, workspace), best, workspace);
    }
    List<Finder.Place> places = best.stream().map(Hit::place).toList();
    Entities entities = workspace.readRows(rows -> new Entities(rows, places, asked, null));
    places.forEach(place -> entities.at(place).ifPresent(results));
  }

  /** The stored mentions of a type, a page of the index at a time. */
  static List<NameIndex.Range> pages(EntityType type, Workspace workspace) {
    // Counted first, so that each of these mentions has one of the schemas.
    int count = workspace.withResolver(Resolver::mentionCount);
    List<Integer> schemas =
        workspace.withResolver(resolver -> resolver.store().schemas()).stream()
            .filter(schema -> schema.type().equals(type.name()))
            .map(StoredSchema::number)
            .toList();
    List<NameIndex.Range> pages = new ArrayList<>();
    for (int first = 0; first < count; first += NameIndex.MENTIONS_A_PAGE) {
      pages.add(
          new NameIndex.Range(
              type, schemas, first, Math.min(count, first + NameIndex.MENTIONS_A_PAGE)));
    }
    return pages;
  }

  /** See {@link NameIndex#find}. Some of the mentions may have been replaced since. */
  static SortedMap<Integer, IntStream.Builder> hits(
      NameSearch search, int worst, NameIndex.Range page, Workspace workspace) {
    return workspace.withStorage(open -> workspace.names().find(search, worst, page, open::rows));
  }

  /** The worst that can still get a place. */
  private int worstRank(List<Hit> best) {
    return best.size() == limit ? best.get(limit - 1).rank() : Integer.MAX_VALUE;
  }

  private void keepBest(
      SortedMap<Integer, IntStream.Builder> page, List<Hit> best, Workspace workspace) {
    for (Map.Entry<Integer, IntStream.Builder> equal : page.entrySet()) {
      if (equal.getKey() > worstRank(best)) {
        return;
      }
      int[] mentions = equal.getValue().build().sorted().toArray();
      workspace
          .withResolver(resolver -> new Finder(resolver).largest(mentions, limit))
          .forEach(place -> best.add(new Hit(equal.getKey(), place)));
      best.sort(BEST_FIRST);
      Set<MentionId> seen = new HashSet<>();
      best.removeIf(hit -> seen.size() == limit || !seen.add(hit.place().cluster()));
    }
  }
}
