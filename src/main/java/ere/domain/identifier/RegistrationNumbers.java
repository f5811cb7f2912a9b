package ere.domain.identifier;

import ere.domain.identifier.Schemes.Form;
import ere.domain.mention.Countries;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads registration and VAT numbers as people type them, and finds the scheme of each. */
final class RegistrationNumbers {
  private static final int MIN_DIGITS = 5;
  private static final int MIN_DIGITS_IN_SCHEME = 3;
  private static final int MAX_LENGTH = 34;
  private static final int MAX_LABELLED_LENGTH = 80;

  /** What parts two numbers in one value, or a number from the office after it. */
  private static final Pattern BETWEEN =
      Pattern.compile("[,;|(]|(?<=\\d)_|\\s/\\s|(?<=\\d)[\\s/]+(?=\\p{L}{3}|\\p{L}\\.\\s?\\p{L})");

  /** Telephone numbers, e-mail addresses and a notice's own ids, given for want of a number. */
  private static final Pattern NO_NUMBER =
      Pattern.compile("(?i)[\\s']*(?:\\+|t\\s*:|tel|fax|org-\\d|.*@).*", Pattern.DOTALL);

  /** A German register's number, which may have its court before it, after it, or as a suffix. */
  private static final Pattern IN_REGISTER =
      Pattern.compile(
          "(?i)(?<!\\p{L})(hr\\s?[ab]|vr|gnr|gsr|pr)[\\s.:-]*(?:nr[\\s.:]*)?(\\d{1,3} \\d{3}|\\d{1,6})(?!\\d)");

  private static final Set<String> BESIDE_COURT =
      Set.of(
          """
          amtsgericht amtsgerichts ag registergericht handelsregister vereinsregister register \
          registernummer handelsregisternummer eingetragen beim des im am bad nr hr"""
              .split(" "));

  /** The suffixes that some courts add to their numbers, and the courts with two names. */
  private static final Map<String, String> COURTS =
      Map.of(
          "b",
          "berlin",
          "charlottenburg",
          "berlin",
          "hb",
          "bremen",
          "hl",
          "lubeck",
          "ki",
          "kiel",
          "fl",
          "flensburg",
          "pi",
          "pinneberg",
          "cb",
          "cottbus",
          "ff",
          "frankfurt",
          "cologne",
          "koln");

  private RegistrationNumbers() {}

  /**
   * The numbers in a value. Fillers such as "0" or "123456789" give none.
   *
   * @param country alpha-3, or empty
   */
  static List<Reading> read(String value, String country) {
    if (value.length() > Tokens.MAX_CHARS || NO_NUMBER.matcher(value).matches()) {
      return List.of();
    }
    List<Reading> readings = new ArrayList<>(2);
    Schemes schemes = Schemes.of(country);
    String rest = value;
    if (country.equals("DEU") || country.isEmpty()) {
      rest = readRegister(value, schemes, readings);
    }
    // Most values are one run of letters and digits, which need not be searched.
    boolean plain = rest.chars().allMatch(Character::isLetterOrDigit);
    for (String part : plain ? new String[] {rest} : BETWEEN.split(rest, -1)) {
      String text = Tokens.of(part).joined("");
      if (text.length() <= MAX_LABELLED_LENGTH) {
        for (Reading reading : readPart(text, schemes)) {
          if (!isFiller(reading, text)) {
            readings.add(reading);
          }
        }
      }
    }
    return readings;
  }

  /** Returns the rest of the value. */
  private static String readRegister(String value, Schemes schemes, List<Reading> readings) {
    Matcher found = IN_REGISTER.matcher(value);
    if (!found.find()) {
      return value;
    }
    String number = Tokens.of(found.group(1) + found.group(2)).joined("");
    if (schemes.plain().stream().noneMatch(form -> form.read(number) != null)) {
      return value;
    }
    String rest = value.substring(0, found.start()) + ";" + value.substring(found.end());
    readings.add(new Reading(number, "DEU", "register", Holder.COURT, court(rest), false));
    return rest;
  }

  /** From the parts of a value that hold no other number. */
  private static String court(String rest) {
    for (String part : rest.split("[,;|/]", -1)) {
      Tokens words = Tokens.of(part);
      for (int i = 0; i < words.size() && digits(part).isEmpty(); i++) {
        String word = COURTS.getOrDefault(words.word(i), words.word(i));
        if (word.length() > 2 && !BESIDE_COURT.contains(word)) {
          return word.replace("ue", "u").replace("oe", "o").replace("ae", "a");
        }
      }
    }
    return "";
  }

