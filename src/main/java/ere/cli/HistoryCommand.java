package ere.cli;

import ere.adapter.file.Output;
import ere.app.operation.History;
import ere.domain.text.OneLine;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "history",
    description =
        "Lists what was done to the store, when (UTC) and by whom. That is each schema creation, migration, model change, correction, update, rebuild and erasure. Mentions go by their rows' ids, unless they are erased.",
    footer = {"%nExample:", "  DUCKDB_PATH=data/app.duckdb ere history"})
final class HistoryCommand implements Action {
  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    try (Output output = invocation.outputOfStore(null)) {
      invocation
          .store()
          .run(
              new History(),
              event ->
                  output.println(
                      OneLine.of(
                          String.join("  ", event.time(), event.author(), event.message()))));
    }
    return 0;
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
