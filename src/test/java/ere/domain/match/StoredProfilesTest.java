package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.domain.encoding.Hashes;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Stored profiles are reused while the normaliser's version is the same, so it must not be
 * forgotten.
 */
class StoredProfilesTest {
  @Test
  void theVersionIsRaisedWheneverProfilesChange() throws IOException {
    long digest = 0;
    try (Stream<Path> lists = Files.list(Path.of("src/main/resources/ere/words"))) {
      for (Path list : lists.sorted().toList()) {
        digest = Hashes.combine(digest, Hashes.of(String.join("\n", Files.readAllLines(list))));
      }
    }
    EntityType type = ResolverConfig.bundled().types().get(0);
    for (Map<String, String> row : InventedOrganisations.rows(1, 200)) {
      digest =
          Hashes.combine(
              digest, type.matcher().profile(Resolvers.mention(type, row).values()).hash());
    }

    assertThat(Matcher.NORMALISER_VERSION + " " + Long.toHexString(digest))
        .as("raise Matcher.NORMALISER_VERSION, then record both here")
        .isEqualTo("3 908bd548dedd74f");
  }
}
