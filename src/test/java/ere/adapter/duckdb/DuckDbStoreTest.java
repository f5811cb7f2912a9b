package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.Resolvers;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuckDbStoreTest {
  private static final int LONG = 7;

  @Test
  void shortValuesAreThoseAskedForThatAreStoredWhole() {
    try (Workspace workspace =
        Databases.open(Databases.inMemory(), ResolverConfig.bundled().types())) {
      Resolver resolver = Resolvers.of(workspace);
      resolver.resolve(
          IntStream.range(0, 4_200)
              .mapToObj(number -> resolver.prepare(mention(number), Hints.NONE))
              .toList());

      Map<Integer, Values> read =
          resolver.store().shortValues(List.of(4_100, 9, LONG, 0, 9, 5_000));

      assertThat(read).containsOnlyKeys(0, 9, 4_100);
      read.forEach(
          (number, values) ->
              assertThat(values.present("legal_name")).containsExactly("Firm " + number));
    }
  }

  private static Mention mention(int number) {
    String street = number == LONG ? "Long Lane ".repeat(150) : "Short Lane";
    return new Mention(
        new Triad("test", "row" + number, "ORGANISATION"),
        "ORGANISATION",
        Values.of(Map.of("legal_name", "Firm " + number, "thoroughfare", street)),
        Mention.COLUMNS);
  }
}
