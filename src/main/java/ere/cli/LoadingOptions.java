package ere.cli;

import ere.app.resolve.Loading;
import ere.app.table.MentionRows;
import ere.runtime.Settings;
import java.util.List;
import picocli.CommandLine.Option;

/** What a file's rows may do to a store: a picocli mixin. */
final class LoadingOptions {
  @Option(names = "--update", description = "Replace stored rows whose values have changed.")
  boolean update;

  @Option(names = "--restore-erased", description = "Store rows again that ere forget has erased.")
  boolean restore;

  Loading of(MentionRows file, Settings settings) {
    List<String> lacking =
        file.type().fields().stream().filter(field -> file.columnsOf(field).isEmpty()).toList();
    return new Loading(update, restore, lacking, settings.operator());
  }
}