  /** Takes labels off the front until what is left is a number of a known scheme. */
  private static List<Reading> readPart(String text, Schemes schemes) {
    String rest = text;
    String named = "";
    while (true) {
      List<Reading> prefixed = readPrefixed(rest);
      if (!prefixed.isEmpty()) {
        return prefixed;
      }
      List<Reading> known = readKnown(rest, named, schemes);
      String label = known.isEmpty() ? label(rest, schemes) : "";
      if (label.isEmpty()) {
        return known.isEmpty() ? readUnknown(rest, named, schemes) : known;
      }
      String scheme = schemes.labels().getOrDefault(label, Schemes.EVERYWHERE.labels().get(label));
      named = scheme == null || scheme.equals("other") ? named : scheme;
      rest = rest.substring(label.length());
    }
  }

  /** The longest that the text starts with. */
  private static String label(String text, Schemes schemes) {
    int letters = 0;
    while (letters < text.length() && text.charAt(letters) > '9') {
      letters++;
    }
    for (int end = letters; end > 0; end--) {
      String start = text.substring(0, end);
      if (schemes.labels().containsKey(start) || Schemes.EVERYWHERE.labels().containsKey(start)) {
        return start;
      }
    }
    return "";
  }

  /** A VAT number is of the country of its prefix, whatever the mention's. */
  private static List<Reading> readPrefixed(String text) {
    for (int length = 3; length >= 2; length--) {
      Schemes issuer =
          text.length() > length ? Schemes.withVatPrefix(text.substring(0, length)) : null;
      if (issuer != null) {
        for (Form form : issuer.vat()) {
          String number = form.read(text.substring(length));
          if (number != null) {
            return List.of(
                new Reading(
                    number, issuer.country(), form.schemes().get(0), form.holder(), "", true));
          }
        }
      }
    }
    return List.of();
  }

  private static List<Reading> readKnown(String text, String named, Schemes schemes) {
    List<Reading> readings =
        named.equals("vat") ? first(schemes.vat(), text, "", schemes.country()) : List.of();
    if (readings.isEmpty()) {
      readings = first(schemes.plain(), text, named, schemes.country());
    }
    return readings.isEmpty() ? first(Schemes.EVERYWHERE.plain(), text, named, "") : readings;
  }

  private static List<Reading> first(List<Form> forms, String text, String named, String country) {
    for (Form form : forms) {
      String number = named.isEmpty() || form.schemes().contains(named) ? form.read(text) : null;
      if (number != null && !named.isEmpty()) {
        return List.of(new Reading(number, country, named, form.holder()));
      }
      if (number != null && form.check().test(number)) {
        // Without a country, a form only finds the holder's part: the scheme is a guess.
        return form.schemes().stream()
            .map(
                scheme ->
                    country.equals("-")
                        ? new Reading(number, "", "", Holder.UNKNOWN)
                        : new Reading(number, country, scheme, holder(scheme, form)))
            .toList();
      }
    }
    return List.of();
  }

  private static Holder holder(String scheme, Form form) {
    return scheme.equals("vat") ? Holder.GROUP : form.holder();
  }

  /** A label still names the scheme of a number that has none of its forms. */
  private static List<Reading> readUnknown(String text, String named, Schemes schemes) {
    String number = withoutCountry(text);
    if (number.length() > MAX_LENGTH) {
      return List.of();
    }
    for (Schemes section : List.of(schemes, Schemes.EVERYWHERE)) {
      for (Form form : section.plain()) {
        if (form.schemes().contains(named)) {
          String country = section.country().equals("*") ? "" : section.country();
          return List.of(new Reading(number, country, named, holder(named, form)));
        }
      }
    }
    List<Reading> bare =
        number.equals(text) && named.isEmpty() ? List.of() : readKnown(number, "", schemes);
    return bare.isEmpty() ? List.of(new Reading(number, "", "", Holder.UNKNOWN)) : bare;
  }

  private static String withoutCountry(String number) {
    // "SC" and "NI" start the shorter numbers of Scottish and Northern Irish companies.
    return number.length() > 8
            && number.charAt(1) > '9'
            && number.charAt(2) <= '9'
            && Countries.code(number.substring(0, 2).toUpperCase(Locale.ROOT)).isPresent()
        ? number.substring(2)
        : number;
  }

  /**
   * @param typed with its labels, which vouch for a short number
   */
  private static boolean isFiller(Reading reading, String typed) {
    String digits = digits(reading.text());
    if (digits.length() < MIN_DIGITS) {
      return reading.holder() == Holder.UNKNOWN
          || digits.length() < MIN_DIGITS_IN_SCHEME
          || digits.equals(typed)
          || digits.startsWith("00");
    }
    return digits.startsWith(digits.substring(0, 1).repeat(digits.length() - 1))
        || "01234567890123456789".contains(digits)
        || "9876543210".contains(digits);
  }

  private static String digits(String text) {
    StringBuilder digits = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= '0' && text.charAt(i) <= '9') {
        digits.append(text.charAt(i));
      }
    }
    return digits.toString();
  }
}
