package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.app.store.StoreReader;
import ere.app.store.StoredMention;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuckDbReaderTest {
  @TempDir Path folder;

  @Test
  void membersComeClusterByClusterAndTheSizeOfAPageChangesNothing() {
    List<EntityType> types = ResolverConfig.bundled().types();
    try (Workspace workspace = Databases.open(Databases.inMemory(), types)) {
      Resolver resolver = Resolvers.of(workspace);
      List<Map<String, String>> rows = InventedOrganisations.rows(4, 60);
      resolver.resolve(
          rows.stream().map(row -> resolver.prepare(mention(row), Hints.NONE)).toList());
      // The first founder leaves its cluster, whose members then follow another.
      Mention founder = mention(rows.get(0));
      resolver.resolve(
          List.of(
              resolver.prepare(
                  founder, new Hints(List.of(), List.of(founder.triad().id().toString())))));

      List<StoreReader.Member> members =
          read(workspace, 1 << 20, (reader, out) -> reader.members("", out));
      List<StoredMention> mentions =
          read(workspace, 1 << 20, (reader, out) -> reader.mentions("", out));
      assertThat(mentions).hasSize(rows.size());
      List<MentionId> arrivals = mentions.stream().map(StoredMention::id).toList();
      assertThat(members.stream().map(StoreReader.Member::cluster).distinct())
          .hasSizeLessThan(rows.size());
      assertThat(members)
          .isEqualTo(
              mentions.stream()
                  .sorted(Comparator.comparingInt(one -> arrivals.indexOf(one.cluster())))
                  .map(one -> new StoreReader.Member(one.cluster(), one.entityType(), one.values()))
                  .toList());
      assertThat(this.<StoredMention>read(workspace, 7, (reader, out) -> reader.mentions("", out)))
          .isEqualTo(mentions);
    }
  }

  private static Mention mention(Map<String, String> row) {
    return new Mention(
        new Triad("test", row.get("mention_id"), "ORGANISATION"),
        "ORGANISATION",
        Values.of(row),
        Mention.COLUMNS);
  }

  private <T> List<T> read(
      Workspace workspace, int pageMentions, BiConsumer<StoreReader, Consumer<T>> table) {
    return Databases.query(
        workspace,
        sql -> {
          List<T> rows = new ArrayList<>();
          table.accept(new DuckDbReader(sql, pageMentions, folder), rows::add);
          return rows;
        });
  }
}
