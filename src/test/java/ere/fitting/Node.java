package ere.fitting;

import ere.domain.measure.Measure;
import java.util.ArrayList;
import java.util.List;

/** A tree that is being fitted: some examples, and either their weight or a question about them. */
final class Node {
  final int[] examples;
  final int depth;
  double bits;
  Measure measure;
  int least;
  Node yes;
  Node no;

  Node(int[] examples, int depth) {
    this.examples = examples;
    this.depth = depth;
  }

  boolean isLeaf() {
    return yes == null;
  }

  List<Node> leaves() {
    if (isLeaf()) {
      return List.of(this);
    }
    List<Node> leaves = new ArrayList<>(yes.leaves());
    leaves.addAll(no.leaves());
    return leaves;
  }
}
