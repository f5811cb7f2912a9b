package ere.adapter.rdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.sparql.graph.GraphFactory;
import org.eclipse.rdf4j.model.IRI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our readers give the triples that Jena's give, apart from languages and datatypes. */
class GrammarTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        ":s :p :o, :q ; :r 'x' ;; a :C ; .",
        ":s :p 1, -2.50, 3e4, true, false, 'a'@en-GB, \"b\"^^:t, '''c\n\"d''', \"\\u00e9\\t\\U0001F600\" .",
        ":s :p 7. :s :q true. :s :r :o.",
        "[] :p [ :q [ :r 1 ; ] , [] ] . [ :a :b ] . [ :c :d ] :e :f .",
        "_:a :p _:b . _:b :p _:a . _:0 :p [] .",
        ":s :p (), (1 (2 [ :q 3 ]) :o) . (:a) :p :o .",
        "<s> <p> <../o>, <#f>, <>, <?q>, <//host/x> .",
        "@base <http://a.example/b/c> . <d> :p <../e> . BASE <f/> prefix n: <g#> <h> n:i n: .",
        ":a.b :p :1, :a\\/b, :%41, :é, :a:b . # comment",
        "@prefix : <urn:other:> . :s :p :o .",
        "@prefix : <urn:other:> . :s :p :o .\n:t :p :o .",
        "@prefix : <urn:other:> . @base <http://a.example/> .\n<t> :p :o .",
        "@prefix :\n<urn:other:> . :s :p :o ."
      })
  void turtle(String turtle) {
    Graph expected = Documents.graph(Documents.PREFIXES + turtle, Lang.TURTLE);
    assertSame(expected, ours(Documents.PREFIXES + turtle, Lang.TURTLE));
    assertSameInEveryFormat(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":s :p :o",
        ":s :p .",
        ":s .",
        ":s :p :o :q .",
        ":s :p :o, .",
        "'s' :p :o .",
        ":s 'p' :o .",
        ":s _:p :o .",
        ":s :p a .",
        ":s :p nowhere:o .",
        ":s :p 'x'^^nowhere:t .",
        ":s :p [ :q :o .",
        ":s :p ( :o .",
        ":s :p 'unclosed .",
        ":s :p :o..",
        ":s :p '\\q' .",
        ":s :p '\\ud800' .",
        ":s :p 'x'@ .",
        ":s :p 'x'@en--ltr-GB .",
        ":s :p :%4 .",
        ":s :p _: .",
        ":s :p - .",
        ":s :p 'cut off'^^",
        "@prefix a:b <urn:x> .",
        "@prefix a: <urn:x> :s :p :o .",
        "@other <urn:x> .",
        "@prefix............ a: <urn:x> .",
        "{ :s :p :o }"
      })
  void badTurtle(String turtle) {
    assertThatThrownBy(() -> ours(Documents.PREFIXES + turtle, Lang.TURTLE))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageMatching("The content is not valid Turtle \\(line 9, column \\d+\\)\\.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<x:C rdf:about='s' x:p='attribute' rdf:type='D'><x:q xml:lang='en'> a &amp; <![CDATA[<b>]]></x:q><x:r/></x:C>",
        "<rdf:Description rdf:ID='s' xml:base='http://a.example/b#c'><x:p rdf:resource='../o'/></rdf:Description>",
        "<x:C><x:p> <x:D><x:q rdf:nodeID='n'/></x:D> </x:p></x:C><x:E rdf:nodeID='n'/>",
        "<x:C><x:p rdf:parseType='Resource'><x:q rdf:datatype='urn:t'>1<!-- c -->2</x:q></x:p></x:C>",
        "<x:C><x:p x:q='1'/><x:r rdf:resource='o' x:q='2'/></x:C>",
        "<x:C><x:p rdf:parseType='Collection'><x:D rdf:about='a'/><x:D/></x:p><x:q rdf:parseType='Collection'/></x:C>",
        "<x:C x:e=''> </x:C><x:C><x:p> </x:p><x:q xml:lang=''>&#10;</x:q><x:r rdf:resource='a/b:c'> </x:r></x:C>",
        "<x:C xml:base='a/'><x:p xml:base='b/'><x:D rdf:about='c'/></x:p><x:q rdf:resource='d'/></x:C>",
        "<rdf:Bag><rdf:li>a</rdf:li><rdf:li rdf:resource='b'/></rdf:Bag>",
        "<C xmlns='urn:d:'><p rdf:parseType='Literal'>plain</p></C>"
      })
  void rdfXml(String nodes) {
    String xml = Documents.XML_OPEN + nodes + Documents.XML_CLOSE;
    assertSame(Documents.graph(xml, Lang.RDFXML), ours(xml, Lang.RDFXML));
  }

  @Test
  void rdfXmlWithEntitiesAndNoRdfElement() {
    String xml =
        """
        <?xml version="1.0" encoding="ISO-8859-1"?>
        <!DOCTYPE x:C [ <!ENTITY x "http://example.org/"> ]>
        <x:C xmlns:x="&x;" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" rdf:about="&x;s">
          <x:p>Łódź &x;</x:p>
        </x:C>""";
    assertSame(Documents.graph(xml, Lang.RDFXML), ours(xml, Lang.RDFXML));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<x:C>text</x:C>",
        "<x:C><x:p>text<x:D/></x:p></x:C>",
        "<x:C><x:p><x:D/>text</x:p></x:C>",
        "<x:C><x:p rdf:resource='o'>text</x:p></x:C>",
        "<x:C rdf:about='s' rdf:nodeID='n'/>",
        "<x:C><x:p rdf:parseType='Literal' x:q='1'/></x:C>",
        "<x:C><x:p rdf:parseType='Collection'>text</x:p></x:C>",
        "<x:C rdf:parseType='Literal'><x:p/></x:C>",
        "<x:C>",
        "<nowhere:C/>"
      })
  void badRdfXml(String nodes) {
    assertThatThrownBy(() -> ours(Documents.XML_OPEN + nodes + Documents.XML_CLOSE, Lang.RDFXML))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("The content is not valid RDF/XML (line 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'@context':{'@vocab':'urn:v:'},'@id':'s','@type':['C','D'],'p':[1,true,'x',{'q':{'@id':'_:n'}}]}",
        "{'@context':{'p':{'@id':'urn:p','@container':'@language'}},'p':{'en':'a','fr':['b','c']}}",
        "{'@context':{'p':{'@reverse':'urn:p'},'l':{'@id':'urn:l','@container':'@list'}},'p':{'l':[1,[2]]}}",
        "{'@context':{'@vocab':'urn:v:','C':{'@context':{'p':'urn:scoped'}}},'@type':'C','p':1,'@included':{'q':2}}",
        "{'@graph':[{'@id':'urn:s','urn:p':{'@value':'x','@type':'urn:t'},'dropped':1}]}"
      })
  void jsonLd(String quoted) {
    String json = quoted.replace('\'', '"');
    assertSame(Documents.graph(json, Lang.JSONLD), ours(json, Lang.JSONLD));
  }

  @Test
  void aBadEscapeIsReportedWhereItStands() {
    assertThatThrownBy(() -> ours(Documents.PREFIXES + ":s :p '''a\nb \\q''' .", Lang.TURTLE))
        .hasMessageContaining("line 10, column 3");
  }

  @Test
  void prefixesDoNotCarryOverToTheNextDocument() {
    ours(Documents.PREFIXES + "PREFIX late: <urn:x:> :s :p late:o .", Lang.TURTLE);
    assertThatThrownBy(() -> ours(Documents.PREFIXES + ":s :p late:o .", Lang.TURTLE))
        .hasMessageContaining("line 9, column 7");
  }

  @Test
  void wholeRealNotices() throws IOException {
    for (Path notice : RealNotices.files()) {
      String turtle = Files.readString(notice);
      Graph expected = Documents.graph(turtle, Lang.TURTLE);
      assertSame(expected, ours(turtle, Lang.TURTLE));
      assertSameInEveryFormat(expected);
    }
  }

  private static void assertSameInEveryFormat(Graph graph) {
    for (RDFFormat format : Documents.FORMATS) {
      // Not every predicate has an XML name.
      boolean writable =
          !format.getLang().equals(Lang.RDFXML)
              || graph.stream().noneMatch(triple -> triple.getPredicate().getLocalName().isEmpty());
      if (writable) {
        assertSame(graph, ours(Documents.write(graph, format), format.getLang()));
      }
    }
  }

  static void assertSame(Graph jenas, Graph ours) {
    Graph expected = GraphFactory.createDefaultGraph();
    jenas.stream()
        .forEach(
            triple -> {
              Node object = triple.getObject();
              expected.add(
                  triple.getSubject(),
                  triple.getPredicate(),
                  object.isLiteral()
                      ? NodeFactory.createLiteralString(object.getLiteralLexicalForm())
                      : object);
            });
    assertThat(ours.isIsomorphicWith(expected)).as("%s%nequals%n%s", ours, expected).isTrue();
  }

  static Graph ours(String text, Lang lang) {
    String mediaType = lang.getHeaderString();
    Syntax syntax = mediaType.contains("json") ? Syntax.JSON_LD : Syntax.of(mediaType);
    return graph(triples -> syntax.read(text, triples));
  }

  private static Graph graph(Consumer<Triples> document) {
    Graph graph = GraphFactory.createDefaultGraph();
    document.accept(
        new Triples() {
          @Override
          void add(Term subject, String predicate, Term object) {
            graph.add(node(subject), NodeFactory.createURI(predicate), node(object));
          }
        });
    return graph;
  }

  private static Node node(Term term) {
    return switch (term.kind()) {
      case IRI -> NodeFactory.createURI(term.text());
      case BLANK -> NodeFactory.createBlankNode(term.text());
      case LITERAL -> NodeFactory.createLiteralString(term.text());
    };
  }
}
