package ere.domain.identifier;

import java.util.function.Predicate;
import org.apache.commons.validator.routines.checkdigit.IBANCheckDigit;
import org.apache.commons.validator.routines.checkdigit.LuhnCheckDigit;

/**
 * The check digits that {@code number-schemes.txt} names. They tell which scheme a bare number is
 * of, where its length does not. A number that fails is still compared, since a slip can repeat.
 */
final class CheckDigit {
  private CheckDigit() {}

  static Predicate<String> named(String name) {
    return switch (name) {
      case "luhn" -> LuhnCheckDigit.LUHN_CHECK_DIGIT::isValid;
      case "iban" -> IBANCheckDigit.IBAN_CHECK_DIGIT::isValid;
      case "label" -> number -> false;
      case "lei" -> CheckDigit::isMod97;
      case "mod11-10" -> CheckDigit::isMod11Mod10;
      case "ico" -> ico -> (11 - sum(ico, 8, 7, 6, 5, 4, 3, 2) % 11) % 10 == last(ico);
      case "regon" -> regon -> sum(regon, 8, 9, 2, 3, 4, 5, 6, 7) % 11 % 10 == last(regon);
      case "cui" -> cui -> 10 * sum(cui, 7, 5, 3, 2, 1, 7, 5, 3, 2) % 11 % 10 == last(cui);
      case "lt-vat" -> CheckDigit::isLithuanianVat;
      default -> throw new IllegalArgumentException("no check digit is named " + name);
    };
  }

  /** ISO 7064's MOD 97-10, in which a letter stands for two digits. */
  private static boolean isMod97(String text) {
    int rest = 0;
    for (int i = 0; i < text.length(); i++) {
      int value = Character.digit(text.charAt(i), Character.MAX_RADIX);
      rest = (rest * (value < 10 ? 10 : 100) + value) % 97;
    }
    return rest == 1;
  }

  /** ISO 7064's MOD 11,10, for up to eleven digits of which a first zero may be lost. */
  private static boolean isMod11Mod10(String number) {
    String digits = number.length() == 10 ? "0" + number : number;
    int product = 10;
    for (int i = 0; i < digits.length() - 1; i++) {
      int sum = (product + digits.charAt(i) - '0') % 10;
      product = 2 * (sum == 0 ? 10 : sum) % 11;
    }
    return (product + last(digits)) % 10 == 1;
  }

  private static boolean isLithuanianVat(String digits) {
    int rest = 10;
    for (int shift = 0; shift <= 2 && rest == 10; shift += 2) {
      rest = 0;
      for (int i = 0; i < digits.length() - 1; i++) {
        rest = (rest + (1 + (i + shift) % 9) * (digits.charAt(i) - '0')) % 11;
      }
    }
    return rest % 10 == last(digits);
  }

  /** Of the digits before the last, which are taken to have lost any zeros that they lack. */
  private static int sum(String digits, int... weights) {
    int lost = weights.length - (digits.length() - 1);
    int sum = 0;
    for (int i = 0; i < digits.length() - 1; i++) {
      sum += weights[lost + i] * (digits.charAt(i) - '0');
    }
    return sum;
  }

  private static int last(String digits) {
    return digits.charAt(digits.length() - 1) - '0';
  }
}
