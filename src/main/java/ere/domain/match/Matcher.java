package ere.domain.match;

import ere.domain.address.AddressComparison;
import ere.domain.blocking.BlockingRule;
import ere.domain.blocking.JoinKey;
import ere.domain.cluster.OneCountry;
import ere.domain.compare.ChainGuard;
import ere.domain.compare.Comparison;
import ere.domain.compare.PairContext;
import ere.domain.compare.Rarity;
import ere.domain.compare.TextComparison;
import ere.domain.compare.TreeComparison;
import ere.domain.compare.Verdict;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.mention.Code;
import ere.domain.mention.Values;
import ere.domain.model.Factor;
import ere.domain.model.Model;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The blocking rules and comparisons of one entity type. Immutable. */
public final class Matcher {
  /**
   * Raised when code changes the bytes of a profile, so that stored ones are made again. An edit of
   * a word list needs no more: their checksums are in the comparisons' definitions.
   */
  public static final int NORMALISER_VERSION = 3;

  private final List<Comparison<?>> comparisons;
  private final List<Comparison<Object>> untyped;
  private final List<BlockingRule> rules;
  private final Interpreter interpreter;
  private final Blocker blocker;
  private final Scopes scopes;
  private final int guard;

  /** Null for what is no tree. A tree has no bytes, and most pairs give it nothing to weigh. */
  private final @Nullable TreeComparison[] trees;

  private final Model defaults;

  /**
   * Keys and terms are salted with the type's name, so types never meet.
   *
   * @param trainingField training pairs mentions that are equal on it
   */
  @SuppressWarnings("unchecked") // each comparison is only handed what it decoded itself
  public Matcher(
      String type,
      List<Comparison<?>> comparisons,
      List<BlockingRule> rules,
      String trainingField,
      Map<String, Code> codes) {
    this.comparisons = List.copyOf(comparisons);
    this.untyped = comparisons.stream().map(comparison -> (Comparison<Object>) comparison).toList();
    this.rules = List.copyOf(rules);
    this.interpreter = new Interpreter(codes, this.comparisons);
    this.blocker =
        new Blocker(Hashes.of(type), this.rules, untyped, trainingField, interpreter.countryField);
    this.scopes = blocker.scopes;
    this.guard = comparisons.indexOf(new ChainGuard());
    this.trees = new TreeComparison[comparisons.size()];
    Arrays.setAll(trees, i -> comparisons.get(i) instanceof TreeComparison tree ? tree : null);
    this.defaults =
        new Model(
            0.5, comparisons.stream().map(one -> new Factor(one.name(), one.levels())).toList());
  }

  public List<Comparison<?>> comparisons() {
    return comparisons;
  }

  public List<BlockingRule> rules() {
    return rules;
  }

  /** Everything that decides a profile's bytes. Stored profiles are reused while it is the same. */
  public String definition() {
    return "normaliser %d; read %s; exact %s; normalised %s; compared %s"
        .formatted(
            NORMALISER_VERSION,
            interpreter.definition(),
            blocker.exactFields,
            blocker.normalisedFields,
            comparisons.stream()
                .map(Comparison::definition)
                .filter(text -> !text.isEmpty())
                .toList());
  }

  /**
   * Whether an earlier {@link #definition} had these settings, and another version's normaliser.
   */
  public boolean isUpgradeOf(String definition) {
    return settings(definition).equals(settings(definition()));
  }

  private static String settings(String definition) {
    return definition.replaceAll("^.*?; exact |, words \\p{XDigit}+", "");
  }

  /**
   * Whether a model that does not fit was made for these same comparisons, by a version of ere that
   * gave them other levels. Only a {@link TextComparison} has levels that the configuration sets.
   */
  public boolean isUpgradeOf(Model earlier) {
    List<Factor> old =
        earlier.factors().stream().filter(one -> !TreeComparison.isName(one.name())).toList();
    int at = 0;
    for (int i = 0; i < comparisons.size(); i++) {
      if (trees[i] == null
          && (at == old.size()
              || !outline(i, old.get(at++)).equals(outline(i, defaults.factors().get(i))))) {
        return false;
      }
    }
    return at == old.size();
  }

