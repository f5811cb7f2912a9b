package ere.app.resolve;

import ere.domain.cluster.Link;
import ere.domain.compare.Level;
import ere.domain.match.Profile;
import java.util.List;

/**
 * An entry that a question may mean.
 *
 * @param link to its member that fits best
 * @param asked the question, or the part of it that names the entry
 * @param name which parts of the text that is
 * @param levels those of the {@link ere.domain.name.LinkScale}
 * @param renamed whether it has the question's number, under an unrelated name
 */
public record Rival(
    int cluster,
    Link link,
    Profile asked,
    TextParts.Name name,
    List<Integer> levels,
    boolean renamed) {
  /** The same words name one entry at most. */
  boolean competesWith(Rival other) {
    return cluster != other.cluster && (name.parts() & other.name.parts()) != 0;
  }

  /** Its log2 odds of being meant, if it had no rival. */
  double weight(List<Level> scale) {
    double weight = link.weight();
    for (int level : levels) {
      weight += scale.get(level).weight();
    }
    return weight;
  }
}
