package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.accuracy.Corpora;
import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.domain.mention.MentionId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Numbers, other names, contact details and persons. The file's head gives its format. */
class EvidenceCasesTest {
  private static final EntityType PERSON =
      ResolverConfig.read(ConfigFile.bundled("persons.yaml"), List.of()).types().get(0);

  static List<Arguments> cases() throws IOException {
    List<Arguments> cases = new ArrayList<>();
    List<String> section = List.of();
    for (String line : Files.readAllLines(Path.of("src/test/resources/ere/evidence-cases.txt"))) {
      if (line.startsWith("[")) {
        section = List.of(line.substring(1, line.length() - 1).split(" "));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = line.split(" ", 2);
        cases.add(Arguments.of(parts[0], parts[1], section));
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theRowsFormTheirClusters(String expected, String written, List<String> section) {
    List<Map<String, String>> rows = new ArrayList<>();
    for (String text : written.split(" ~ ", -1)) {
      Map<String, String> row = new HashMap<>(Map.of("mention_id", "m" + rows.size()));
      String[] cells = text.split("\\|", -1);
      for (int i = 0; i < cells.length; i++) {
        row.put(section.get(i + 1), cells[i]);
      }
      rows.add(row);
    }

    List<MentionId> clusters =
        Corpora.clusters(section.get(0).equals("PERSON") ? PERSON : Corpora.ORGANISATION, rows);

    List<MentionId> distinct = clusters.stream().distinct().toList();
    assertThat(
            clusters.stream()
                .map(one -> Character.toString('A' + distinct.indexOf(one)))
                .collect(Collectors.joining()))
        .as(written)
        .isEqualTo(expected);
  }
}
