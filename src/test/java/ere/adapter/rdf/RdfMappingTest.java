package ere.adapter.rdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ConfigFile;
import ere.domain.InvalidInputException;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.testing.SharedData;
import org.junit.jupiter.api.Test;

class RdfMappingTest {
  private static final String MAPPING =
      """
      namespaces: {x: "urn:x:"}
      entity_types:
        T: {rdf_type: "x:T", fields: {name: ["x:name", "x:label"], town: "x:address/x:town"}}
      """;

  private static RdfMapping mapping(String yaml) {
    return RdfMapping.read(new ConfigFile("m.yaml", yaml));
  }

  private static Mention read(String yaml, String entityType) {
    return new RdfContent(mapping(yaml))
        .read(new Triad("s", "r", entityType), "[] a <urn:x:T> .", "text/turtle");
  }

  @Test
  void theExtractorNamesWhatIsReadAndNotHowItIsWritten() {
    String respelt =
        """
        # A comment.
        entity_types:
          U: {rdf_type: "y:U", fields: {name: "y:other"}}
          T:
            entity_label_field: name
            fields: {town: "y:address / y:town", name: ["y:label", "y:name"], unread: null}
            rdf_type: "y:T"
        namespaces: {y: "urn:x:"}
        """;
    String extractor = read(MAPPING, "T").extractor();
    assertThat(read(respelt, "T").extractor()).isEqualTo(extractor);
    assertThat(read(MAPPING.replace("x:label", "x:title"), "T").extractor())
        .isNotEqualTo(extractor);
    assertThat(mapping(respelt).typeNames()).containsExactly("U", "T");
    assertThat(mapping(respelt).fields("T")).containsExactly("town", "name", "unread");
  }

  @Test
  void aClassIriNamesItsType() {
    Mention mention = read(MAPPING, "urn:x:T");
    assertThat(mention.type()).isEqualTo("T");
    assertThat(mention.triad().entityType()).isEqualTo("urn:x:T");
    assertThatThrownBy(() -> read(MAPPING, "t")).hasMessageContaining("which has: T.");
  }

  @Test
  void aClassOfTwoTypesNamesNeither() {
    String twice = MAPPING + "  U: {rdf_type: 'x:T', fields: {name: 'x:name'}}";
    assertThat(read(twice, "U").type()).isEqualTo("U");
    assertThatThrownBy(() -> read(twice, "urn:x:T")).isInstanceOf(InvalidInputException.class);
  }

  @Test
  void allProblemsAreReportedAtOnce() {
    String yaml =
        """
        namespaces: {epo: "urn:x:", bad: "<urn:y>"}
        entity_types:
          T:
            rdf_typ: "epo:T"
            entity_label_field: nam
            fields: {name: "epi:name", town: "epo:address//epo:town", code: "http://example.org/code"}
        """;
    assertThatThrownBy(() -> mapping(yaml))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(
            "namespaces.bad must be an absolute IRI",
            "T.rdf_typ is not a known key (did you mean \"rdf_type\"?",
            "T.rdf_type is required",
            "T.entity_label_field cannot be \"nam\"",
            "fields.name uses the unknown prefix \"epi\" (did you mean \"epo\"?",
            "fields.town must be written with prefix:name",
            "fields.code must be written with prefix:name");
  }

  @Test
  void thePythonEnginesFileIsRead() {
    RdfMapping mapping =
        RdfMapping.read(ConfigFile.read(SharedData.path("contract/examples/rdf_mapping.yaml")));
    assertThat(mapping.fields("ORGANISATION"))
        .containsExactly(
            "legal_name",
            "country_code",
            "nuts_code",
            "post_code",
            "post_name",
            "thoroughfare",
            "other_name",
            "web_site",
            "email",
            "phone");
  }
}
