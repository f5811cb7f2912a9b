package ere.adapter.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Databases;
import ere.app.operation.Workspace;
import ere.domain.match.EntityType;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyTypesTest {
  @Test
  void hundredsOfSmallTypesTakeLittleSpaceAndOneDescriptor(@TempDir Path folder)
      throws IOException {
    Path maps = Path.of("/proc/self/maps");
    assumeTrue(Files.exists(maps), "it reads Linux's list of mappings");
    List<EntityType> types =
        ResolverConfig.read(
                ConfigFile.bundled("resolver.yaml"),
                IntStream.range(0, 200).mapToObj(number -> "TYPE" + number).toList())
            .types();
    try (Workspace workspace =
        Databases.open(Databases.onDisk(folder.resolve("app.duckdb")), types)) {
      types.forEach(
          type ->
              Resolvers.resolve(Resolvers.of(workspace), type, InventedOrganisations.rows(1, 2)));

      List<String[]> mapped =
          Files.readAllLines(maps).stream()
              .filter(line -> line.contains(folder + "/ere-index-"))
              .map(line -> line.split("[- ]+"))
              .toList();
      assertThat(
              mapped.stream()
                  .mapToLong(
                      line ->
                          Long.parseUnsignedLong(line[1], 16) - Long.parseUnsignedLong(line[0], 16))
                  .sum())
          .isBetween(1L, 32L << 20);
      assertThat(mapped.stream().map(line -> line[line.length - 2]).distinct())
          .as("files")
          .hasSize(1);
    }
  }
}
