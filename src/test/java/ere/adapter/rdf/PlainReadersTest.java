package ere.adapter.rdf;

import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.Mutations;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFFormat;
import org.junit.jupiter.api.Test;

/**
 * Whatever a quick reader takes, the full one takes with the same triples. For a longer run: {@code
 * -Dfuzz.rounds=3000000 -Dfuzz.seed=2}.
 */
class PlainReadersTest {
  private static final String TURTLE =
      """
      @prefix : <urn:é:> .
      PREFIX a.b: <http://a.example/>
      :s a a.b:C ; :p "x\\n\\u00e9\\""@en-GB , 'y' ^^:t, '''z\n'q''', "", ""\"w""\"^^<t> ; # note
        :q (1 -2.50 true [ :r _:b.1 ]), :a:b-c, : .
      @base <http://b.example/c> . <../d> :p 7. _:b.1 :p :o.""";
  private static final String XML =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:x='urn:x:'>
      <x:C r:about="urn:s"><x:p xml:lang="fr"> é &amp; &#233;&#xE9;></x:p><x:e/><x:f> </x:f>
      <r:type r:resource='urn:D'/><q xmlns="urn:q:" r:datatype="urn:t">1</q><x:g r:datatype="urn:t"></x:g>
      <x:r r:parseType="Resource"><x:s r:nodeID="n"> </x:s></x:r><x:h r:parseType="Resource"/>
      <x:t> <r:Description><x:u>
      v</x:u></r:Description> </x:t></x:C ><r:Description r:nodeID="n" />
      </r:RDF>
      """;
  private static final String MARKS =
      " \n\r\t\f\"'\\<>/=&;:._-#@^%[]()0eExr\u0000\u0085\u2003é\ud83d";

  @Test
  void turtle() {
    mutantsAgree(TURTLE, Syntax.TURTLE, Lang.TURTLE);
  }

  @Test
  void rdfXml() {
    mutantsAgree(XML, Syntax.RDF_XML, Lang.RDFXML);
  }

  @Test
  void realOrganisationsArePlain() throws IOException {
    for (Graph organisation : RealNotices.cutOut("ORGANISATION").values()) {
      for (RDFFormat format :
          List.of(
              RDFFormat.TURTLE_PRETTY,
              RDFFormat.NTRIPLES,
              RDFFormat.RDFXML_PLAIN,
              RDFFormat.RDFXML_PRETTY)) {
        String text = Documents.write(organisation, format);
        Graph read = GrammarTest.plain(text, Syntax.of(Documents.contentType(format)));
        assertThat(read).as(text).isNotNull();
        GrammarTest.assertSame(organisation, read);
      }
    }
  }

  private static void mutantsAgree(String sample, Syntax syntax, Lang lang) {
    int rounds = Integer.getInteger("fuzz.rounds", 20_000);
    Random random = new Random(Long.getLong("fuzz.seed", 1));
    int plain = 0;
    for (int round = 0; round < rounds; round++) {
      String mutant =
          random.nextBoolean() ? Mutations.mutate(sample, random) : withMark(sample, random);
      if (GrammarTest.plain(mutant, syntax) != null) {
        plain++;
        GrammarTest.ours(mutant, lang);
      }
    }
    assertThat(plain).as("mutants that are still plain").isBetween(rounds / 50, rounds / 2);
  }

  private static String withMark(String sample, Random random) {
    int at = random.nextInt(sample.length());
    return sample.substring(0, at)
        + MARKS.charAt(random.nextInt(MARKS.length()))
        + sample.substring(at + random.nextInt(2));
  }
}
