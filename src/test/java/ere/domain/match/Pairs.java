package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.domain.compare.Evidence;
import ere.domain.compare.Factor;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.mention.Values;
import java.util.List;

/** Scores typed pairs with a shipped configuration, before any word has been counted. */
public final class Pairs {
  public static final Pairs ORGANISATIONS = new Pairs(0);
  public static final Pairs PROCEDURES = new Pairs(1);

  public final EntityType type;

  private Pairs(int index) {
    type = ResolverConfig.bundled().types().get(index);
  }

  /** Fields and values in turn. A value is split at "|", and an empty one is missing. */
  public Profile profile(String... fieldsAndValues) {
    Values.Builder values = Values.builder();
    for (int i = 0; i < fieldsAndValues.length; i += 2) {
      if (fieldsAndValues[i + 1] != null) {
        values.putAll(fieldsAndValues[i], List.of(fieldsAndValues[i + 1].split("\\|", -1)));
      }
    }
    return type.matcher().profile(type.canonical(values.build()));
  }

  /** The label of one comparison's level, which must not depend on the order of the two. */
  public String level(String comparison, Profile a, Profile b) {
    Evidence evidence = type.matcher().compare(a, b, Rarity.NONE);
    int factor =
        type.startingModel().factors().stream().map(Factor::name).toList().indexOf(comparison);
    assertThat(type.matcher().compare(b, a, Rarity.NONE).level(factor))
        .as("the other way round")
        .isEqualTo(evidence.level(factor));
    return evidence.level(factor) == Model.MISSING
        ? "missing"
        : type.startingModel().factors().get(factor).levels().get(evidence.level(factor)).label();
  }

  public boolean match(Profile a, Profile b) {
    double weight = type.startingModel().weight(type.matcher().compare(a, b, Rarity.NONE));
    return type.matcher().blockingRule(a, b, Rarity.NONE) >= 0
        && Model.probability(weight) >= type.threshold();
  }
}
