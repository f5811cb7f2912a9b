package ere.domain.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.JaroWinkler;
import ere.domain.text.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The Splink comparisons {@code exact_match} and {@code jaro_winkler}: equal, then each threshold,
 * then anything else. With several values, the best pair counts.
 *
 * @param thresholds descending; none for an exact match
 * @param normalised whether case, accents and punctuation are set aside first
 */
public record TextComparison(String field, List<Double> thresholds, boolean normalised)
    implements Comparison<byte[][]> {
  /** The label of its first level. */
  public static final String EQUAL = "equal";

  @Override
  public String name() {
    return field;
  }

  /** Splink's defaults: 10 bits for equal values, and the rest evenly from +3 down to -5. */
  @Override
  public List<Level> levels() {
    List<Level> levels = new ArrayList<>(List.of(new Level(EQUAL, 0.95, 0.95 / 1024)));
    int steps = thresholds.size();
    double m = 0.05 / (steps + 1);
    for (int i = 0; i <= steps; i++) {
      double weight = i == steps ? -5 : 3 - 8.0 * i / steps;
      String label = i == steps ? "different" : "Jaro-Winkler >= " + thresholds.get(i);
      // Splink lets u pass 1. Scaling both down keeps the weight.
      double u = m / StrictMath.pow(2, weight);
      levels.add(new Level(label, m / Math.max(1, u), Math.min(1, u)));
    }
    return levels;
  }

  @Override
  public String definition() {
    return (normalised ? "normalised text " : "text ") + field;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    out.texts(texts(values, field, normalised));
  }

  /** The values of a field that take part in comparing and blocking. */
  public static List<String> texts(Values values, String field, boolean normalised) {
    List<String> texts = new ArrayList<>(1);
    for (String value : values.present(field)) {
      String text = normalised ? PlainText.normalise(value) : value;
      // Longer values are only ever tested for equality, and a hash does for that.
      text =
          text.length() > 2 * JaroWinkler.MAX_FUZZY_BYTES
              ? PlainText.shortened(text, JaroWinkler.MAX_FUZZY_BYTES + 1)
              : text;
      if (!text.isEmpty() && !texts.contains(text)) {
        texts.add(text);
      }
    }
    return Comparison.firstSorted(texts, MAX_COMPARED);
  }

  @Override
  public byte[][] decode(ByteReader in) {
    return in.texts();
  }

  @Override
  public int level(byte[][] incoming, byte[][] stored, Counts counts, NameAgreement names) {
    if (incoming.length == 0 || stored.length == 0) {
      return Model.MISSING;
    }
    double best = 0;
    for (byte[] left : incoming) {
      for (byte[] right : stored) {
        if (Arrays.equals(left, right)) {
          return 0;
        }
        if (!thresholds.isEmpty()
            && JaroWinkler.isAffordable(left, right, incoming.length * stored.length)) {
          best = Math.max(best, JaroWinkler.similarity(left, right));
        }
      }
    }
    int missed = 0;
    while (missed < thresholds.size() && best < thresholds.get(missed)) {
      missed++;
    }
    return 1 + missed;
  }

  @Override
  public void index(byte[][] texts, TermSink terms) {
    for (long key : blockingKeys(texts)) {
      terms.word(key);
    }
  }

  @Override
  public long[] blockingKeys(byte[][] texts) {
    long[] keys = new long[texts.length];
    Arrays.setAll(keys, i -> Hashes.of(texts[i]) + field.hashCode());
    return keys;
  }

  @Override
  public String describe(byte[][] texts) {
    return joined(texts);
  }

  /** Several values on one line. */
  public static String joined(byte[][] texts) {
    return Arrays.stream(texts)
        .map(text -> new String(text, UTF_8))
        .collect(Collectors.joining(" | "));
  }
}
