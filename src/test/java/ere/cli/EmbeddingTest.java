package ere.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.app.operation.Export;
import ere.app.operation.Forget;
import ere.app.operation.Status;
import ere.domain.mention.Triad;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
  @TempDir Path folder;

  @Test
  void answersOutlastTheProgramAndMistakesAreRefused() {
    Triad triad = new Triad("crm", "1", "ORGANISATION");
    Map<String, String> orion = Map.of("legal_name", "Orion Medien GmbH", "country_code", "DE");
    try (Ere ere = Ere.open(folder.resolve("app.duckdb"))) {
      ere.resolve(triad, orion);
    }
    try (Ere ere = Ere.open(folder.resolve("app.duckdb"))) {
      assertThat(ere.resolve(new Triad("crm", "2", "ORGANISATION"), orion).get(0).cluster())
          .isEqualTo(triad.id());
      assertThatThrownBy(() -> ere.resolve(triad, Map.of("legal_name", "Nordlicht")))
          .hasMessageContaining("other values");
      assertThatThrownBy(() -> ere.resolve(triad, Map.of("name", "Orion")))
          .hasMessageContaining("legal_name");
      assertThatThrownBy(() -> ere.resolve(new Triad("crm", "3", "SHIP"), orion))
          .hasMessageContaining("ORGANISATION");
    }
  }

  @Test
  void aClosedResolverStaysClosed() {
    Ere ere = Ere.open(folder.resolve("app.duckdb"));
    assertThat(ere.call(new Status()).erased()).isZero();
    ere.close();
    for (int call = 0; call < 3; call++) {
      assertThatThrownBy(
              () ->
                  ere.resolve(new Triad("crm", "1", "ORGANISATION"), Map.of("legal_name", "Orion")))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("closed");
    }
    ere.close();
  }

  @Test
  void anErasureFromWithinAnExportIsRefusedAndHangsNothing() {
    Triad triad = new Triad("crm", "1", "ORGANISATION");
    Forget forget = new Forget(Set.of(triad.id()), "test");
    try (Ere ere = Ere.open(folder.resolve("app.duckdb"))) {
      ere.resolve(triad, Map.of("legal_name", "Orion"));
      assertThatThrownBy(() -> ere.run(new Export(false, ""), page -> ere.call(forget)))
          .isInstanceOf(IllegalStateException.class);
      assertThat(ere.call(forget).erased()).containsExactly(triad.id());
    }
  }
}
