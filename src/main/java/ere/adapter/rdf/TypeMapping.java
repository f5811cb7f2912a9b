package ere.adapter.rdf;

import ere.domain.mention.FurtherFields;
import ere.domain.text.Hashes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * How one entity type is read.
 *
 * @param predicates those that occur in any path
 * @param digest changes exactly when the class or a field's set of paths does
 */
record TypeMapping(
    String name,
    String rdfClass,
    List<String> fields,
    List<FieldGroup> groups,
    Set<String> predicates,
    String digest) {

  /**
   * Takes each field's alternative paths, a path being a list of predicates. An organisation's
   * further fields need none, and then only JSON gives them.
   */
  static TypeMapping of(String name, String rdfClass, Map<String, List<List<String>>> paths) {
    Set<String> predicates = new HashSet<>();
    Set<String> lines = new TreeSet<>();
    paths.forEach(
        (field, alternatives) -> {
          for (List<String> path : alternatives) {
            predicates.addAll(path);
            lines.add(field + " " + String.join(" ", path));
          }
        });
    String digest =
        HexFormat.of().toHexDigits(Hashes.of(rdfClass + "\n" + String.join("\n", lines)));
    List<String> fields = new ArrayList<>(paths.keySet());
    List<FieldGroup> groups = new ArrayList<>(FieldGroup.of(paths));
    for (String field : FurtherFields.OF_ORGANISATIONS) {
      if (paths.containsKey("legal_name") && !paths.containsKey(field)) {
        fields.add(field);
        groups.add(new FieldGroup(List.of(field), List.of()));
      }
    }
    return new TypeMapping(
        name, rdfClass, List.copyOf(fields), List.copyOf(groups), predicates, digest);
  }
}