  private String outline(int comparison, Factor factor) {
    return comparisons.get(comparison) instanceof TextComparison
        ? factor.shape()
        : factor.name() + " " + factor.levels().get(0).label();
  }

  public Profile profile(Values given) {
    Interpreter.Meant meant = interpreter.read(given);
    Values values = meant.values();
    ByteWriter out = new ByteWriter();
    for (String field : blocker.exactFields) {
      out.texts(TextComparison.texts(values, field, false));
    }
    for (String field : blocker.normalisedFields) {
      out.texts(TextComparison.texts(values, field, true));
    }
    for (int i = 0; i < trees.length; i++) {
      if (trees[i] == null) {
        comparisons.get(i).encode(values, out);
      }
    }
    Profile profile = decode(out.toBytes());
    profile.hadPlaceholder = meant.hadPlaceholder();
    // Here, on any core, rather than by the thread that decides.
    profile.hash = Hashes.ofRecord(profile.bytes());
    return profile;
  }

  public Profile decode(byte[] bytes) {
    ByteReader in = new ByteReader(bytes);
    long[][] exact = new long[blocker.exactFields.size()][];
    for (int field = 0; field < exact.length; field++) {
      exact[field] = new long[in.count()];
      for (int i = 0; i < exact[field].length; i++) {
        exact[field][i] = in.hash();
      }
    }
    int[] normalisedAt = new int[blocker.normalisedFields.size()];
    for (int field = 0; field < normalisedAt.length; field++) {
      normalisedAt[field] = in.position();
      for (int texts = in.count(); texts > 0; texts--) {
        in.skip(in.count());
      }
    }
    Object[] features = new Object[untyped.size()];
    for (int i = 0; i < features.length; i++) {
      features[i] = trees[i] == null ? untyped.get(i).decode(in) : true;
    }
    return new Profile(bytes, exact, normalisedAt, features);
  }

  public Terms terms(Profile profile) {
    TermCollector terms = new TermCollector(scopes.of(profile));
    for (int i = 0; i < untyped.size(); i++) {
      if (trees[i] == null) {
        untyped.get(i).index(profile.features[i], terms);
      }
    }
    for (long mark : countryMarks(profile)) {
      terms.count(mark);
    }
    return terms.terms(blocker.searchKeys(profile, scopes.home(profile)));
  }

  /** The terms to search by: a profile's own, and more where it or a stored one has no country. */
  public Terms searchTerms(Profile profile, Terms own, Rarity rarity) {
    long[] abroad = scopes.abroad(profile, mark -> rarity.count(mark) > 0);
    return abroad.length == 0
        ? own
        : own.alsoIn(scopes.of(profile, abroad), blocker.searchKeys(profile, abroad));
  }

  /** A term for each country that the profile is filed under. Having none counts as one. */
  public long[] countryMarks(Profile profile) {
    long[] marks = scopes.home(profile).clone();
    for (int i = 0; i < marks.length; i++) {
      marks[i] = scopes.mark(marks[i]);
    }
    return marks;
  }

  /** Whether the profile is compared with every country, for want of its own. */
  public boolean lacksCountry(Profile profile) {
    return scopes.lacksCountry(profile);
  }

  /** A number for the profile's first country, or {@link OneCountry#NONE}. */
  public int country(Profile profile) {
    long[] home = scopes.home(profile);
    return home.length == 0 || lacksCountry(profile) ? OneCountry.NONE : number(home[0]);
  }

  /** Whether one of the profile's countries has this number. */
  public boolean isIn(Profile profile, int country) {
    return Arrays.stream(scopes.home(profile)).anyMatch(own -> number(own) == country);
  }

  private static int number(long country) {
    return (int) country | 1;
  }

  /**
   * The rows by which SQL finds every pair that can pass a rule. Counts only grow, so rows made
   * with earlier counts find no fewer pairs.
   *
   * @param inUse which {@link #countryMarks} the other side of the join holds; none for the side
   *     that is stored
   */
  public List<JoinKey> joinKeys(Profile profile, Rarity rarity, LongPredicate inUse) {
    return blocker.joinKeys(profile, rarity, inUse);
  }

  /** The index of the first rule under which the pair is scored, or -1. */
  public int blockingRule(Profile incoming, Profile stored, Rarity rarity) {
    return blocker.firstRule(incoming, stored, rarity);
  }

