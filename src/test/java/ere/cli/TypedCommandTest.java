package ere.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypedCommandTest {
  @Test
  void aShellTakesEveryWordAsText() {
    TypedCommand typed = new TypedCommand(List.of("review"), null);

    assertThat(typed.next("undo", 3)).isEqualTo("ere undo 3");
    assertThat(typed.onStore(Path.of("Ann's $HOME.duckdb")).next("decide", "a b.csv"))
        .isEqualTo("ere decide 'a b.csv' --store 'Ann'\\''s $HOME.duckdb'");
  }

  @Test
  void theSameCommandReadsTheSheetAndNoLongerWritesIt() {
    TypedCommand typed =
        new TypedCommand(
            List.of("resolve", "--review", "c.csv", "--sum", "A|B", "--", "in.csv"), null);

    assertThat(typed.againWith("c.csv"))
        .isEqualTo("ere resolve --sum 'A|B' --decisions c.csv -- in.csv");
  }
}
