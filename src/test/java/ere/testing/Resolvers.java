package ere.testing;

import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Databases;
import ere.adapter.index.HeapTables;
import ere.adapter.index.Shortlist;
import ere.app.operation.Workspace;
import ere.app.resolve.Ledger;
import ere.app.resolve.ModelFile;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.resolve.StoreUser;
import ere.app.store.Store;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Resolves rows without Redis. */
public final class Resolvers {
  public static final StoreUser OPENER = new StoreUser("test", StoreUser.Rights.FOLLOW);

  private Resolvers() {}

  /** Outside any turn, for a test that is the workspace's only thread. */
  public static Resolver of(Workspace workspace) {
    return workspace.withResolver(resolver -> resolver);
  }

  /** A row's mention, under its {@code mention_id}. Empty cells are missing. */
  public static Mention mention(EntityType type, Map<String, String> row) {
    Values.Builder values = Values.builder();
    for (String field : type.fields()) {
      if (!row.getOrDefault(field, "").isEmpty()) {
        values.put(field, row.get(field));
      }
    }
    return new Mention(
        new Triad("check", row.get("mention_id"), type.name()),
        type.name(),
        values.build(),
        "test");
  }

  public static List<Outcome> resolve(
      Resolver resolver, EntityType type, List<Map<String, String>> rows) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int from = 0; from < rows.size(); from += 2_000) {
      outcomes.addAll(
          resolver.resolve(
              rows.subList(from, Math.min(rows.size(), from + 2_000)).stream()
                  .map(row -> resolver.prepare(mention(type, row), Hints.NONE))
                  .toList()));
    }
    return outcomes;
  }

  /** Each row's cluster once the last is placed. */
  public static List<MentionId> clusters(
      Resolver resolver, EntityType type, List<Map<String, String>> rows) {
    return resolve(resolver, type, rows).stream()
        .map(outcome -> resolver.answer(outcome.mention()).get(0).cluster())
        .toList();
  }

  /** Resolves rows in order, in a DuckDB in memory, with the source that the type asks for. */
  public static List<Outcome> resolve(EntityType type, List<Map<String, String>> rows) {
    try (Workspace workspace =
        Databases.open(DatabaseSettings.of(null, "2GB", 0, null), List.of(type))) {
      return resolve(of(workspace), type, rows);
    }
  }

  /** A resolver wholly on the heap. Each type must have a shortlist. */
  public static Resolver onHeap(List<EntityType> types, Store store) {
    return new Resolver(heapLedger(types), store, OPENER, ModelFile.NONE);
  }

  public static Ledger heapLedger(List<EntityType> types) {
    OffHeapTables tables = HeapTables.create();
    return new Ledger(types, tables, (type, corpus) -> new Shortlist(tables, type.shortlist()));
  }
}
