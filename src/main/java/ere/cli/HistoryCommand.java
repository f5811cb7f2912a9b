package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.OneLine;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "history",
    description =
        "Lists each schema creation, migration, model change and erasure, with its time (UTC) and author.",
    footer = {"%nExample:", "  DUCKDB_PATH=data/app.duckdb ere history"})
final class HistoryCommand implements Action {
  @Override
  public int run(Invocation invocation) throws IOException {
    return invocation.onStore(new Listing());
  }

  record Listing() implements StoreOperation {
    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      List<String> lines =
          workspace.read(
              sql ->
                  sql.list(
                      "SELECT concat_ws('  ', strftime(recorded_at, '%Y-%m-%dT%H:%M:%SZ'), author, message) FROM history ORDER BY rowid",
                      row -> row.getString(1)));
      for (String line : lines) {
        out.write((OneLine.of(line) + "\n").getBytes(UTF_8));
      }
    }
  }
}
