package ere.adapter.rdf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The triples of one document that its type's mapping can use. */
final class MentionGraph extends Triples {
  private record Edge(String predicate, Term object) {}

  private final Map<Term, List<Edge>> edges = new HashMap<>();

  private final Set<Term> ofClass = new HashSet<>();
  private final TypeMapping type;
  private final Limit.Allowance steps;
  private int triples;
  private long characters;

  MentionGraph(TypeMapping type, int contentLength) {
    this.type = type;
    this.steps = Limit.PATH_STEPS.allowance(contentLength);
  }

  @Override
  void add(Term subject, String predicate, Term object) {
    if (predicate.equals(Iris.RDF_TYPE)
        && object.kind() == Term.Kind.IRI
        && object.text().equals(type.rdfClass())) {
      count(subject.text().length());
      ofClass.add(subject);
    }
    if (type.predicates().contains(predicate)) {
      List<Edge> outgoing = edges.computeIfAbsent(subject, first -> new ArrayList<>());
      steps.spend(lookUpSteps(subject));
      count(object.text().length() + (outgoing.isEmpty() ? subject.text().length() : 0));
      outgoing.add(new Edge(predicate, object));
    }
  }

  /** Finding a node compares its whole name. */
  private static int lookUpSteps(Term node) {
    return node.text().length() / 256;
  }

  private void count(int length) {
    Limit.MAPPED_TRIPLES.check(++triples);
    characters += length;
    Limit.MAPPED_TEXT.check(characters);
  }

  /** The nodes that have the type's class. */
  Set<Term> instances() {
    return ofClass;
  }

  /** The terms at the end of a path. Those of its last step may repeat. */
  List<Term> follow(Term start, List<String> path) {
    List<Term> reached = List.of(start);
    for (String predicate : path) {
      List<Term> next = new ArrayList<>(2);
      for (Term node : reached.size() > 1 ? new HashSet<>(reached) : reached) {
        List<Edge> outgoing = edges.getOrDefault(node, List.of());
        steps.spend((long) outgoing.size() + lookUpSteps(node));
        for (Edge edge : outgoing) {
          if (edge.predicate().equals(predicate)) {
            next.add(edge.object());
          }
        }
      }
      reached = next;
    }
    return reached;
  }
}
