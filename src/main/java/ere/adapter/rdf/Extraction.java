package ere.adapter.rdf;

import ere.adapter.rdf.FieldGroup.Branch;
import ere.adapter.rdf.FieldGroup.Leaf;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Reads an entity's fields along the mapping's paths. */
final class Extraction {
  private Extraction() {}

  static Values values(MentionGraph graph, Term entity, TypeMapping type, ValueTable table) {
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
