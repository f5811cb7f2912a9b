package ere.app.operation;

import ere.app.store.StoreReader;
import ere.app.store.StoredMention;
import ere.app.table.BestValues;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.ResultTable;
import ere.domain.match.EntityType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored mentions, or one row for each cluster with its {@link BestValues}, from one snapshot.
 * There is at least one page, since each names the columns.
 *
 * @param type the only entity type to export, in any case, or empty for all
 */
public record Export(boolean clusters, String type) implements Operation<Export.Page> {
  private static final int PAGE_CHARACTERS = 1 << 17;
  private static final List<Column> MENTION =
      List.of(
          Column.text("mention_id"),
          Column.text("entity_type"),
          Column.text("source_id"),
          Column.text("request_id"),
          Column.text("cluster_id"),
          new Column("score", "DOUBLE"),
          new Column("curated", "BOOLEAN"));
  private static final List<Column> CLUSTER =
      List.of(Column.text("cluster_id"), Column.text("entity_type"), new Column("size", "BIGINT"));

  public record Page(List<Column> columns, List<List<Cell>> rows) {}

  @Override
  public void run(Workspace workspace, Consumer<Page> results) {
    workspace.read(
        reader -> {
          List<String> fields = reader.fields(type);
          if (fields.isEmpty() && !type.isEmpty()) {
            // A type that is neither stored nor configured is a slip.
            EntityType.named(type, workspace.types());
          }
          Pages pages =
              new Pages(
                  Stream.concat(
                          (clusters ? CLUSTER : MENTION).stream(),
                          fields.stream().map(Column::text))
                      .toList(),
                  results);
          if (clusters) {
            ClusterRows rows = new ClusterRows(fields, pages::add);
            reader.members(type, rows::add);
            rows.flush();
          } else {
            reader.mentions(type, mention -> pages.add(row(mention, fields)));
          }
          pages.flush();
          return pages;
        });
  }

  private static List<Cell> row(StoredMention mention, List<String> fields) {
    List<Cell> cells = new ArrayList<>(MENTION.size() + fields.size());
    cells.add(Cell.of(mention.id().toString()));
    cells.add(Cell.of(mention.entityType()));
    cells.add(Cell.of(mention.sourceId()));
    cells.add(Cell.of(mention.requestId()));
    cells.add(Cell.of(mention.cluster().toString()));
    cells.add(ResultTable.score(mention.confidence()));
    cells.add(new Cell(Boolean.toString(mention.confidence() == 1), Cell.Kind.JSON));
    for (String field : fields) {
      List<@Nullable String> raw = mention.values().raw(field);
      cells.add(
          raw.size() > 1
              ? new Cell(mention.lists().getOrDefault(field, ""), Cell.Kind.JSON)
              : Cell.of(raw.isEmpty() ? null : raw.get(0)));
    }
    return cells;
  }

  private static final class Pages {
    private final List<Column> columns;
    private final Consumer<Page> results;
    private List<List<Cell>> rows = new ArrayList<>();
    private long characters;

    Pages(List<Column> columns, Consumer<Page> results) {
      this.columns = columns;
      this.results = results;
    }

    void add(List<Cell> row) {
      rows.add(row);
      for (Cell cell : row) {
        characters += cell.text().length();
      }
      if (characters >= PAGE_CHARACTERS) {
        flush();
      }
    }

    void flush() {
      results.accept(new Page(columns, rows));
      rows = new ArrayList<>();
      characters = 0;
    }
  }

  private static final class ClusterRows {
    private final List<String> fields;
    private final Consumer<List<Cell>> rows;
    private StoreReader.@Nullable Member first;
    private BestValues values = new BestValues(List.of());
    private long size;

    ClusterRows(List<String> fields, Consumer<List<Cell>> rows) {
      this.fields = fields;
      this.rows = rows;
    }

    void add(StoreReader.Member member) {
      if (first == null || !first.cluster().equals(member.cluster())) {
        flush();
        first = member;
        values = new BestValues(List.of());
        size = 0;
      }
      values.add(member.values());
      size++;
    }

    void flush() {
      if (first != null) {
        Map<String, String> best = values.best();
        List<Cell> cells =
            new ArrayList<>(
                List.of(
                    Cell.of(first.cluster().toString()),
                    Cell.of(first.entityType()),
                    Cell.of(size)));
        fields.forEach(field -> cells.add(Cell.of(best.get(field))));
        rows.accept(cells);
      }
    }
  }
}
