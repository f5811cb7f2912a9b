package ere.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.duckdb.Databases;
import ere.app.resolve.Resolver;
import ere.domain.InvalidInputException;
import ere.domain.compare.Factor;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.testing.Resolvers;
import io.cucumber.java.en.Then;
import java.util.ArrayList;
import java.util.List;

/** What blocking and scoring did, and what a configuration may say of them. */
public final class ScoringSteps {
  private final Deployment deployment;

  public ScoringSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  @Then("no pair was scored")
  public void nothingScored() {
    Resolver resolver = Resolvers.of(deployment.workspace());
    EntityType type = resolver.types().get(0);
    List<Profile> profiles = new ArrayList<>();
    for (int mention = 0; mention < resolver.mentionCount(); mention++) {
      Profile profile = type.matcher().profile(resolver.store().values(mention));
      assertThat(profiles)
          .noneMatch(
              earlier ->
                  type.matcher().blockingRule(profile, earlier, resolver.rarity(type.name())) >= 0);
      profiles.add(profile);
    }
    assertThat(profiles).hasSizeGreaterThan(1);
    links(0);
  }

  @Then("the store holds {int} links")
  public void links(int count) {
    assertThat(
            Databases.<Long>query(
                deployment.workspace(), sql -> sql.number("SELECT count(*) FROM links")))
        .isEqualTo(count);
  }

  @Then("no comparison reads {string} as evidence")
  public void notCompared(String field) {
    assertThat(Resolvers.of(deployment.workspace()).types())
        .flatExtracting(type -> type.startingModel().factors())
        .extracting(Factor::name)
        .isNotEmpty()
        .doesNotContain(field);
  }

  @Then("this configuration is refused, naming {string} and {string}:")
  public void refused(String wrong, String allowed, String yaml) {
    assertThatThrownBy(() -> deployment.configure(yaml))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(wrong, allowed);
  }
}
