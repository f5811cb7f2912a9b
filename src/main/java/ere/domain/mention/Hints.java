package ere.domain.mention;

import java.util.List;

/** A curator's decision as the client sends it: cluster ids, which may be unknown or malformed. */
public record Hints(List<String> proposed, List<String> excluded) {
  public static final Hints NONE = new Hints(List.of(), List.of());

  public boolean isEmpty() {
    return proposed.isEmpty() && excluded.isEmpty();
  }
}
