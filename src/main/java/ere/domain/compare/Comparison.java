package ere.domain.compare;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One factor of the model: it normalises some fields, and says how well two mentions agree on them.
 * Implementations are immutable and used from several threads.
 *
 * @param <F> the normalised form of one mention's fields
 */
public interface Comparison<F> {
  /** The most values of one field that are compared, which bounds the cost of a pair. */
  int MAX_COMPARED = 32;

  /** The first few in sorted order, so that the order in which values came makes no difference. */
  static List<String> firstSorted(List<String> values, int most) {
    return values.size() < 2 ? values : values.stream().sorted().limit(most).toList();
  }

  /** The name under which its weights are configured and shown. */
  String name();

  /**
   * Its levels with their default weights, the best agreement first. Those that {@link #level}
   * gives are among the first 127.
   */
  List<Level> levels();

  /**
   * Null unless its weights were fitted together with those of other comparisons. Training without
   * labels takes comparisons as independent, so it leaves such weights alone.
   */
  default @Nullable Scale scale() {
    return null;
  }

  /** The settings that decide what {@link #encode} writes: kind, fields and options. */
  String definition();

  /** A checksum of the word lists that it reads, if any. */
  default String knowledge() {
    return "";
  }

  /** Normalises a mention. The bytes are what the index holds. */
  void encode(Values values, ByteWriter out);

  F decode(ByteReader in);

  /** An index into {@link #levels}, or {@link Model#MISSING}. */
  int level(F incoming, F stored, Counts counts, NameAgreement names);

  /**
   * Whether it may speak for a pair whose names, compared before it, are in conflict. It is false
   * for any pair with a mention for which, beside itself, it is false.
   */
  default boolean mayMakeUpForNames(F incoming, F stored) {
    return true;
  }

  /** The normalised values, for a person to read. */
  String describe(F features);

  /** The countries that its fields point to, as alpha-3 codes, for a mention that names none. */
  default List<String> impliedCountries(Values values) {
    return List.of();
  }

  /** Tells the index what to file the mention under, and what to count. */
  default void index(F features, TermSink terms) {}

  /** What a {@code shares} blocking rule looks for in both mentions. */
  default long[] blockingKeys(F features) {
    return new long[0];
  }

  /** Whether both are quickly seen to have a {@link #blockingKeys key} that is never counted. */
  default boolean plainlyShareAKey(F incoming, F stored) {
    return false;
  }

  /** What a level says about the pair by itself, which is all that the chain guard asks. */
  default Verdict verdict(int level) {
    return Verdict.OPEN;
  }
}
