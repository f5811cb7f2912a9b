package ere.domain.compare;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.util.List;

/**
 * Keeps a vague mention from linking entities that differ. "District Court" fits both "District
 * Court of Ayr" and "District Court of Perth"; once it shares a cluster with one, it is no evidence
 * for the other. The level depends on the cluster, so it is missing for a pair taken by itself, and
 * {@link ere.domain.match.Matcher#guard} sets it.
 */
public record ChainGuard() implements Comparison<Boolean> {
  public static final byte CONTRADICTED = 1;

  @Override
  public String name() {
    return "cluster";
  }

  @Override
  public List<Level> levels() {
    return List.of(
        new Level("other members do not contradict", 0.9999, 0.9),
        Level.ofShare("another member contradicts", 0.0000001, -20));
  }

  @Override
  public String definition() {
    return "chain guard";
  }

  @Override
  public void encode(Values values, ByteWriter out) {}

  @Override
  public Boolean decode(ByteReader in) {
    return true;
  }

  @Override
  public int level(Boolean incoming, Boolean stored, Counts counts, NameAgreement names) {
    return Model.MISSING;
  }

  @Override
  public boolean mayMakeUpForNames(Boolean incoming, Boolean stored) {
    return false;
  }

  @Override
  public String describe(Boolean features) {
    return "";
  }
}
