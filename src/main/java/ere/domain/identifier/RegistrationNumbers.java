package ere.domain.identifier;

import static java.util.Objects.requireNonNull;

import ere.domain.identifier.Schemes.Form;
import ere.domain.mention.Countries;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

  /**
   * What names a scheme in procurement data: "0208:" in Peppol, "NL-KVK-" or "NLNHR." in an EUID.
   */
  private static final Pattern CODED =
      Pattern.compile(
          "(?i)\\s*(?:iso6523[a-z-]*:+)?(\\d{4}(?=:)|[a-z]{2}-[a-z_]+(?=-)|[a-z]{2}[a-z\\d]+(?=\\.)).(.+)");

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
    Matcher coded = CODED.matcher(value);
    Schemes.Code code = coded.matches() ? Schemes.withCode(coded.group(1)) : null;
    Schemes schemes = code == null ? Schemes.of(country) : code.issuer();
    String rest = schemes.rewritten(code == null ? value : coded.group(2));
    if (country.equals("DEU") || country.isEmpty()) {
      rest = CourtRegisters.read(rest, schemes, readings);
    }
    // Most values are one run of letters and digits, which need not be searched.
    boolean plain = rest.chars().allMatch(Character::isLetterOrDigit);
    for (String part : plain ? new String[] {rest} : BETWEEN.split(rest, -1)) {
      Tokens words = Tokens.of(part);
      String text = words.joined("");
      if (text.length() <= MAX_LABELLED_LENGTH && Tokens.digits(text) > 0) {
        for (Reading reading : readPart(words, code == null ? "" : code.scheme(), schemes)) {
          if (!isFiller(reading, text)) {
            readings.add(reading);
          }
        }
      }
    }
    return readings;
  }

  /**
   * Passes over as few words as will leave a number of a known scheme: "RCS Paris 552 081 317", "FN
   * 122119m Wien". Unknown words before it may name another scheme, unless a label is among them.
   */
  private static List<Reading> readPart(Tokens words, String named, Schemes schemes) {
    int first = 0;
    int last = words.size() - 1;
    while (Tokens.digits(words.word(first)) == 0) {
      first++;
    }
    while (Tokens.digits(words.word(last)) == 0) {
      last--;
    }
    for (int from = 0; from <= first; from++) {
      String scheme =
          from == 0 || !named.isEmpty() ? named : schemeAmong(words, first + 1, schemes);
      for (int to = words.size(); to > last; to--) {
        List<Reading> known = readLabelled(words.joined("", from, to), scheme, schemes, false);
        if (!known.isEmpty()) {
          return from > 0 && scheme.isEmpty() && !known.get(0).prefixed()
              ? known.stream().map(Reading::unsure).toList()
              : known;
        }
      }
    }
    return readLabelled(words.joined(""), named, schemes, true);
  }

  /** The scheme that a label among the first words names, if any does. */
  private static String schemeAmong(Tokens words, int end, Schemes schemes) {
    for (int from = 0; from < end; from++) {
      for (int to = end; to > from; to--) {
        String scheme = schemes.labelled(words.joined("", from, to).replaceFirst("\\d.*", ""));
        if (scheme != null && !scheme.isEmpty()) {
          return scheme;
        }
      }
    }
    return "";
  }

  /**
   * Takes labels off the front until what is left is a number of a known scheme.
   *
   * @param anyhow whether what is left is a number in any case
   */
  private static List<Reading> readLabelled(
      String text, String named, Schemes schemes, boolean anyhow) {
    List<Reading> known = readPrefixed(text);
    known = known.isEmpty() ? readKnown(text, named, schemes) : known;
    String label = known.isEmpty() ? label(text, schemes) : "";
    if (label.isEmpty()) {
      return known.isEmpty() && anyhow ? readUnknown(text, named, schemes) : known;
    }
    String scheme = requireNonNull(schemes.labelled(label));
    return readLabelled(
        text.substring(label.length()), scheme.isEmpty() ? named : scheme, schemes, anyhow);
  }

  /** The longest that the text starts with. */
  private static String label(String text, Schemes schemes) {
    int letters = 0;
    while (letters < text.length() && text.charAt(letters) > '9') {
      letters++;
    }
    for (int end = letters; end > 0; end--) {
      String start = text.substring(0, end);
      if (schemes.labelled(start) != null) {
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
      if (number != null && !named.isEmpty() && !country.equals("-")) {
        return List.of(new Reading(number, country, named, form.holder()));
      }
      if (number != null && (!named.isEmpty() || form.check().test(number))) {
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

  /**
   * A number that has none of its country's forms, or not that of its label, is not understood.
   * Where no forms are listed, its shape is all that tells its scheme.
   */
  private static List<Reading> readUnknown(String text, String named, Schemes schemes) {
    String number = withoutCountry(text);
    List<Reading> bare = readKnown(number, "", schemes);
    if (!bare.isEmpty()) {
      return named.isEmpty() ? bare : bare.stream().map(Reading::unsure).toList();
    }
    boolean unlisted = schemes.plain().isEmpty() || schemes.country().equals("-");
    Holder holder =
        unlisted && (named.isEmpty() || named.equals("vat")) ? Holder.UNKNOWN : Holder.SITE;
    return number.length() > MAX_LENGTH ? List.of() : List.of(new Reading(number, "", "", holder));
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
      return (reading.scheme().isEmpty() && reading.holder().compareTo(Holder.SITE) >= 0)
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
