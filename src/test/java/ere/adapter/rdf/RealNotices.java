package ere.adapter.rdf;

import ere.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.sparql.graph.GraphFactory;
import org.apache.jena.vocabulary.RDF;

/** Real TED notices in both versions of ePO. */
public final class RealNotices {
  private static final String FOLDER = "data/ted-rdf";

  private RealNotices() {}

  static List<Path> files() throws IOException {
    return files(SharedData.path(FOLDER));
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".ttl")).sorted().toList();
    }
  }

  /** Each entity of a bundled type as a mention of its own, by its IRI. */
  public static SortedMap<String, Graph> cutOut(String type) throws IOException {
    return cutOut(SharedData.path(FOLDER), type);
  }

  public static SortedMap<String, Graph> cutOut(Path folder, String type) throws IOException {
    Node rdfClass = NodeFactory.createURI(RdfMapping.bundled().type(type).rdfClass());
    SortedMap<String, Graph> mentions = new TreeMap<>();
    for (Path file : files(folder)) {
      Graph notice = Documents.graph(Files.readString(file), Lang.TURTLE);
      for (Triple typed : notice.find(null, RDF.Nodes.type, rdfClass).toList()) {
        Graph mention = GraphFactory.createDefaultGraph();
        mention.getPrefixMapping().setNsPrefixes(notice.getPrefixMapping());
        copy(notice, typed.getSubject(), rdfClass, mention);
        mentions.put(typed.getSubject().toString(), mention);
      }
    }
    return mentions;
  }

  /** Everything that the node leads to; of another entity of the class, its type alone. */
  private static void copy(Graph notice, Node node, Node rdfClass, Graph mention) {
    for (Triple triple : notice.find(node, null, null).toList()) {
      if (!mention.contains(triple)) {
        mention.add(triple);
        if (notice.contains(triple.getObject(), RDF.Nodes.type, rdfClass)) {
          mention.add(triple.getObject(), RDF.Nodes.type, rdfClass);
        } else {
          copy(notice, triple.getObject(), rdfClass, mention);
        }
      }
    }
  }
}
