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
  private int triples;
  private long characters;
  private long steps;

  MentionGraph(TypeMapping type) {
    this.type = type;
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
      count(subject.text().length() + object.text().length());
      edges.computeIfAbsent(subject, first -> new ArrayList<>()).add(new Edge(predicate, object));
    }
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
        steps += outgoing.size();
        Limit.PATH_STEPS.check(steps);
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
