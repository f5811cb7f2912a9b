package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.app.store.Notice;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.testing.Resolvers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticeQueryTest {
  private static final EntityType TYPE = ResolverConfig.bundled().types().get(0);
  private static final int TWINS = 40_000;

  /** DuckDB keeps the order of a plain scan, but not of one that it turns into a join. */
  @Test
  void pagesGiveEveryNoticeOnceAndInOrder(@TempDir Path folder) {
    try (Workspace workspace =
        Databases.open(Databases.onDisk(folder.resolve("app.duckdb")), List.of(TYPE))) {
      Resolver resolver = Resolvers.of(workspace);
      List<Map<String, String>> rows =
          IntStream.range(0, TWINS)
              .mapToObj(
                  i ->
                      Map.of(
                          "mention_id",
                          "m" + i,
                          "legal_name",
                          "Heron Optics Ltd",
                          "country_code",
                          "GBR"))
              .toList();
      Resolvers.resolve(resolver, TYPE, rows);
      Mention founder = Resolvers.mention(TYPE, rows.get(0));
      resolver.resolve(
          List.of(
              resolver.prepare(
                  founder, new Hints(List.of(), List.of(founder.triad().id().toString())))));

      List<Integer> told = new ArrayList<>();
      for (List<Notice> page = resolver.store().notices(0, TWINS, 10_000);
          !page.isEmpty();
          page = resolver.store().notices(told.get(told.size() - 1), TWINS, 10_000)) {
        page.forEach(notice -> told.add(notice.decision()));
      }
      assertThat(told).isEqualTo(IntStream.range(1, TWINS).boxed().toList());
    }
  }
}
