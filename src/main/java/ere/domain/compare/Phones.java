package ere.domain.compare;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import ere.domain.mention.Code;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads phone numbers. Its library is loaded when the first is met. */
final class Phones {
  private static final int MIN_DIGITS = 7;

  /** With no country to go by, a prefix may be left on a number, and so only its end counts. */
  private static final int MAX_DIGITS = 10;

  /** For a mention with no country: most dial 0 and 00 as this one does. */
  private static final String USUAL_REGION = "DE";

  private static final Map<String, String> REGIONS =
      Arrays.stream(Locale.getISOCountries())
          .collect(Collectors.toMap(Code.COUNTRY::canonical, alpha2 -> alpha2));

  private Phones() {}

  /** The number within its country. Empty for a filler such as "0000000000". */
  static String read(String text, String country) {
    try {
      String digits =
          Long.toString(
              PhoneNumberUtil.getInstance()
                  .parse(text, REGIONS.getOrDefault(country, USUAL_REGION))
                  .getNationalNumber());
      String end = digits.substring(Math.max(0, digits.length() - MAX_DIGITS));
      return end.length() < MIN_DIGITS
              || end.chars().skip(1).distinct().count() == 1
              || "1234567890".contains(end)
              || "9876543210".contains(end)
          ? ""
          : end;
    } catch (NumberParseException noNumber) {
      return "";
    }
  }
}
