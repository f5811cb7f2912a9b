package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.rdf.Documents;
import ere.app.queue.Message;
import ere.app.queue.Request;
import java.lang.management.ManagementFactory;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Decodes messages of awkward shapes, most of them close to the size limit, and prints a line for
 * each. It fails on the first whose outcome is not the expected one. Run in a small heap.
 */
final class LargeMessages {
  private static final int SIZE = Message.MAX_BYTES - 200_000;
  private static final String READ = "read";
  private static final String ENTITY =
      Documents.PREFIXES + ":o a org:Organization ; epo:hasLegalName 'Ł' .\n";
  private static final String XML_ENTITY =
      Documents.XML_OPEN + "<org:Organization epo:hasLegalName='Ł'>";
  private static final String XML_END = "</org:Organization>" + Documents.XML_CLOSE;
  private static final String LD_TYPE = "'@type':'http://www.w3.org/ns/org#Organization'";

  private LargeMessages() {}

  public static void main(String[] arguments) {
    envelopes();
    turtle();
    rdfXml();
    jsonLd();
    check(
        "json, long array",
        "values in one field",
        json("{'legal_name':[" + fill("1,") + "1]}", "application/json"));
  }

  private static void envelopes() {
    String start = "{\"ere_request_id\":\"r1\",";
    check("envelope, nested", "nesting", (start + "\"@a\":" + fill("[")).getBytes(UTF_8));
    check(
        "envelope, many keys",
        "type is required",
        (start + numbered("\"%x\":null,", 550_000) + "\"a\":null}").getBytes(UTF_8));
    check(
        "envelope, many hints",
        "10000 entries",
        (start + "\"proposed_cluster_ids\":[" + fill("\"\",")).getBytes(UTF_8));
    check(
        "envelope, long number",
        "type is required",
        (start + "\"timestamp\":" + fill("9") + "}").getBytes(UTF_8));
    check(
        "envelope, long timestamp",
        "ISO 8601",
        (start + "\"timestamp\":\"2027-03-04T10:15:00." + fill("9") + "x\"}").getBytes(UTF_8));
  }

  private static void turtle() {
    turtle("many unmapped triples", READ, numbered(":s%x :p 'x' .", 500_000));
    String longest = "Ł" + "x".repeat(2_999_000);
    String padding = " .\n#" + "x".repeat(2_000_000) + "\n:o :p 1 .\n#" + "x".repeat(2_900_000);
    turtle("longest literal", READ, ":o :p '" + longest + "'" + padding);
    turtle("too long a literal", "one Turtle term", ":o :p 'Ł" + fill("x") + "' .");
    turtle("long list", READ, ":o :p (" + fill("1 ") + ") .");
    turtle("long relative IRI", READ, ":o :p <" + "a/../".repeat(590_000) + "> .");
    turtle("many bad characters", READ, ":o :p <a:" + "|".repeat(2_999_000) + "> .");
    turtle("late bad character", READ, ":o :p <a:" + longest + "||>" + padding);
    turtle("unclosed literal", "not valid Turtle", ":o :p '" + longest + padding);
    turtle("many relative IRIs", "expanded", ":o :p " + fill("<a>,") + "1 .");
    turtle("chained datatypes", "not valid Turtle", ":o :p " + fill("''^^") + ":t .");
    turtle("nested", "nesting", ":o :p " + fill("[:p" + " "));
    turtle("nested lists", "nesting", ":o :p " + fill("("));
    turtle("many names", "more than 1000 values", numbered(":o epo:hasLegalName %d .", 40_000));
    turtle("many mapped triples", "50000 triples", numbered(":s%x locn:postCode 1 .", 300_000));
    turtle("many prefixes", "prefixes", numbered("@prefix p%x: <a:> .", 300_000));
    turtle("long prefix", READ, "@prefix p: <a:" + longest + "> .");
    String longPrefix = "@prefix p: <a:Ł" + "x".repeat(990) + "> .";
    turtle("prefix expansion", "expanded", longPrefix + ":o :p " + fill("p:,") + "1 .");
    turtle(
        "kept prefix expansion",
        "characters in triples",
        longPrefix + "p: locn:postCode " + fill("p:,") + "1 .");
    turtle(
        "base expansion",
        "expanded",
        "@base <a:/" + "x/".repeat(490) + "> . :o :p " + fill("<a>,") + "1 .");
    turtle(
        "path fan-out",
        "steps",
        ":o cccev:registeredAddress "
            + ":a,".repeat(20_000)
            + ":a . :a locn:postCode "
            + "[],".repeat(20_000)
            + "1 .");
    turtle(
        "one long value in many rows",
        "characters in the values",
        ":o cccev:registeredAddress [ locn:postName '"
            + "x".repeat(60_000)
            + "' ; locn:postCode "
            + numbered("%d,", 900)
            + "1 ] .");
    String longName = "<a:" + "x".repeat(2_000_000) + ">";
    turtle(
        "long subject, many triples",
        READ,
        longName
            + " a org:Organization . :o :p 1 . "
            + longName.replace("x>", "y>")
            + " :p "
            + "1,".repeat(900_000)
            + "1 .");
    turtle(
        "long subject, many mapped triples",
        "steps",
        longName
            + " locn:postCode 1 . "
            + longName
            + " locn:postCode "
            + "1,".repeat(40_000)
            + "1 .");
    turtle("many references", READ, numbered(":s%x a org:Organization .", 49_000));
  }

