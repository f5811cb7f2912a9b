package ere.app.review;

import ere.app.review.Rulings.Subject;
import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows that a side means when its sheet lacks some columns: those that are identical to
 * it in the others. No index knows that, so every row is read and normalised again.
 */
public final class PartialSides {
  /** Gives the values of each row of a type. */
  public interface Rows {
    void forEach(String type, Consumer<Values> action);
  }

  private PartialSides() {}

  /** The whole profiles of each such subject's rows, in their order. */
  static Map<Subject, Set<ByteBuffer>> find(Rulings rulings, Rows rows) {
    Map<Subject, Set<ByteBuffer>> found = new HashMap<>();
    for (EntityType type : rulings.types) {
      List<List<String>> layouts =
          rulings.subjects.keySet().stream()
              .filter(subject -> subject.type().equals(type.name()) && !subject.lacking().isEmpty())
              .map(Subject::lacking)
              .distinct()
              .toList();
      if (!layouts.isEmpty()) {
        rows.forEach(
            type.name(),
            values -> {
              for (List<String> lacking : layouts) {
                Map<String, List<@Nullable String>> shown = values.asRaw();
                lacking.forEach(shown::remove);
                Subject subject =
                    new Subject(
                        type.name(), Rulings.profile(Values.ofRaw(shown), type), null, lacking);
                if (rulings.subjects.containsKey(subject)) {
                  found
                      .computeIfAbsent(subject, any -> new LinkedHashSet<>())
                      .add(Rulings.profile(values, type));
                }
              }
            });
      }
    }
    return found;
  }
}
