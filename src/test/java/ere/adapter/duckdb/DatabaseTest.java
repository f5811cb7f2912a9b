package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ResolverConfig;
import ere.app.operation.Forget;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.Resolvers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
  private static final String QUEUE = "epoch";

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void keptAnswersIncludeErrorsAndGoWithAnIdThatIsErased(boolean onDisk, @TempDir Path folder) {
    Path awkward = folder.resolve("it's \"a\"; b=[c]*/app.duckdb");
    try (Workspace workspace = open(onDisk ? Databases.onDisk(awkward) : Databases.inMemory())) {
      store(Resolvers.of(workspace), "Alder");
      List<Candidate> answer = store(Resolvers.of(workspace), "Birch");
      Changes changes = new Changes();
      changes.keptAnswers.add(new Changes.KeptAnswer(QUEUE, 7, List.of(), 0, 2));
      changes.keptAnswers.add(new Changes.KeptAnswer(QUEUE, 8, answer, 0, 3));
      Resolvers.of(workspace).store().commit(changes);

      forget(workspace, "Alder");
      assertThat(Resolvers.of(workspace).store().keptAnswers(QUEUE))
          .isEqualTo(Map.of(7L, changes.keptAnswers.get(0), 8L, changes.keptAnswers.get(1)));

      forget(workspace, "Birch");
      assertThat(Resolvers.of(workspace).store().keptAnswers(QUEUE)).isEmpty();
    }
  }

  @Test
  void aPathWithAQuestionMarkIsRefusedBeforeAnythingIsMade(@TempDir Path folder) {
    DatabaseSettings settings = Databases.onDisk(folder.resolve("why?.duckdb"));

    assertThatThrownBy(() -> DatabaseKind.of(settings, new PythonEngine(null)))
        .hasMessageContaining("question mark");
    assertThatThrownBy(() -> open(settings).close()).isInstanceOf(InvalidInputException.class);
    assertThat(folder).isEmptyDirectory();
  }

  private static void forget(Workspace workspace, String name) {
    workspace.call(new Forget(Set.of(new Triad("test", name, "ORGANISATION").id()), "test"));
  }

  private static Workspace open(DatabaseSettings settings) {
    return Databases.open(settings, ResolverConfig.bundled().types());
  }

  private static List<Candidate> store(Resolver resolver, String name) {
    Mention mention =
        new Mention(
            new Triad("test", name, "ORGANISATION"),
            "ORGANISATION",
            Values.of(Map.of("legal_name", name, "country_code", "DEU")),
            Mention.COLUMNS);
    return resolver.resolve(List.of(resolver.prepare(mention, Hints.NONE))).get(0).candidates();
  }
}