  private static void rdfXml() {
    xml(
        "many unmapped properties",
        READ,
        "",
        numbered("<x:p%x>some text to fill it</x:p%1$x>", 190_000));
    xml("long text", READ, "", "<x:p><![CDATA[" + fill("x") + "]]></x:p>");
    xml("long attribute", READ, "", "<x:p x:q='" + fill("x") + "'/>");
    xml("escapes", READ, "", "<x:p>" + fill("&amp;") + "</x:p>");
    xml("long name", READ, "", "<x:" + fill("x") + "/>");
    xml(
        "long namespace",
        "expanded",
        "",
        "<x:p xmlns:y='a:"
            + "x".repeat(4_000_000)
            + "'><x:C>"
            + "<y:p/>".repeat(150_000)
            + "</x:C></x:p>");
    xml("ill-formed base", READ, "", "<x:p xml:base='" + fill("a /../") + "' rdf:resource='a'/>");
    xml("spaces in pieces", READ, "", "<x:p>" + fill(" <!---->") + "</x:p>");
    xml(
        "long XML literal",
        READ,
        "",
        "<x:p rdf:parseType='Literal'>"
            + "<x:b>some text to fill it</x:b>".repeat(190_000)
            + "</x:p>");
    xml("nested", "nesting", "", fill("<x:p><x:C>"));
    xml("many names", "XML elements", "", numbered("<x:p%x/>", 600_000));
    xml(
        "many namespaces",
        "limit on XML",
        "",
        "<x:p " + numbered("xmlns:p%x='a' ", 400_000) + "/>");
    xml("many entities", "entity declarations", numbered("<!ENTITY e%x ''>", 300_000), "");
    xml(
        "attribute defaults",
        "internal entities only",
        "<!ATTLIST x:p a (" + numbered("%x|", 1_000_000) + "a) 'a'>",
        "");
    xml(
        "repeated entity",
        "limit on XML",
        "<!ENTITY e '" + "Ł".repeat(100_000) + "'>",
        "<x:p>" + "&e;".repeat(2_000_000) + "</x:p>");
    String doubling =
        IntStream.range(0, 50)
            .mapToObj(i -> "<!ENTITY e%d '&e%d;&e%2$d;'>".formatted(i, i + 1))
            .collect(Collectors.joining());
    xml("doubling entities", "limit on XML", doubling + "<!ENTITY e50 ''>", "<x:p>&e0;</x:p>");
  }

