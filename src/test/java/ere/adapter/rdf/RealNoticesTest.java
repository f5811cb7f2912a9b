package ere.adapter.rdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.domain.mention.Values;
import ere.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.RDFFormat;
import org.junit.jupiter.api.Test;

/** Each organisation and procedure of real TED notices, cut out as one mention. */
class RealNoticesTest {
  @Test
  void organisationsReadTheSameFromEverySyntax() throws IOException {
    List<Values> all = readEach("ORGANISATION");
    assertThat(all).hasSize(249);
    assertThat(having(all, "legal_name")).isEqualTo(249);
    assertThat(having(all, "country_code")).isEqualTo(249);
    assertThat(having(all, "identifier")).isEqualTo(32);
    assertThat(all.stream().flatMap(values -> values.present("identifier").stream()))
        .contains("0308.356.862", "A46318416")
        .noneMatch(identifier -> identifier.startsWith("ORG-"));
  }

  @Test
  void proceduresReadTheSameFromEverySyntax() throws IOException {
    List<Values> all = readEach("PROCEDURE");
    assertThat(all).hasSize(19);
    assertThat(having(all, "title")).isEqualTo(18);
    assertThat(having(all, "identifier")).isEqualTo(14);
    assertThat(having(all, "purpose_classification")).isEqualTo(19);
  }

  @Test
  void aWholeNoticeHoldsSeveralOrganisations() throws IOException {
    String notice = Files.readString(SharedData.path("data/ted-rdf/forms-457439-2018.ttl"));
    assertThatThrownBy(() -> Documents.read("ORGANISATION", notice, "text/turtle"))
        .hasMessageContaining("several entities (179)");
  }

  private static long having(List<Values> all, String field) {
    return all.stream().filter(values -> !values.present(field).isEmpty()).count();
  }

  static List<Values> readEach(String type) throws IOException {
    List<Values> all = new ArrayList<>();
    RealNotices.cutOut(type)
        .forEach(
            (iri, mention) -> {
              Values values =
                  Documents.read(type, shuffledTriples(mention), "application/n-triples");
              for (RDFFormat format : Documents.FORMATS) {
                assertThat(
                        Documents.read(
                            type, Documents.write(mention, format), Documents.contentType(format)))
                    .as("%s as %s", iri, format)
                    .isEqualTo(values);
              }
              all.add(values);
            });
    return all;
  }

  private static String shuffledTriples(Graph graph) {
    List<String> lines =
        new ArrayList<>(Documents.write(graph, RDFFormat.NTRIPLES).lines().toList());
    Collections.shuffle(lines, new Random(1));
    return String.join("\n", lines);
  }
}
