package ere.domain.identifier;

import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads registration and VAT numbers as people type them. A number is reduced to the part that
 * names the legal entity, so that a VAT number meets the register's number inside it.
 */
final class RegistrationNumbers {
  private static final int MIN_DIGITS = 5;
  private static final int MAX_LENGTH = 24;

  /** What parts two numbers in one value, or a number from the office after it. */
  private static final Pattern BETWEEN =
      Pattern.compile("[,;|_(]|\\s/\\s|(?<=\\d)\\s+(?=\\p{L}{3})");

  /** Words that say which number follows. */
  private static final Pattern LABEL =
      Pattern.compile(
          "^(?:vat|tva|btw|iva|piva|partitaiva|ust|ustid|ustidnr|uid|mwst|nip|regon|krs|siret|siren|nif|nipc|cif|cui|"
              + "cf|codicefiscale|ico|dic|eik|bulstat|afm|oib|cvr|kvk|kbo|bce|orgnr|ytunnus|no|nr|number|id)+(?=[a-z]{0,3}\\d)");

  /** Telephone numbers and Germany's routing ids, which buyers give for want of a number. */
  private static final Pattern NO_NUMBER =
      Pattern.compile("(?i)\\s*(?:\\+|t\\s*:|tel|fax|org-\\d|.*@).*", Pattern.DOTALL);

  private static final Set<String> COUNTRIES = countries();

  private RegistrationNumbers() {}

  /** The numbers in a value. Placeholders such as "N/A", "0" or "123456789" give none. */
  static List<String> read(String value, String country) {
    if (value.length() > Tokens.MAX_CHARS || NO_NUMBER.matcher(value).matches()) {
      return List.of();
    }
    List<String> numbers = new ArrayList<>(1);
    for (String part : BETWEEN.split(value, -1)) {
      String text = Tokens.of(part).joined("");
      if (text.length() <= 2 * MAX_LENGTH) {
        String number = entityPart(withoutCountry(LABEL.matcher(text).replaceFirst("")), country);
        if (number.length() <= MAX_LENGTH && !isPlaceholder(number)) {
          numbers.add(number);
        }
      }
    }
    return numbers;
  }

  /** Numbers can contradict each other only when they have one shape, and so likely one issuer. */
  static boolean sameScheme(byte[] a, byte[] b) {
    if (a.length != b.length || isPadded(a) != isPadded(b)) {
      return false;
    }
    for (int i = 0; i < a.length; i++) {
      // A first or last letter is a kind or a check; more letters name a register, as "HRB".
      boolean edge = i == a.length - 1 || (i == 0 && a[1] <= '9');
      if ((a[i] <= '9') != (b[i] <= '9')
          ? i < a.length - 1
          : (a[i] > '9' && !edge && a[i] != b[i])) {
        return false;
      }
    }
    return true;
  }

  /** Poland's court register pads its numbers to the length of a tax number. */
  private static boolean isPadded(byte[] number) {
    return number.length == 10 && number[0] == '0' && number[1] == '0';
  }

  private static String withoutCountry(String number) {
    // "SC" and "NI" start the numbers of Scottish and Northern Irish companies.
    return (number.length() > 8 && COUNTRIES.contains(number.substring(0, 2)))
            || number.startsWith("ro")
        ? number.substring(2)
        : number;
  }

  private static String entityPart(String number, String country) {
    int length = number.length();
    return switch (country) {
      case "FRA" ->
          length == 14 ? number.substring(0, 9) : length == 11 ? number.substring(2) : number;
      case "POL" -> length == 14 ? number.substring(0, 9) : number;
      case "BGR" -> length == 13 ? number.substring(0, 9) : number;
      case "HUN" -> length == 11 ? number.substring(0, 8) : number;
      case "SWE" -> length == 12 && number.endsWith("01") ? number.substring(0, 10) : number;
      case "SVN" -> length == 10 ? number.substring(0, 7) : number;
      case "NLD" -> length == 12 && number.charAt(9) == 'b' ? number.substring(0, 9) : number;
      case "NOR" -> number.endsWith("mva") ? number.substring(0, length - 3) : number;
      // These have two schemes of one length: the prefix keeps them from contradicting each other.
      case "ITA" ->
          length == 11 && (number.charAt(0) == '8' || number.charAt(0) == '9')
              ? "cf" + number
              : number;
      case "LTU" -> length == 9 && number.charAt(7) == '1' ? "pvm" + number : number;
      case "BEL" -> length == 9 ? "0" + number : number;
      default -> number;
    };
  }

  private static boolean isPlaceholder(String number) {
    String digits = number.replaceAll("\\D", "");
    return digits.length() < MIN_DIGITS
        || digits.substring(0, digits.length() - 1).chars().distinct().count() == 1
        || "01234567890123456789".contains(digits)
        || "9876543210".contains(digits);
  }

  private static Set<String> countries() {
    return Stream.concat(Arrays.stream(Locale.getISOCountries()), Stream.of("EL", "XI"))
        .map(code -> code.toLowerCase(Locale.ROOT))
        .collect(Collectors.toUnmodifiableSet());
  }
}
