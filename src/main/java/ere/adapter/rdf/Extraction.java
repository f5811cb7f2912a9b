package ere.adapter.rdf;

import ere.adapter.rdf.FieldGroup.Branch;
import ere.adapter.rdf.FieldGroup.Leaf;
import ere.domain.InvalidInputException;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds a document's entity and reads its fields. */
final class Extraction {
  private Extraction() {}

  static Values values(MentionGraph graph, TypeMapping type) {
    Set<Term> instances = graph.instances();
    if (instances.isEmpty()) {
      throw new InvalidInputException(
          "The content holds no node of class <" + type.rdfClass() + ">.");
    }
    // A node of the class that has no field is a reference to another entity, not a second one.
    Values described = null;
    for (Term instance : instances) {
      Values values = read(graph, instance, type);
      if (instances.size() == 1 || !values.fields().isEmpty()) {
        if (described != null) {
          throw several(instances.size(), type);
        }
        described = values;
      }
    }
    if (described == null) {
      throw several(instances.size(), type);
    }
    return described;
  }

  private static InvalidInputException several(int count, TypeMapping type) {
    return new InvalidInputException(
        "The content holds several entities (%d) of class <%s>. Send each as a mention of its own."
            .formatted(count, type.rdfClass()));
  }

  private static Values read(MentionGraph graph, Term entity, TypeMapping type) {
    ValueTable table = new ValueTable();
    for (FieldGroup group : type.groups()) {
      for (Branch branch : group.branches()) {
        for (Term node : graph.follow(entity, branch.stem())) {
          table.addRows(cells(graph, node, branch, group.fields().size()));
        }
      }
      table.endGroup(group);
    }
    return table.build();
  }

  /** For each column, the node's distinct values in order. */
  private static List<List<String>> cells(MentionGraph graph, Term node, Branch branch, int width) {
    List<List<String>> cells = new ArrayList<>(width);
    for (int column = 0; column < width; column++) {
      List<String> values = new ArrayList<>(1);
      for (Leaf leaf : branch.leaves()) {
        if (leaf.column() == column) {
          for (Term term : graph.follow(node, leaf.steps())) {
            if (term.kind() != Term.Kind.BLANK) {
              values.add(term.text());
            }
          }
        }
      }
      cells.add(values.size() > 1 ? List.copyOf(new TreeSet<>(values)) : values);
    }
    return cells;
  }
}
