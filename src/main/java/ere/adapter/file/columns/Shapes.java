package ere.adapter.file.columns;

import java.util.regex.Pattern;

/** What a single value looks like. */
final class Shapes {
  private static final Pattern LINK =
      Pattern.compile("(?i)(https?://|www\\.)\\S+|\\S+@\\S+\\.\\S+");
  private static final Pattern HOME_PAGE =
      Pattern.compile("(?i)(https?://)?[^\\s/@]{1,250}\\.\\p{L}+([/\\s,;][^\\d?]*)?");
  private static final Pattern YES_OR_NO =
      Pattern.compile("(?i)yes|no|true|false|ja|nein|nee|oui|non|s[iíì]|tak|nie");
  private static final Pattern NUTS = Pattern.compile("(?i)(.*/)?[a-z]{2}[0-9a-z]{0,3}(\\W.*)?");
  private static final Pattern DECIMAL = Pattern.compile("[^\\p{L}]*\\d[.,](\\d\\d|[1-9])\\W*|-.*");
  private static final Pattern DATE =
      Pattern.compile("\\d{1,4}([-/.])\\w{1,3}\\1\\d{1,4}([ T].*)?");

  private static final Pattern PERIOD =
      Pattern.compile("(\\p{L}+\\d? ?)?(19|20)\\d\\d([-/](19|20)?\\d\\d)?");

  private static final Pattern ABBREVIATION =
      Pattern.compile("[\\p{Lu}\\d./-]{1,8}|\\w*[\\d_]\\w*");

  private Shapes() {}

  static int digits(String text) {
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      digits += Character.isDigit(text.charAt(i)) ? 1 : 0;
    }
    return digits;
  }

  static int letters(String text) {
    return (int) text.codePoints().filter(Character::isLetter).count();
  }

  /** "3M" and "B2B Ltd" are words; "PENN001", "V-10023" and "1 Apr 2022" are not. */
  static boolean isWords(String text) {
    int letters = letters(text);
    int digits = digits(text);
    boolean code = digits >= 2 && text.indexOf(' ') < 0;
    return letters > 0
        && letters >= digits
        && !code
        && !LINK.matcher(text).matches()
        && !YES_OR_NO.matcher(text).matches();
  }

  /** A number, an amount or a date: what a header is not. A year or a quarter may be one. */
  static boolean isFigure(String text) {
    return 2 * digits(text) > text.length() && !PERIOD.matcher(text).matches();
  }

  /** An amount or a count, as far as a glance tells. */
  static boolean isQuantity(String text) {
    return digits(text) > 0 && letters(text) <= 4 && !DATE.matcher(text).matches();
  }

  /** A registration or account number, with at least so many digits. */
  static boolean isCodeOf(int digits, String text) {
    return digits(text) >= digits
        && text.length() <= 40
        && (text.indexOf(' ') < 0 || isFigure(text))
        && text.chars()
            .allMatch(next -> Character.isLetterOrDigit(next) || " ./-_".indexOf(next) >= 0)
        && !isAmountOrDate(text)
        && !PERIOD.matcher(text).matches();
  }

  /** "RXQ", "R1H" or "NORTH_WEST". A few names look so too, but seldom all of a column. */
  static boolean isAbbreviation(String text) {
    return ABBREVIATION.matcher(text).matches();
  }

  /** A link to a notice or a document has a number or a query after its host. */
  static boolean isHomePage(String text) {
    return HOME_PAGE.matcher(text).matches();
  }

  static boolean isPostCode(String text) {
    return digits(text) > 0 && text.length() <= 40 && !isAmountOrDate(text);
  }

  static boolean isNuts(String text) {
    return NUTS.matcher(text).matches()
        && (digits(text) > 0 || text.length() <= 3 || text.contains("/"));
  }

  /** A letter counts as one more digit, since an Irish VAT number has only seven and a letter. */
  static boolean isNumberOf(int digits, String text) {
    return digits(text) + (text.chars().anyMatch(Character::isLetter) ? 1 : 0) >= digits;
  }

  static boolean isAmountOrDate(String text) {
    // A Swiss or Belgian number has dots too, but also more digits than the sums in these files.
    return (DECIMAL.matcher(text).matches() && digits(text) < 11) || DATE.matcher(text).matches();
  }
}
