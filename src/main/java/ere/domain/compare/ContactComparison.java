package ere.domain.compare;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.JaroWinkler;
import ere.domain.text.Longs;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The comparison {@code contact}, for where a person is reached. Its parts tend to agree together,
 * so only the best counts, and a household shares them, so they count for little between unlike
 * first names, unless the dates of birth agree. Any of the fields may be empty.
 */
public record ContactComparison(
    String email, String phone, String postCode, String town, String firstName, String birthDate)
    implements Comparison<ContactComparison.Contact> {
  private static final int SAME_EMAIL = 0;
  private static final int SAME_PHONE = 1;
  private static final int SAME_POST_CODE = 2;
  private static final int NEAR_POST_CODE = 3;
  private static final int SAME_TOWN = 4;
  private static final int HOUSEHOLD = 5;
  private static final int DIFFERENT = 6;

  /** A number's last digits are the same with and without the country's or the trunk prefix. */
  private static final int PHONE_DIGITS = 8;

  private static final int MAX_EMAIL = 254;
  private static final int MAX_VALUES = 8;
  private static final double NEAR_CODES = 0.9;
  private static final double LIKE_NAMES = 0.8;

  /** The normalised values of each part. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  public record Contact(
      byte[][] emails,
      byte[][] phones,
      byte[][] postCodes,
      byte[][] towns,
      byte[][] firstNames,
      byte[][] births) {}

  @Override
  public String name() {
    return "contact";
  }

  @Override
  public List<Level> levels() {
    return List.of(
        Level.ofShare("same e-mail address", 0.2, 16),
        Level.ofShare("same phone number", 0.1, 14),
        Level.ofShare("same post code", 0.3, 11.7),
        Level.ofShare("similar post code", 0.08, 7.2),
        Level.ofShare("same town", 0.05, 3),
        Level.ofShare("shared, but unlike first names", 0.1, 4.5),
        Level.ofShare("different", 0.17, -2.5));
  }

  @Override
  public String definition() {
    return "contact %s %s %s %s of %s %s"
        .formatted(email, phone, postCode, town, firstName, birthDate);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    out.texts(read(values, email, ContactComparison::email));
    out.texts(read(values, phone, ContactComparison::phone));
    for (String field : List.of(postCode, town, firstName, birthDate)) {
      out.texts(Comparison.firstSorted(TextComparison.texts(values, field, true), MAX_VALUES));
    }
  }

  private static List<String> read(Values values, String field, UnaryOperator<String> reader) {
    return values.present(field).stream()
        .map(reader)
        .filter(text -> !text.isEmpty())
        .distinct()
        .sorted()
        .limit(MAX_VALUES)
        .toList();
  }

  private static String email(String text) {
    String address = text.strip().toLowerCase(Locale.ROOT).replace("mailto:", "");
    return address.indexOf('@') > 0 && address.length() <= MAX_EMAIL ? address : "";
  }

  /** Empty for a filler such as "0000000000". */
  private static String phone(String text) {
    String digits = text.replaceAll("\\D", "");
    String end = digits.substring(Math.max(0, digits.length() - PHONE_DIGITS));
    return end.length() < PHONE_DIGITS - 1
            || end.chars().distinct().count() == 1
            || "01234567890".contains(end)
        ? ""
        : end;
  }

  @Override
  public Contact decode(ByteReader in) {
    return new Contact(in.texts(), in.texts(), in.texts(), in.texts(), in.texts(), in.texts());
  }

  @Override
  public int level(Contact a, Contact b, Counts counts, NameAgreement names) {
    int level = bestPart(a, b);
    boolean unlike =
        level != Model.MISSING
            && level < SAME_TOWN
            && both(a.firstNames, b.firstNames)
            && !any(a.firstNames, b.firstNames, ContactComparison::areLike)
            && !any(a.births, b.births, DateComparison::withinOneSlip);
    return unlike ? HOUSEHOLD : level;
  }

  private static int bestPart(Contact a, Contact b) {
    if (any(a.emails, b.emails, Arrays::equals)) {
      return SAME_EMAIL;
    } else if (any(a.phones, b.phones, Arrays::equals)) {
      return SAME_PHONE;
    } else if (any(a.postCodes, b.postCodes, Arrays::equals)) {
      return SAME_POST_CODE;
    } else if (any(a.postCodes, b.postCodes, (x, y) -> reach(x, y, NEAR_CODES))) {
      return NEAR_POST_CODE;
    } else if (any(a.towns, b.towns, Arrays::equals)) {
      return SAME_TOWN;
    }
    // People have several e-mail addresses and phones, so only a place can differ.
    return both(a.postCodes, b.postCodes) || both(a.towns, b.towns) ? DIFFERENT : Model.MISSING;
  }

  /** An initial or a short form is like the name that it starts. */
  private static boolean areLike(byte[] one, byte[] other) {
    return Arrays.mismatch(one, other) == Math.min(one.length, other.length)
        || reach(one, other, LIKE_NAMES);
  }

  private static boolean reach(byte[] one, byte[] other, double similarity) {
    return Arrays.equals(one, other)
        || (JaroWinkler.isAffordable(one, other, MAX_VALUES)
            && JaroWinkler.reaches(one, other, similarity));
  }

  private static boolean both(byte[][] left, byte[][] right) {
    return left.length > 0 && right.length > 0;
  }

  private static boolean any(byte[][] left, byte[][] right, BiPredicate<byte[], byte[]> agree) {
    for (byte[] one : left) {
      for (byte[] other : right) {
        if (agree.test(one, other)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public void index(Contact contact, TermSink terms) {
    for (long key : blockingKeys(contact)) {
      terms.word(key);
    }
  }

  @Override
  public long[] blockingKeys(Contact contact) {
    Longs keys = new Longs();
    for (byte[][] part : List.of(contact.emails, contact.phones, contact.postCodes)) {
      for (byte[] text : part) {
        keys.add(Hashes.of(text));
      }
    }
    return keys.toArray();
  }

  @Override
  public String describe(Contact contact) {
    return Stream.of(contact.emails, contact.phones, contact.postCodes, contact.towns)
        .filter(part -> part.length > 0)
        .map(TextComparison::joined)
        .collect(Collectors.joining(", "));
  }
}