  private static void jsonLd() {
    String vocabulary = "'@vocab':'urn:v:'";
    jsonLd("many values", READ, vocabulary, "'p':[" + numbered("'%045d',", 149_000) + "1]");
    jsonLd("many keys", READ, vocabulary, numbered("'p%090d':1,", 74_000) + "'q':1");
    jsonLd("many nodes", READ, vocabulary, "'p':[" + numbered("{'q':'%0140d'},", 49_000) + "1]");
    jsonLd(
        "many types", READ, vocabulary, "'p':{'@type':[" + numbered("'t%x',", 149_000) + "'t']}");
    String index = "'p':{'@id':'urn:p','@container':'@index'}";
    jsonLd("large map", READ, index, "'p':{'i':[" + numbered("%d,", 19_900) + "1]}");
    jsonLd("too large a map", "uses maps", index, "'p':{" + numbered("'%x':1,", 74_000) + "'i':1}");
    jsonLd(
        "many reverse values",
        READ,
        vocabulary,
        "'@reverse':{'p':[" + "{},".repeat(19_900) + "{}]}");
    jsonLd("many empty nodes", READ, vocabulary, "'p':[" + "{},".repeat(149_000) + "{}]");
    jsonLd(
        "many aliases",
        READ,
        numbered("'t%x':'@type',", 30_000) + vocabulary,
        numbered("'t%x':'a',", 30_000) + "'q':1");
    jsonLd(
        "large expansion",
        READ,
        "'@vocab':'http://a/Ł" + "x".repeat(90) + "'",
        "'p':{'@type':[" + numbered("'%x',", 149_000) + "'t']}");
    jsonLd("long value", READ, vocabulary, "'p':'" + fill("x") + "'");
    jsonLd("long number", READ, vocabulary, "'p':" + "9".repeat(3_000_000));
    jsonLd("long key", READ, vocabulary, "'" + fill("x") + "':1");
    jsonLd("too many values", "keys and values", vocabulary, "'p':[" + fill("1,") + "1]");
    jsonLd("nested", "nesting", vocabulary, "'p':" + fill("["));
    jsonLd(
        "long vocabulary",
        "could expand",
        "'@vocab':'urn:" + "x".repeat(1_000_000) + "'",
        numbered("'p%x':1,", 50_000) + "'q':1");
    String chain =
        IntStream.range(0, 2_000)
            .mapToObj(i -> "'t%d':'t%d:long/long/',".formatted(i, i + 1))
            .collect(Collectors.joining());
    jsonLd("chained terms", "could expand", chain + "'t2000':'urn:v:'", "'t0':1");
    String terms = numbered("'t%x':'urn:t',", 3_000) + vocabulary;
    jsonLd(
        "scoped context",
        "context entries",
        "'p':{'@id':'urn:p','@context':{" + terms + "}}",
        "'p':[" + "{},".repeat(20_000) + "{}]");
    jsonLd(
        "repeated contexts",
        "context entries",
        terms,
        "'p':[" + "{'@context':{}},".repeat(20_000) + "{}]");
  }

  private static void turtle(String shape, String expected, String triples) {
    check("Turtle, " + shape, expected, Requests.of(ENTITY + triples, "text/turtle"));
  }

  private static void xml(String shape, String expected, String declarations, String properties) {
    check(
        "RDF/XML, " + shape,
        expected,
        Requests.of(
            "<!DOCTYPE r [" + declarations + "]>" + XML_ENTITY + properties + XML_END,
            "application/rdf+xml"));
  }

  private static void jsonLd(String shape, String expected, String context, String members) {
    check(
        "JSON-LD, " + shape,
        expected,
        json(
            "{'@context':{" + context + "},'urn:n':'Ł'," + LD_TYPE + "," + members + "}",
            "application/ld+json"));
  }

  private static byte[] json(String quoted, String contentType) {
    return Requests.of(quoted.replace('\'', '"'), contentType);
  }

  /** Repeats to nearly the size limit. */
  private static String fill(String piece) {
    return piece.repeat(SIZE / piece.length());
  }

  private static String numbered(String format, int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(format.formatted(i));
    }
    return text.toString();
  }

  private static void check(String shape, String expected, byte[] message) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    String outcome =
        Requests.decode(message) instanceof Request.Refused refused ? refused.detail() : READ;
    long millis =
        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1_000_000;
    System.out.printf("%-40s %,10d bytes %,6d ms  %s%n", shape, message.length, millis, outcome);
    if (!outcome.contains(expected)) {
      throw new AssertionError(shape + ": expected " + expected);
    }
  }
}
