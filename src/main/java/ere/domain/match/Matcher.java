package ere.domain.match;

import ere.domain.address.AddressComparison;
import ere.domain.cluster.OneCountry;
import ere.domain.compare.Bounds;
import ere.domain.compare.ChainGuard;
import ere.domain.compare.Comparison;
import ere.domain.compare.ContactComparison;
import ere.domain.compare.Counts;
import ere.domain.compare.DateComparison;
import ere.domain.compare.Evidence;
import ere.domain.compare.Factor;
import ere.domain.compare.Findings;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.PersonComparison;
import ere.domain.compare.Rarity;
import ere.domain.compare.Scale;
import ere.domain.compare.TextComparison;
import ere.domain.compare.Verdict;
import ere.domain.mention.Code;
import ere.domain.mention.Values;
import ere.domain.name.CollectionPrior;
import ere.domain.name.Name;
import ere.domain.name.NameComparison;
import ere.domain.name.NameMatch;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The blocking rules and comparisons of one entity type. Immutable. */
public final class Matcher {
  /**
   * Raised when code changes the bytes of a profile, so that stored ones are made again. An edit of
   * a word list needs no more: their checksums are in the comparisons' definitions.
   */
  public static final int NORMALISER_VERSION = 6;

  private final List<Comparison<?>> comparisons;
  private final List<Comparison<Object>> untyped;
  private final List<BlockingRule> rules;
  private final Interpreter interpreter;
  private final Blocker blocker;
  private final Scopes scopes;
  private final int guard;

