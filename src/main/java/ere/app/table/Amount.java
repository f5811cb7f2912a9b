package ere.app.table;

import static java.util.Objects.requireNonNullElse;

import ere.domain.text.Currencies;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An amount as people write it: "£1,452.00", "1 452,00 €", "(12.50)", "12,50-", "200.00 Cr".
 *
 * @param digits with the marks between them, which only its column can interpret
 * @param unit its {@link Currencies#name}, or nothing
 */
record Amount(boolean negative, String digits, String unit) {
  static final int MAX_LENGTH = 60;

  private static final String SIDE = "(?i:cr|dr|db)\\b\\.?";
  private static final String UNIT =
      "(?!" + SIDE + ")[\\p{L}\\p{Sc}][\\p{L}\\p{M}\\p{Sc}/]{0,5}+\\.?";
  private static final Pattern PARTS =
      Pattern.compile(
          "(?<open>\\()? ?(?<sign>[-−–+])? *(?<before>%s)? *(?<openInside>\\()?(?<minus>[-−–])? ?"
                  .formatted(UNIT)
              + "(?<digits>[.,]?\\d(?:[\\d.,'’ ]*\\d)?)(?:[.,]-{1,2}|/-)?(?<closeInside>\\))? *"
              + "(?<after>%s)? *(?<side>-|%s)? ?(?<close>\\))?".formatted(UNIT, SIDE));

  private static final Pattern FOOTNOTE = Pattern.compile("[⁰¹²³⁴-⁹⁽⁾*†‡]+[)\\s]?$");

  /** Fractions and raised digits, which normalising would make ordinary digits of. */
  private static final Pattern OTHER_NUMERAL = Pattern.compile("\\p{No}");

  private static final Pattern CENTS = Pattern.compile(".*[.,]\\d\\d");

  private static final Pattern CREDIT = Pattern.compile("(?i)(?<!\\p{L})cr\\b");
  private static final Pattern DEBIT = Pattern.compile("(?i)(?<!\\p{L})d[rb]\\b");
  private static final Pattern RUPEES =
      Pattern.compile("(?i)(?<!\\p{L})(INR|PKR|NPR|rs|rupees?)(?!\\p{L})");

  /** Null for other text. */
  static @Nullable Amount parse(String text) {
    if (text.length() > MAX_LENGTH) {
      return null;
    }
    int start = plainDigitsAt(text);
    if (start >= 0) {
      return new Amount(start > 0, text.substring(start), "");
    }
    String bare = FOOTNOTE.matcher(text).replaceFirst("");
    Matcher parts = PARTS.matcher(Normalizer.normalize(bare, Normalizer.Form.NFKC).strip());
    if (!parts.matches() || OTHER_NUMERAL.matcher(bare).find()) {
      return null;
    }
    boolean opens = parts.group("open") != null || parts.group("openInside") != null;
    boolean closes = parts.group("close") != null || parts.group("closeInside") != null;
    String unit = unit(parts);
    boolean credit = isCredit(part(parts, "side"));
    if (opens != closes || unit == null || (credit && hasCrores(unit))) {
      return null;
    }
    boolean negative =
        opens
            || !part(parts, "sign").replace("+", "").isEmpty()
            || !part(parts, "minus").isEmpty()
            || part(parts, "side").equals("-")
            || credit;
    return new Amount(negative, parts.group("digits"), unit);
  }

  static boolean isCredit(String text) {
    return CREDIT.matcher(text).find();
  }

  static boolean isDebit(String text) {
    return plainDigitsAt(text) < 0 && DEBIT.matcher(text).find();
  }

  /** Beside rupees, "Cr" is as likely a crore, ten million of them. */
  static boolean hasCrores(String currencyOrHeader) {
    return RUPEES.matcher(currencyOrHeader).find();
  }

  /** Most amounts are like "-1,452.00", and need no patterns. -1 for any other. */
  private static int plainDigitsAt(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    for (int at = start; at < text.length(); at++) {
      char next = text.charAt(at);
      boolean inside = at > start && at < text.length() - 1;
      if (!(next >= '0' && next <= '9') && !(inside && (next == '.' || next == ','))) {
        return -1;
      }
    }
    return start < text.length() ? start : -1;
  }

  /** Null if a word beside the digits is no currency, as in "INV 1452", "$5m", "5K" or "Q1". */
  private static @Nullable String unit(Matcher parts) {
    String before = part(parts, "before");
    String after = part(parts, "after");
    String first =
        CENTS.matcher(parts.group("digits")).matches()
            ? Currencies.name(before)
            : Currencies.nameAlone(before);
    String last = Currencies.nameAlone(after);
    if (first.isEmpty() != before.isEmpty() || last.isEmpty() != after.isEmpty()) {
      return null;
    }
    // In "$5 CAD" the code says more.
    return last.isEmpty() ? first : last;
  }

  private static String part(Matcher parts, String name) {
    return requireNonNullElse(parts.group(name), "");
  }

  /** With this decimal mark. */
  BigDecimal value(char mark) {
    StringBuilder plain = new StringBuilder(negative ? "-" : "");
    for (int i = 0; i < digits.length(); i++) {
      char next = digits.charAt(i);
      if (next == mark || Character.isDigit(next)) {
        plain.append(next == mark ? '.' : next);
      }
    }
    return new BigDecimal(plain.toString());
  }
}
