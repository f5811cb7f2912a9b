package ere.adapter.rdf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The triples of one document that its type's mapping can use. */
final class MentionGraph extends Triples {
  /** The last of {@code count} edges from one node. */
  private record Edge(String predicate, Term object, int count, @Nullable Edge earlier) {}

  private final Map<Term, Edge> lastEdges = new HashMap<>();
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
      Edge earlier = lastEdges.get(subject);
      steps.spend(lookUpSteps(subject));
      count(object.text().length() + (earlier == null ? subject.text().length() : 0));
      lastEdges.put(
          subject, new Edge(predicate, object, earlier == null ? 1 : earlier.count() + 1, earlier));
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
    List<Term> reached = step(start, path, 0);
    for (int i = 1; i < path.size() && !reached.isEmpty(); i++) {
      List<Term> next = new ArrayList<>(2);
      for (Term node : reached.size() > 1 ? new HashSet<>(reached) : reached) {
        next.addAll(step(node, path, i));
      }
      reached = next;
    }
    return reached;
  }

  private List<Term> step(Term node, List<String> path, int index) {
    if (index == path.size()) {
      return List.of(node);
    }
    String predicate = path.get(index);
    Edge last = lastEdges.get(node);
    steps.spend((last == null ? 0L : last.count()) + lookUpSteps(node));
    List<Term> objects = List.of();
    for (Edge edge = last; edge != null; edge = edge.earlier()) {
      if (edge.predicate().equals(predicate)) {
        objects = objects.isEmpty() ? new ArrayList<>(2) : objects;
        objects.add(edge.object());
      }
    }
    if (objects.size() > 1) {
      Collections.reverse(objects);
    }
    return objects;
  }
}
