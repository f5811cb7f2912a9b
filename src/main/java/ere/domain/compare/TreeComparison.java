package ere.domain.compare;

import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.measure.Measurements;
import ere.domain.measure.Tree;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Weighs one aspect of what the name or address comparison before it has measured. */
public record TreeComparison(String name, Tree tree) implements Comparison<Boolean> {
  private static final String ASPECT = ": ";

  /** Whether a model's factor of this name is a tree's. */
  public static boolean isName(String factor) {
    return factor.contains(ASPECT);
  }

  /** A comparison, and after it one for each of its trees. */
  public static List<Comparison<?>> after(Comparison<?> measuring, Map<String, Tree> trees) {
    List<Comparison<?>> all = new ArrayList<>(List.of(measuring));
    for (Map.Entry<String, Tree> tree : trees.entrySet()) {
      all.add(new TreeComparison(measuring.name() + ASPECT + tree.getKey(), tree.getValue()));
    }
    return all;
  }

  @Override
  public List<Level> levels() {
    return tree.levels();
  }

  @Override
  public boolean isFitted() {
    return true;
  }

  @Override
  public String definition() {
    return "";
  }

  @Override
  public void encode(Values values, ByteWriter out) {}

  @Override
  public Boolean decode(ByteReader in) {
    return true;
  }

  @Override
  public int level(Boolean incoming, Boolean stored, PairContext pair) {
    Measurements measured = pair.measurements();
    if (measured == null || !pair.isForTrees()) {
      return Model.MISSING;
    }
    int level = tree.level(measured);
    // What a tree gives one name in two towns it must also give it in one, or that would score
    // less.
    return measured.isOneNameInOnePlace() && !tree.speaksFor(level) ? Model.MISSING : level;
  }

  @Override
  public String describe(Boolean features) {
    return "";
  }
}
