package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ModelJson;
import ere.adapter.config.ResolverConfig;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store that was made before the default configuration had its further fields. */
class ShippedSettingsTest {
  private static final Path RELEASED = Path.of("src/test/resources/ere/released-resolver.yaml");
  private static final Map<String, String> EARLIER =
      Map.of("RESOLVER_CONFIG_PATH", RELEASED.toString());
  private static final Map<String, String> DEFAULT = Map.of();

  @TempDir Path folder;
  private String store;
  private String rows;

  @BeforeEach
  void writeRowsWithoutIds() throws IOException {
    store = folder.resolve("app.duckdb").toString();
    rows =
        Files.writeString(
                folder.resolve("rows.csv"),
                """
                Company,Previous name,Website
                Velcourt Dairies Ltd,Hensby Creamery Ltd,velcourt.example
                Tarn Bakery Ltd,,tarn.example
                """)
            .toString();
  }

  private String run(Map<String, String> settings, String... arguments) {
    Map<String, String> environment = new HashMap<>(settings);
    environment.put("DUCKDB_PATH", store);
    CommandRun command = new CommandRun(environment, arguments);
    assertThat(command.awaitExit()).as(command.err()).isZero();
    return command.out() + command.err();
  }

  @Test
  void todaysSettingsAreTheLatest() {
    assertThat(ShippedSettings.VERSIONS)
        .extracting(versions -> versions.get(versions.size() - 1))
        .as("add the new settings, or commands will refuse the stores of the last release")
        .containsExactlyElementsOf(
            Stream.of("resolver.yaml", "persons.yaml")
                .map(file -> firstType(ConfigFile.bundled(file)).matcher().settings())
                .toList());
  }

  private static EntityType firstType(ConfigFile file) {
    return ResolverConfig.read(file, List.of()).types().get(0);
  }

  @Test
  void itsRowsStayRepeatsThoughMoreOfTheirColumnsAreRead() {
    run(EARLIER, "resolve", rows, "--store", store);

    assertThat(run(DEFAULT, "show", "Tarn Bakery Ltd")).contains("1 mention");
    assertThat(run(DEFAULT, "resolve", rows, "--store", store))
        .contains("web_site from", "2 were repeats");
  }

  @Test
  void itsRegisterIsStillTheSameFile() {
    run(EARLIER, "backfill", rows, "--register", "--store", store);
    run(DEFAULT, "backfill", rows, "--register", "--store", store);

    assertThat(run(DEFAULT, "export").lines())
        .filteredOn(line -> line.contains("Tarn Bakery"))
        .hasSize(1);
  }

  @Test
  void aFrozenModelIsKeptAndAnOwnCopyOfTheConfigurationStillOpensIt() throws IOException {
    run(EARLIER, "resolve", rows, "--store", store);
    Model own = new Model(0.001, firstType(ConfigFile.read(RELEASED)).startingModel().factors());
    Path file =
        Files.writeString(folder.resolve("own.json"), ModelJson.write(Map.of("ORGANISATION", own)));
    run(EARLIER, "adopt", file.toString());

    for (Map<String, String> settings : List.of(DEFAULT, EARLIER)) {
      assertThat(run(settings, "explain", "Heron Ltd", "Heron Limited", "--json"))
          .contains("ADOPTED", "-9.96");
    }
  }
}
