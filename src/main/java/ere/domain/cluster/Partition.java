package ere.domain.cluster;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Disjoint sets. Anything that was never joined is a set of its own. */
public final class Partition<T> {
  private final Map<T, T> parents = new HashMap<>();

  public void join(T one, T other) {
    T root = of(one);
    T otherRoot = of(other);
    if (!root.equals(otherRoot)) {
      parents.put(otherRoot, root);
    }
  }

  /** The member that stands for this one's set. */
  public T of(T member) {
    T root = member;
    for (T parent; (parent = parents.get(root)) != null; ) {
      root = parent;
    }
    for (T next = member; !next.equals(root); ) {
      next = requireNonNull(parents.put(next, root));
    }
    return root;
  }
}
