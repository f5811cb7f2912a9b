package ere.profile;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import ere.adapter.rdf.RealNotices;
import ere.adapter.rdf.TurtleWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.RIOT;

/** Mentions cut from real ePO notices, which take their names from another corpus. */
final class Notices {
  private static final Node LEGAL_NAME =
      NodeFactory.createURI("http://data.europa.eu/a4g/ontology#hasLegalName");
  private static final Pattern SLOT = Pattern.compile("NAME-SLOT-(\\d+)");

  /** Keeps the further names of one organisation apart from those of its neighbours. */
  private static final int STRIDE = 7_919;

  private Notices() {}

  static Corpus asTurtle(Path folder, Corpus names, long seed) {
    return corpus(
        templates(folder, RDFFormat.TURTLE_PRETTY, seed),
        names,
        TurtleWriter.CONTENT_TYPE,
        name -> new String(JsonStringEncoder.getInstance().quoteAsString(name)));
  }

  static Corpus asRdfXml(Path folder, Corpus names, long seed) {
    return corpus(
        templates(folder, RDFFormat.RDFXML_PLAIN, seed),
        names,
        "application/rdf+xml",
        StringEscapeUtils::escapeXml10);
  }

  private static Corpus corpus(
      List<String> templates, Corpus names, String contentType, UnaryOperator<String> escape) {
    return names.writtenAs(
        contentType,
        mention ->
            SLOT.matcher(templates.get(mention % templates.size()))
                .replaceAll(
                    slot -> {
                      int donor = mention + STRIDE * Integer.parseInt(slot.group(1));
                      String name =
                          names.mentions().apply(donor % names.available()).at("legal_name", 0);
                      return Matcher.quoteReplacement(escape.apply(name));
                    }));
  }

  private static List<String> templates(Path folder, RDFFormat format, long seed) {
    Failure.unless(Files.isDirectory(folder), "%s is not a folder of notices.", folder);
    List<String> templates = new ArrayList<>();
    try {
      for (Graph organisation : RealNotices.cutOut(folder, Corpus.TYPE.name()).values()) {
        if (putSlotsForNames(organisation)) {
          templates.add(
              RDFWriter.source(organisation)
                  .format(format)
                  .set(RIOT.symTurtleDirectiveStyle, "at")
                  .asString());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Failure.unless(!templates.isEmpty(), "No .ttl file in %s has a named organisation.", folder);
    Collections.shuffle(templates, new Random(seed));
    return templates;
  }

  /** Equal names share a slot. Returns whether there are any. */
  private static boolean putSlotsForNames(Graph organisation) {
    Map<String, Integer> slots = new HashMap<>();
    for (Triple named : organisation.find(null, LEGAL_NAME, null).toList()) {
      Node name = named.getObject();
      int slot = slots.computeIfAbsent(name.getLiteralLexicalForm(), first -> slots.size());
      organisation.delete(named);
      organisation.add(
          named.getSubject(),
          LEGAL_NAME,
          NodeFactory.createLiteralLang("NAME-SLOT-" + slot, name.getLiteralLanguage()));
    }
    return !slots.isEmpty();
  }
}