  private final int address;
  private final int contact;
  private final int person;
  private final int date;
  private final CollectionPrior prior;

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
    this.guard = position(ChainGuard.class);
    this.address = position(AddressComparison.class);
    this.contact = position(ContactComparison.class);
    this.person = position(PersonComparison.class);
    this.date = position(DateComparison.class);
    this.prior = new CollectionPrior(position(NameComparison.class), this::isElsewhere);
  }

  /** Of the first comparison of a kind, or -1. */
  public int position(Class<?> kind) {
    for (int i = 0; i < comparisons.size(); i++) {
      if (kind.isInstance(comparisons.get(i))) {
        return i;
      }
    }
    return -1;
  }

  /** Whether the addresses of a pair are in different places. */
  public boolean isElsewhere(Evidence pair) {
    return address >= 0
        && pair.level(address) != Model.MISSING
        && AddressComparison.nearness(pair.level(address)) < 0;
  }

  public List<Comparison<?>> comparisons() {
    return comparisons;
  }

  public List<BlockingRule> rules() {
    return rules;
  }

  /** Everything that decides a profile's bytes. Stored profiles are reused while it is the same. */
  public String definition() {
    return "normaliser %d; read %s; words %s; %s"
        .formatted(
            NORMALISER_VERSION,
            interpreter.definition(),
            comparisons.stream().map(Comparison::knowledge).toList(),
            settings());
  }

  /** The part of the {@link #definition} that the configuration sets, and no upgrade changes. */
  public String settings() {
    return "exact %s; normalised %s; compared %s"
        .formatted(
            blocker.exactFields,
            blocker.normalisedFields,
            comparisons.stream().map(Comparison::definition).toList());
  }

  /**
   * Whether a model that does not fit was made for these same comparisons, by a version of ere that
   * gave them other levels. Only a {@link TextComparison} has levels that the configuration sets.
   * Some versions kept further weights of a comparison as "its name: a subject".
   */
  public boolean isUpgradeOf(Model earlier) {
    List<Factor> old =
        earlier.factors().stream().filter(one -> !one.name().contains(": ")).toList();
    return old.size() == comparisons.size()
        && IntStream.range(0, old.size())
            .allMatch(i -> isVersionOf(comparisons.get(i), old.get(i)));
  }

  private static boolean isVersionOf(Comparison<?> comparison, Factor factor) {
    Factor own = new Factor(comparison.name(), comparison.levels());
    if (comparison instanceof TextComparison) {
      return own.shape().equals(factor.shape());
    }
    String first = factor.levels().get(0).label();
    return own.name().equals(factor.name())
        && (comparison.scale() == null
            ? first.equals(own.levels().get(0).label())
            : !first.equals(TextComparison.EQUAL));
  }

  /** For each comparison, what its weights must obey. */
  public List<Bounds> bounds(Model configured) {
    List<Bounds> bounds = new ArrayList<>();
    for (Comparison<?> comparison : comparisons) {
      Scale scale = comparison.scale();
      bounds.add(
          scale == null
              ? Bounds.inOrderOf(configured.factors().get(bounds.size()))
              : scale.bounds());
    }
    return bounds;
  }

  public Profile profile(Values given) {
    Interpreter.Meant meant = interpreter.read(given);
    Values values = meant.values();
    ByteWriter out = new ByteWriter();
    for (int i = 0; i < blocker.exactFields.size(); i++) {
      out.texts(TextComparison.texts(values, blocker.exactFields.get(i), false));
    }
    for (int i = 0; i < blocker.normalisedFields.size(); i++) {
      out.texts(TextComparison.texts(values, blocker.normalisedFields.get(i), true));
    }
    for (int i = 0; i < comparisons.size(); i++) {
      comparisons.get(i).encode(values, out);
    }
    Profile profile = decode(out.toBytes());
    profile.hadPlaceholder = meant.hadPlaceholder();
    // Here, on any core, rather than by the thread that decides.
    profile.hash = Hashes.of(profile.bytes());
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
      in.skipTexts();
    }
    Object[] features = new Object[untyped.size()];
    for (int i = 0; i < features.length; i++) {
      features[i] = untyped.get(i).decode(in);
    }
    return new Profile(bytes, exact, normalisedAt, features);
  }

  /** What the first comparison holds of a stored profile, without reading the rest. */
  Object firstFeatures(byte[] bytes) {
    ByteReader in = new ByteReader(bytes);
    for (int i = blocker.exactFields.size() + blocker.normalisedFields.size(); i > 0; i--) {
      in.skipTexts();
    }
    return untyped.get(0).decode(in);
  }

  public Terms terms(Profile profile) {
    TermCollector terms = new TermCollector(scopes.of(profile));
    for (int i = 0; i < untyped.size(); i++) {
      untyped.get(i).index(profile.features[i], terms);
    }
    for (long mark : countryMarks(profile)) {
      terms.count(mark);
    }
    return terms.terms(blocker.searchKeys(profile, scopes.home(profile)));
  }

  /** The {@link Terms#numbers} of one comparison alone. */
  public long[] numbers(Profile profile, int comparison) {
    TermCollector terms = new TermCollector(scopes.of(profile));
    untyped.get(comparison).index(profile.features[comparison], terms);
    return terms.terms(new Longs()).numbers();
  }

  /** The other countries to search in. They are the same for all profiles that have none. */
  public long[] abroad(Profile profile, Rarity rarity) {
    return scopes.abroad(profile, mark -> rarity.count(mark) > 0);
  }

  /** The keys to search by at home and {@link #abroad}. They are in no order, and may repeat. */
  public Longs searchKeys(Profile profile, Terms own, long[] abroad) {
    return own.searchKeysAlsoIn(scopes.of(profile, abroad), blocker.searchKeys(profile, abroad));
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

  /** What two mentions show by themselves. */
  public Evidence compare(Profile incoming, Profile stored, Rarity rarity) {
    Counts counts = blocker.counts(incoming, stored, rarity);
    byte[] levels = new byte[untyped.size()];
    Findings findings = null;
    NameAgreement agreement = NameAgreement.NOT_COMPARED;
    for (int i = 0; i < levels.length; i++) {
      Object later = incoming.features[i];
      Object earlier = stored.features[i];
      if (comparisons.get(i) instanceof NameComparison name) {
        NameMatch match = name.match(i, (Name[]) later, (Name[]) earlier);
        levels[i] = (byte) match.level();
        findings = findings == null ? match.findings() : findings.and(match.findings());
        agreement = match.agreement();
      } else {
        levels[i] = (byte) untyped.get(i).level(later, earlier, counts, agreement);
      }
    }
    if (person >= 0 && date >= 0 && DateComparison.differ(levels[date])) {
      levels[person] = (byte) PersonComparison.bornApart(levels[person]);
    }
    Evidence pair = new Evidence(levels, findings == null ? new Findings(0) : findings);
    // A group shares its site among its companies, and a trust its switchboard among its schools.
    return contact >= 0
            && ((ContactComparison) comparisons.get(contact)).confirmsNames(levels[contact])
            && (isRuledOut(pair)
                || (agreement.reach() == NameAgreement.Reach.NEIGHBOURHOOD && isElsewhere(pair)))
        ? pair.withLevel(contact, ContactComparison.AS_IN_A_GROUP)
        : pair;
  }

  /** Whether a comparison after the first may speak for a pair whose names conflict. */
  boolean mayMakeUpForNames(Profile incoming, Profile stored) {
    for (int i = 1; i < untyped.size(); i++) {
      if (untyped.get(i).mayMakeUpForNames(incoming.features[i], stored.features[i])) {
        return true;
      }
    }
    return false;
  }

  public CollectionPrior prior() {
    return prior;
  }

  /**
   * What the {@link ChainGuard}, if that is configured, makes of each of a mention's links to the
   * members of a cluster. A link is contradicted if it leaves open a comparison on which some
   * member contradicts the mention, and none confirms it.
   */
  public UnaryOperator<Evidence> guard(List<Evidence> linksToCluster) {
    List<Integer> contradicted = new ArrayList<>(0);
    for (int i = 0; guard >= 0 && linksToCluster.size() > 1 && i < untyped.size(); i++) {
      if (isContradicted(i, linksToCluster)) {
        contradicted.add(i);
      }
    }
    if (contradicted.isEmpty()) {
      return UnaryOperator.identity();
    }
    return link ->
        contradicted.stream().anyMatch(i -> verdict(i, link) == Verdict.OPEN)
            ? link.withLevel(guard, ChainGuard.CONTRADICTED)
            : link;
  }

  /**
   * Whether all pairs across two clusters show them to be in different places, or different
   * persons: some addresses or given names contradict each other, and none agree.
   */
  public boolean lieApart(List<Evidence> pairs) {
    return IntStream.of(address, person).anyMatch(at -> at >= 0 && isContradicted(at, pairs));
  }

  private boolean isContradicted(int comparison, List<Evidence> pairs) {
    boolean contradicted = false;
    for (Evidence pair : pairs) {
      Verdict verdict = verdict(comparison, pair);
      if (verdict == Verdict.CONFIRMS) {
        return false;
      }
      contradicted |= verdict == Verdict.CONTRADICTS;
    }
    return contradicted;
  }

  /**
   * Whether a number, a reference or a legal form contradicts a pair. One entity may have two names
   * or places.
   */
  public boolean isRuledOut(Evidence pair) {
    for (int i = 0; i < untyped.size(); i++) {
      if (untyped.get(i).scale() == null
          && i != person
          && verdict(i, pair) == Verdict.CONTRADICTS) {
        return true;
      }
    }
    return NameComparison.differInLegalForm(prior.names(), pair);
  }

  /**
   * Whether names or addresses contradict a pair at a level whose weight is set, and not fitted.
   */
  public boolean isDecidedByRule(Evidence pair) {
    for (int i = 0; i < untyped.size(); i++) {
      Scale scale = untyped.get(i).scale();
      if (scale != null
          && verdict(i, pair) == Verdict.CONTRADICTS
          && scale.isFixed(pair.level(i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether one name holds the other, and further words that are no office or the like. */
  public boolean leavesWordsInAName(Evidence pair) {
    int level = prior.names() < 0 ? Model.MISSING : pair.level(prior.names());
    return level != Model.MISSING && NameComparison.extent(level) == NameAgreement.Extent.PARTIAL;
  }

  private Verdict verdict(int comparison, Evidence pair) {
    int level = pair.level(comparison);
    Verdict verdict =
        level == Model.MISSING ? Verdict.OPEN : untyped.get(comparison).verdict(level);
    return verdict == Verdict.CONFIRMS
            && comparisons.get(comparison) instanceof NameComparison
            && NameComparison.restsOnOtherName(comparison, pair)
        ? Verdict.OPEN
        : verdict;
  }

  /** What one comparison sees of a profile, for a person to read. */
  public String describe(Profile profile, int comparison) {
    return untyped.get(comparison).describe(profile.features[comparison]);
  }

  /** The account of a pair, whose weights add up to its score less the prior. */
  public List<Reason> reasons(Model model, Evidence evidence, Profile incoming, Profile stored) {
    return new Account(this, model, evidence, incoming, stored).reasons();
  }
}
