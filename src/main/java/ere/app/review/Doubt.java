package ere.app.review;

import ere.app.table.Totals;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.mention.Values;
import ere.domain.text.OneLine;
import ere.domain.text.Unicode;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A question for a person: is this side the same entity as its counterpart? The sheet, the page,
 * {@code review}, {@code link} and {@code evaluate} all show these.
 *
 * @param type the name of their entity type
 * @param counterparts the likeliest first; only a link has more than one
 * @param gain how many rows an answer is expected to put right
 */
public record Doubt(
    Kind kind, String type, Side side, List<Counterpart> counterparts, double gain) {
  /** Why a person is asked. */
  public enum Kind {
    /** The mention reaches the threshold with a second cluster too, so the two may be one. */
    BRIDGE("a matches both clusters"),
    WEAK_JOIN("joined on weak evidence"),
    NEAR_MISS("nearly matched"),
    SHARED_NUMBER("one number in several clusters"),
    TWO_NUMBERS("one name with two numbers"),
    /** Of a link. */
    TIE("fits several entries equally"),
    /** This and the rest are known from labels. */
    WRONG_JOIN("joined another entity"),
    IDENTICAL_ROWS("identical rows with different labels"),
    LOW_SCORE("scored far too low"),
    NOT_COMPARED("never compared");

    private final String reason;

    Kind(String reason) {
      this.reason = reason;
    }

    public String reason() {
      return reason;
    }

    /** Whether the two sides are together now. */
    public boolean isJoin() {
      return this == WEAK_JOIN || this == WRONG_JOIN || this == IDENTICAL_ROWS;
    }
  }

  /**
   * A mention, a row or an entry of a register, as a person is shown it.
   *
   * @param number equal for sides that no answer can part, since they are identical once normalised
   * @param reference by which a person finds it
   * @param fields each as a sheet's cell has it
   * @param rows how many go with it
   * @param totals of those of them that are in the file
   * @param key its half of a {@link Pair#key}; empty if nothing can be decided about it
   */
  public record Side(
      int number,
      String reference,
      String name,
      Map<String, String> fields,
      long rows,
      Totals totals,
      String key) {
    /** A cell is for reading. The key has the whole value. */
    private static final int SHOWN_LENGTH = 300;

    public static Side of(int number, String reference, EntityType type, Values values, long rows) {
      Map<String, String> fields = new LinkedHashMap<>();
      for (String field : type.fields()) {
        if (!values.present(field).isEmpty()) {
          fields.put(field, cell(values.present(field)));
        }
      }
      return new Side(
          number,
          shortened(reference),
          shortened(values.name(type.nameFields())),
          fields,
          rows,
          Totals.NONE,
          "");
    }

    public Side with(Totals amounts, String half) {
      return new Side(number, reference, name, fields, rows, amounts, half);
    }

    public static String cell(List<String> values) {
      return shortened(OneLine.of(String.join(" / ", values)));
    }

    private static String shortened(String text) {
      return text.length() <= SHOWN_LENGTH
          ? text
          : Unicode.wellFormed(text.substring(0, SHOWN_LENGTH - 3) + "...");
    }
  }

  /**
   * @param reasons the words and fields that had a say in its score
   */
  public record Counterpart(Side side, double score, List<Reason> reasons) {}

  /** The likeliest. */
  public Counterpart counterpart() {
    return counterparts.get(0);
  }

  /** Zero where the rows have no amounts. */
  public BigDecimal atStake() {
    return side.totals().atStakeWith(counterpart().side().totals());
  }

  public String key() {
    return Pair.key(side.key(), counterpart().side().key());
  }
}
