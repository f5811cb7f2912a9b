package ere.adapter.rdf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Fields whose values line up by position because they are read through the same nodes, such as the
 * parts of an address. A field that shares no node with another is a group by itself.
 *
 * @param fields in alphabetical order, so that the order of rows does not depend on the YAML's
 */
record FieldGroup(List<String> fields, List<Branch> branches) {
  /** Each node at the end of {@code stem} gives a row, whose cells are found by the leaves. */
  record Branch(List<String> stem, List<Leaf> leaves) {}

  /** The rest of a path, and whether that path is the first of its field. */
  record Leaf(int column, List<String> steps, boolean preferred) {}

  private record Route(String field, List<String> steps, boolean preferred) {}

  static List<FieldGroup> of(Map<String, List<List<String>>> paths) {
    List<List<Route>> forks = forks(paths);
    List<Set<String>> linked = new ArrayList<>();
    for (List<Route> fork : forks) {
      Set<String> fields = new TreeSet<>();
      fork.forEach(route -> fields.add(route.field()));
      linked.removeIf(earlier -> absorbs(fields, earlier));
      linked.add(fields);
    }
    List<FieldGroup> groups = new ArrayList<>();
    for (Set<String> fields : linked) {
      List<String> columns = List.copyOf(fields);
      List<Branch> branches = new ArrayList<>();
      for (List<Route> fork : forks) {
        if (fields.contains(fork.get(0).field())) {
          branches.add(branch(fork, columns));
        }
      }
      groups.add(new FieldGroup(columns, branches));
    }
    return groups;
  }

  private static boolean absorbs(Set<String> fields, Set<String> other) {
    if (Collections.disjoint(fields, other)) {
      return false;
    }
    fields.addAll(other);
    return true;
  }

  /** Paths that lead through a node are bundled by their first step; the others stand alone. */
  private static List<List<Route>> forks(Map<String, List<List<String>>> paths) {
    Map<Object, List<Route>> forks = new LinkedHashMap<>();
    paths.forEach(
        (field, alternatives) -> {
          for (List<String> steps : alternatives) {
            Route route = new Route(field, steps, steps.equals(alternatives.get(0)));
            Object key = steps.size() > 1 ? steps.get(0) : forks.size();
            forks.computeIfAbsent(key, absent -> new ArrayList<>()).add(route);
          }
        });
    return List.copyOf(forks.values());
  }

  private static Branch branch(List<Route> fork, List<String> columns) {
    List<String> first = fork.get(0).steps();
    int shared = first.size() - 1;
    for (Route route : fork) {
      shared = Math.min(shared, route.steps().size() - 1);
      while (!route.steps().subList(0, shared).equals(first.subList(0, shared))) {
        shared--;
      }
    }
    List<Leaf> leaves = new ArrayList<>();
    for (Route route : fork) {
      List<String> rest = List.copyOf(route.steps().subList(shared, route.steps().size()));
      leaves.add(new Leaf(columns.indexOf(route.field()), rest, route.preferred()));
    }
    return new Branch(List.copyOf(first.subList(0, shared)), leaves);
  }
}
