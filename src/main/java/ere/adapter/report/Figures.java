package ere.adapter.report;

import ere.app.store.ModelVersion;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Numbers and values as every report shows them. */
final class Figures {
  private static final int SHOWN_LETTERS = 160;

  private Figures() {}

  static String share(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }

  static String bits(double weight) {
    return String.format(Locale.ROOT, "%+.2f", weight);
  }

  /** Never rounded up to 1, which only a curator gives. */
  static String probability(double value) {
    return String.format(Locale.ROOT, "%.4f", Math.min(value, 0.9999));
  }

  static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  static String shortened(String text) {
    return StringUtils.abbreviate(text, "…", SHOWN_LETTERS);
  }

  static String origin(ModelVersion.Origin origin) {
    return switch (origin) {
      case CONFIGURED -> "the configured weights";
      case KEPT -> "the configured weights, kept";
      case TRAINED -> "trained weights";
      case ADOPTED -> "weights from a model file";
    };
  }
}
