package ere.domain.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.compare.Comparison;
import ere.domain.compare.Counts;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.Rarity;
import ere.domain.compare.Scale;
import ere.domain.compare.TermSink;
import ere.domain.compare.Verdict;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The comparison {@code address}. Of several addresses, the pair that agrees best counts. Each
 * component names a field, or is empty.
 *
 * @param fullAddress stands in for a missing street
 */
public record AddressComparison(
    String nuts, String postCode, String town, String street, String fullAddress)
    implements Comparison<Address[]> {
  private static final int MAX_ADDRESSES = 8;

  private static final String KNOWLEDGE = WordFiles.version(AddressWords.FILE, AddressWords.TOWNS);

  @Override
  public String name() {
    return "address";
  }

  @Override
  public List<Level> levels() {
    return AddressScale.SHIPPED;
  }

  @Override
  public Scale scale() {
    return AddressScale.SCALE;
  }

  @Override
  public String definition() {
    return "address " + List.of(nuts, postCode, town, street, fullAddress);
  }

  @Override
  public String knowledge() {
    return KNOWLEDGE;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    int count = values.most(nuts, postCode, town, street, fullAddress);
    List<byte[]> addresses = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      String line = values.at(street, i);
      byte[] address =
          Address.read(
              values.at(nuts, i).strip(),
              values.at(postCode, i),
              values.at(town, i),
              line.isBlank() ? streetOf(values.at(fullAddress, i), values.at(town, i)) : line);
      if (address != null) {
        addresses.add(address);
      }
    }
    out.sortedRecords(addresses, MAX_ADDRESSES);
  }

  /** What comes before the town in "Street 1, Town, 1000, BEL". */
  private static String streetOf(String full, String town) {
    if (town.isBlank()) {
      return full;
    }
    String head = full.substring(0, Math.min(full.length(), Tokens.MAX_CHARS));
    int end = (", " + head).lastIndexOf(", " + town);
    return end < 0 ? head : head.substring(0, Math.max(0, end - 2));
  }

  @Override
  public Address[] decode(ByteReader in) {
    Address[] addresses = new Address[in.count()];
    for (int i = 0; i < addresses.length; i++) {
      addresses[i] = new Address(in);
    }
    return addresses;
  }

  @Override
  public int level(Address[] incoming, Address[] stored, Counts counts, NameAgreement names) {
    AddressLevel best = null;
    for (Address left : incoming) {
      for (Address right : stored) {
        AddressLevel level = AddressJudge.level(left, right);
        if (level != null && (best == null || level.compareTo(best) < 0)) {
          best = level;
        }
      }
    }
    return best == null ? Model.MISSING : AddressScale.level(best, names);
  }

  /** Whether the word lists have a town of this name, or an earlier mention is in one. */
  public static boolean isKnownTown(String text, Rarity earlier) {
    String town = Address.town(text);
    Tokens tokens = Tokens.of(town);
    Lexicon.Match<AddressWords.Meaning> listed = AddressWords.LEXICON.longest(tokens, 0);
    if (listed != null && listed.end() == tokens.size()) {
      return listed.meaning().town() != null;
    }
    return !town.isEmpty() && earlier.count(WordLists.key(town.getBytes(UTF_8))) > 0;
  }

  /** How many grades closer a level is than one region, which says about as much as no address. */
  public static int nearness(int level) {
    return AddressScale.distance(level).nearness;
  }

  @Override
  public void index(Address[] addresses, TermSink terms) {
    for (Address address : addresses) {
      if (address.town.length > 0) {
        long key = WordLists.firstWordKey(address.town);
        terms.place(key);
        terms.count(address.townKey());
      }
      if (address.postCode.length > 0) {
        terms.place(Hashes.of(address.postCode));
      }
      if (address.street.length > 0) {
        long building =
            Hashes.combine(
                WordLists.lastWordKey(address.street), WordLists.firstWordKey(address.numbers));
        terms.key(building);
        terms.commonWord(building);
        terms.place(Hashes.combine(building, Hashes.of(address.postCode)));
      }
    }
  }

  @Override
  public Verdict verdict(int level) {
    return AddressScale.verdict(level);
  }

  @Override
  public boolean mayMakeUpForNames(Address[] incoming, Address[] stored) {
    return false;
  }

  @Override
  public String describe(Address[] addresses) {
    return Arrays.stream(addresses).map(Address::toString).collect(Collectors.joining(" | "));
  }
}
