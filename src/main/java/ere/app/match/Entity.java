package ere.app.match;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An entry of a register, or a cluster of any other store, as found through one of its members.
 *
 * @param id the register's own id, or else the cluster's
 * @param name that of its first member
 * @param size how many rows or mentions it has
 * @param foundAs the name of the member that was found
 * @param description what tells that member from its namesakes, such as its town
 * @param values that member's values, by the register's header or the field's name
 */
public record Entity(
    String id,
    String name,
    String type,
    String clusterId,
    int size,
    String foundAs,
    String description,
    Map<String, String> values) {
  /** The description, after the member's name where the entity goes by another. May be empty. */
  public String details() {
    return Stream.of(foundAs.equals(name) ? "" : "as " + foundAs, description)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }
}
