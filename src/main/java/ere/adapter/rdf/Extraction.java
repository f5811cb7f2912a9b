package ere.adapter.rdf;

import ere.adapter.rdf.FieldGroup.Branch;
import ere.adapter.rdf.FieldGroup.Leaf;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Collections;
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
    List<List<String>> cells = new ArrayList<>(Collections.nCopies(width, List.of()));
    for (Leaf leaf : branch.leaves()) {
      for (Term term : graph.follow(node, leaf.steps())) {
        if (term.kind() != Term.Kind.BLANK) {
          if (cells.get(leaf.column()).isEmpty()) {
            cells.set(leaf.column(), new ArrayList<>(1));
          }
          cells.get(leaf.column()).add(term.text());
        }
      }
    }
    for (int column = 0; column < width; column++) {
      if (cells.get(column).size() > 1) {
        cells.set(column, List.copyOf(new TreeSet<>(cells.get(column))));
      }
    }
    return cells;
  }
}
