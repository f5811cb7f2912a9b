package ere.domain.measure;

/** The value of each {@link Measure} for one pair; 0 until it is set. */
@SuppressWarnings("EnumOrdinal") // a measure's position is its slot
public final class Measurements {
  public static final int MAX = Byte.MAX_VALUE;
  private static final int SAME_NAME = 3;
  private static final int ONE_TOWN = 7;
  private static final int SIZE = Measure.values().length;

  final byte[] values = new byte[SIZE];

  public int get(Measure measure) {
    return values[measure.ordinal()];
  }

  /** Whether the names are the same and the addresses agree, so that no tree may count against. */
  public boolean isOneNameInOnePlace() {
    return get(Measure.SAMENESS) == SAME_NAME && get(Measure.CLOSENESS) >= ONE_TOWN;
  }

  public void set(Measure measure, int value) {
    values[measure.ordinal()] = (byte) Math.min(value, MAX);
  }

  public void set(Measure measure, boolean holds) {
    set(measure, holds ? 1 : 0);
  }
}
