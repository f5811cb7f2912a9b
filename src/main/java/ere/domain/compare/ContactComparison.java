package ere.domain.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.JaroWinkler;
import ere.domain.text.Longs;
import ere.domain.text.Tokens;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The comparison {@code contact}, for where a person or an organisation is reached. Its parts tend
 * to agree together, so they give one level. A household shares them, and so does a group, so they
 * only confirm a name. Any of the fields may be empty.
 *
 * @param country tells how a phone number is dialled
 * @param firstName with the date of birth, for a type whose other comparisons know no household
 * @param ofOrganisations whether it weighs a site, an e-mail address and a phone beside their names
 */
public record ContactComparison(
    String site,
    String email,
    String phone,
    String country,
    String postCode,
    String town,
    String firstName,
    String birthDate,
    boolean ofOrganisations)
    implements Comparison<ContactComparison.Contact> {
  /** The level of organisations that share contact details, and that something else tells apart. */
  public static final int AS_IN_A_GROUP = 4;

  private static final int SITE_AND_PHONE = 0;
  private static final int SITE_OR_PHONE = 1;
  private static final int BUT_ANOTHER_SITE = 2;
  private static final int BUT_MORE_WORDS = 3;
  private static final int OTHER_SITE = 5;
  private static final int OTHER_SITE_AND_PHONE = 6;

  private static final int SAME_EMAIL = 0;
  private static final int SAME_PHONE = 1;
  private static final int SAME_POST_CODE = 2;
  private static final int NEAR_POST_CODE = 3;
  private static final int SAME_TOWN = 4;
  private static final int HOUSEHOLD = 5;
  private static final int DIFFERENT = 6;

  /** One entity may have a second cluster, under its acronym or its former name. */
  private static final int MAX_HOLDERS = 2;

  private static final Pattern BETWEEN = Pattern.compile("[,;|\\n]");
  private static final byte[][] NONE = {};
  private static final Contact EMPTY = new Contact(NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE);
  private static final int MAX_VALUES = 8;
  private static final double NEAR_CODES = 0.9;
  private static final double LIKE_NAMES = 0.8;

  /**
   * The normalised values of each part.
   *
   * @param domains the sites, and those of the e-mail addresses
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  public record Contact(
      byte[][] sites,
      byte[][] domains,
      byte[][] emails,
      byte[][] phones,
      byte[][] postCodes,
      byte[][] towns,
      byte[][] firstNames,
      byte[][] births) {

    private boolean isEmpty() {
      return domains.length + emails.length + phones.length + postCodes.length + towns.length == 0;
    }

    /** Without what many clusters hold, as they do an agent's phone. */
    private Contact ownOnly(Counts counts) {
      return new Contact(
          own(sites, counts),
          own(domains, counts),
          own(emails, counts),
          own(phones, counts),
          postCodes,
          towns,
          firstNames,
          births);
    }

    private static byte[][] own(byte[][] texts, Counts counts) {
      byte[][] own = new byte[texts.length][];
      int count = 0;
      for (byte[] text : texts) {
        if (counts.holders(Hashes.of(text)) <= MAX_HOLDERS) {
          own[count++] = text;
        }
      }
      return Arrays.copyOf(own, count);
    }
  }

  @Override
  public String name() {
    return "contact";
  }

  @Override
  public List<Level> levels() {
    if (ofOrganisations) {
      return List.of(
          Level.ofShare("same site or e-mail address, and same phone", 0.3, 10),
          Level.ofShare("same site, e-mail address or phone", 0.5, 6),
          Level.ofShare("same e-mail address or phone, and another site", 0.05, 2),
          Level.ofShare("shared, for names that partly agree", 0.05, 2),
          Level.ofShare("shared, as in a group", 0.05, 0),
          Level.ofShare("another site", 0.003, -8),
          Level.ofShare("another site and another phone", 0.00005, -14));
    }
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
            .formatted(email, phone, postCode, town, firstName, birthDate)
        + (site.isEmpty() && country.isEmpty() ? "" : " with %s in %s".formatted(site, country));
  }

  @Override
  public String knowledge() {
    return WordFiles.version(WebAddresses.FILE);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    boolean given = values.most(site, email, phone, postCode, town) > 0;
    out.count(given ? 1 : 0);
    if (!given) {
      return;
    }
    List<String> sites = read(values.present(site), text -> WebAddresses.site(text));
    List<String> emails =
        read(values.present(email), text -> WebAddresses.email(text, ofOrganisations));
    List<String> links = Stream.concat(values.present(site).stream(), emails.stream()).toList();
    out.texts(sites);
    out.texts(ofOrganisations ? read(links, text -> WebAddresses.site(text)) : sites);
    out.texts(emails);
    out.texts(read(values.present(phone), text -> Phones.read(text, values.at(country, 0))));
    for (String field : List.of(postCode, town, firstName, birthDate)) {
      out.texts(Comparison.firstSorted(TextComparison.texts(values, field, true), MAX_VALUES));
    }
  }

  private static List<String> read(List<String> values, UnaryOperator<String> reader) {
    List<String> parts = new ArrayList<>();
    for (String value : values) {
      if (value.length() <= Tokens.MAX_CHARS) {
        Collections.addAll(parts, BETWEEN.split(value, -1));
      }
    }
    parts.removeIf(String::isEmpty);
    Set<String> read = new HashSet<>();
    Comparison.firstSorted(parts, MAX_COMPARED).forEach(part -> read.add(reader.apply(part)));
    read.remove("");
    return Comparison.firstSorted(List.copyOf(read), MAX_VALUES);
  }

  @Override
  public Contact decode(ByteReader in) {
    return in.count() == 0
        ? EMPTY
        : new Contact(
            in.texts(),
            in.texts(),
            in.texts(),
            in.texts(),
            in.texts(),
            in.texts(),
            in.texts(),
            in.texts());
  }

  @Override
  public int level(Contact incoming, Contact stored, Counts counts, NameAgreement names) {
    if (incoming.isEmpty() || stored.isEmpty()) {
      return Model.MISSING;
    }
    Contact a = incoming.ownOnly(counts);
    Contact b = stored.ownOnly(counts);
    return ofOrganisations ? ofOrganisations(a, b, names.extent()) : ofPersons(a, b);
  }

  /** Whether a level adds to what two organisations' names say. */
  public boolean confirmsNames(int level) {
    return ofOrganisations && level != Model.MISSING && level < AS_IN_A_GROUP;
  }

  /** An organisation has many phones and mailboxes, so those differ only beside its domain. */
  private static int ofOrganisations(Contact a, Contact b, NameAgreement.Extent names) {
    boolean web =
        any(a.domains, b.domains, Arrays::equals) || any(a.emails, b.emails, Arrays::equals);
    boolean phone = any(a.phones, b.phones, Arrays::equals);
    boolean otherDomain = both(a.domains, b.domains) && !any(a.domains, b.domains, Arrays::equals);
    boolean sites = both(a.sites, b.sites);
    boolean otherSite =
        otherDomain && sites && !any(a.domains, b.domains, ContactComparison::startAlike);
    if (web || phone) {
      return switch (names) {
        case CONFLICT -> AS_IN_A_GROUP;
        case PARTIAL -> BUT_MORE_WORDS;
        default -> otherSite ? BUT_ANOTHER_SITE : web && phone ? SITE_AND_PHONE : SITE_OR_PHONE;
      };
    } else if (otherDomain && both(a.phones, b.phones)) {
      return sites ? OTHER_SITE_AND_PHONE : OTHER_SITE;
    }
    return otherSite ? OTHER_SITE : Model.MISSING;
  }

  /** "heron.de" and "heron.com" may well have one holder, unless the phones differ too. */
  private static boolean startAlike(byte[] domain, byte[] other) {
    int same = Arrays.mismatch(domain, other);
    return same < 0 || new String(domain, 0, same, UTF_8).contains(".");
  }

  private static int ofPersons(Contact a, Contact b) {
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
    if (contact.isEmpty()) {
      return;
    }
    for (long key : blockingKeys(contact)) {
      terms.word(key);
    }
    for (long key : keys(contact.domains, contact.emails, contact.phones)) {
      terms.number(key);
    }
  }

  @Override
  public long[] blockingKeys(Contact contact) {
    return keys(contact.domains, contact.emails, contact.phones, contact.postCodes);
  }

  private static long[] keys(byte[][]... parts) {
    Longs keys = new Longs();
    for (byte[][] part : parts) {
      for (byte[] text : part) {
        keys.add(Hashes.of(text));
      }
    }
    return keys.toArray();
  }

  @Override
  public boolean mayMakeUpForNames(Contact incoming, Contact stored) {
    return !incoming.isEmpty() && !stored.isEmpty();
  }

  @Override
  public String describe(Contact contact) {
    return Stream.of(
            contact.sites, contact.emails, contact.phones, contact.postCodes, contact.towns)
        .filter(part -> part.length > 0)
        .map(TextComparison::joined)
        .collect(Collectors.joining(", "));
  }
}
