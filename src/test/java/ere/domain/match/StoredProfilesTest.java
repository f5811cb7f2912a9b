package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.domain.text.Hashes;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Stored profiles are reused while the normaliser's version is the same, so it must not be
 * forgotten.
 */
class StoredProfilesTest {
  @Test
  void theVersionIsRaisedWheneverProfilesChange() {
    long digest = 0;
    EntityType type = ResolverConfig.bundled().types().get(0);
    for (Map<String, String> row : InventedOrganisations.rows(1, 200)) {
      digest =
          Hashes.combine(
              digest,
              Hashes.of(type.matcher().profile(Resolvers.mention(type, row).values()).bytes()));
    }

    assertThat(Matcher.NORMALISER_VERSION + " " + Long.toHexString(digest))
        .as("record the digest here, and raise Matcher.NORMALISER_VERSION if code changed it")
        .isEqualTo("6 143dc617688a4093");
  }
}