  /** Profiles with the same non-zero group are paired in training. */
  public long trainingGroup(Profile profile) {
    long[] values = scopes.values(profile, scopes.home(profile), 0);
    return values.length == 0 ? 0 : values[0];
  }

  /** The level of each comparison, for {@link ere.domain.model.Model#weight(byte[])}. */
  public byte[] levels(Profile incoming, Profile stored, Rarity rarity) {
    PairContext pair = blocker.context(incoming, stored, rarity);
    byte[] levels = new byte[untyped.size()];
    boolean weighed = false;
    for (int i = 0; i < levels.length; i++) {
      TreeComparison tree = trees[i];
      int level =
          tree == null
              ? untyped.get(i).level(incoming.features[i], stored.features[i], pair)
              : tree.level(true, true, pair);
      levels[i] = (byte) level;
      weighed |= tree != null && level != Model.MISSING;
    }
    if (weighed) {
      overruleTrees(levels);
    }
    return levels;
  }

  /** No tree may outweigh a rule. */
  private void overruleTrees(byte[] levels) {
    boolean contradicted = isRuledOut(levels);
    for (int i = 0; contradicted && i < levels.length; i++) {
      levels[i] = trees[i] != null ? Model.MISSING : levels[i];
    }
  }

  /**
   * Applies the {@link ChainGuard}, if it is configured, to the levels of one mention's links to
   * the members of one cluster. Where some member contradicts the mention on a comparison and none
   * confirms it, the links that left that comparison open are marked as contradicted.
   */
  public void guardChains(List<byte[]> linksToCluster) {
    for (int i = 0; guard >= 0 && linksToCluster.size() > 1 && i < untyped.size(); i++) {
      boolean contradicted = isContradicted(i, linksToCluster);
      for (byte[] levels : linksToCluster) {
        if (contradicted && verdict(i, levels) == Verdict.OPEN) {
          levels[guard] = ChainGuard.CONTRADICTED;
          if (!untyped.get(i).isFitted()) {
            dropTreesInFavour(levels);
          }
        }
      }
    }
  }

  /**
   * Whether the levels of all pairs across two clusters show them to be in different places: some
   * addresses contradict each other, and none agree.
   */
  public boolean lieApart(List<byte[]> pairs) {
    return IntStream.range(0, comparisons.size())
        .filter(i -> comparisons.get(i) instanceof AddressComparison)
        .anyMatch(i -> isContradicted(i, pairs));
  }

  private boolean isContradicted(int comparison, List<byte[]> pairs) {
    boolean contradicted = false;
    for (byte[] levels : pairs) {
      Verdict verdict = verdict(comparison, levels);
      if (verdict == Verdict.CONFIRMS) {
        return false;
      }
      contradicted |= verdict == Verdict.CONTRADICTS;
    }
    return contradicted;
  }

  /** Whether a rule such as "different numbers" contradicts a pair. */
  public boolean isRuledOut(byte[] levels) {
    for (int i = 0; i < levels.length; i++) {
      if (levels[i] != Model.MISSING
          && trees[i] == null
          && !untyped.get(i).isFitted()
          && untyped.get(i).verdict(levels[i]) == Verdict.CONTRADICTS) {
        return true;
      }
    }
    return false;
  }

  /** A rule that another member breaks is no more to be outweighed than one that the pair does. */
  private void dropTreesInFavour(byte[] levels) {
    for (int i = 0; i < levels.length; i++) {
      if (trees[i] != null && defaults.weight(i, levels[i]) > 0) {
        levels[i] = Model.MISSING;
      }
    }
  }

  private Verdict verdict(int comparison, byte[] levels) {
    int level = levels[comparison];
    if (level == Model.MISSING || trees[comparison] != null) {
      return Verdict.OPEN;
    }
    double bits = defaults.weight(comparison, level);
    for (int i = comparison + 1; i < levels.length && trees[i] != null; i++) {
      bits += defaults.weight(i, levels[i]);
    }
    return untyped.get(comparison).verdict(level, bits);
  }

  /** What one comparison sees of a profile, for a person to read. */
  public String describe(Profile profile, int comparison) {
    return untyped.get(comparison).describe(profile.features[comparison]);
  }
}
