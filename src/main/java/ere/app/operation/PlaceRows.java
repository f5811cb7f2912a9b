package ere.app.operation;

import ere.app.resolve.Loading;
import ere.app.resolve.Resolver;
import ere.app.table.MentionRow;
import ere.app.table.MovedMentions;
import ere.app.table.Row;
import ere.app.table.RowResolver;
import ere.app.table.RowResult;
import ere.domain.mention.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Places a few rows of a file in one turn, for {@link ServedRows}. */
public record PlaceRows(String type, List<Mention> rows, Loading loading)
    implements Operation.Single<PlaceRows.PlacedRows> {
  /**
   * @param decisionsBefore how many the store had made before these rows
   * @param rows without their cells
   */
  public record PlacedRows(int decisionsBefore, List<RowResult> rows) {}

  @Override
  public PlacedRows run(Workspace workspace) {
    Supplier<PlacedRows> turn = () -> workspace.withResolver(this::place);
    return loading.update() ? workspace.rewriting(turn) : turn.get();
  }

  private PlacedRows place(Resolver resolver) {
    // Refuses a type that the worker lacks.
    resolver.type(type);
    int before = resolver.decisionCount();
    List<RowResult> results = new ArrayList<>();
    Row bare = new Row(0, List.of(), null, null);
    new RowResolver(resolver, loading, new MovedMentions(), results::add)
        .run(rows.stream().map(mention -> new MentionRow(bare, mention)).toList());
    return new PlacedRows(before, results);
  }
}
