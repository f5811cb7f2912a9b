package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.model.ModelFile;
import ere.app.resolve.Resolver;
import ere.app.table.Cell;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.runtime.Workspace;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ExportsTest {
  @Test
  void theSizeOfAPageChangesNothing() {
    List<EntityType> types = ResolverConfig.bundled().types();
    try (Workspace workspace =
        Workspace.open(DatabaseSettings.inMemory(), types, Resolvers.OPENER, ModelFile.NONE)) {
      Resolver resolver = workspace.resolver();
      List<Map<String, String>> rows = InventedOrganisations.rows(4, 60);
      resolver.resolve(
          rows.stream().map(row -> resolver.prepare(mention(row), Hints.NONE)).toList());
      // The first founder leaves its cluster, whose members then follow another.
      Mention founder = mention(rows.get(0));
      resolver.resolve(
          List.of(
              resolver.prepare(
                  founder, new Hints(List.of(), List.of(founder.triad().id().toString())))));

      List<List<Cell>> clusters = export(workspace, 1_000, Exports::clusters);
      List<List<Cell>> mentions = export(workspace, 1_000, Exports::mentions);
      assertThat(mentions).hasSize(rows.size());
      assertThat(
              clusters.stream()
                  .collect(
                      Collectors.toMap(row -> row.get(0), row -> Long.valueOf(row.get(2).text()))))
          .hasSizeLessThan(rows.size())
          .isEqualTo(
              mentions.stream()
                  .collect(Collectors.groupingBy(row -> row.get(4), Collectors.counting())));
      assertThat(export(workspace, 7, Exports::clusters)).isEqualTo(clusters);
      assertThat(export(workspace, 7, Exports::mentions)).isEqualTo(mentions);
    }
  }

  private static Mention mention(Map<String, String> row) {
    return new Mention(
        new Triad("test", row.get("mention_id"), "ORGANISATION"),
        "ORGANISATION",
        Values.of(row),
        Mention.COLUMNS);
  }

  private static List<List<Cell>> export(
      Workspace workspace, int page, BiConsumer<Exports, Consumer<List<Cell>>> table) {
    return workspace.read(
        sql -> {
          List<List<Cell>> rows = new ArrayList<>();
          table.accept(new Exports(sql, "", page), rows::add);
          return rows;
        });
  }
}
