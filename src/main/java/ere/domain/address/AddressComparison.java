package ere.domain.address;

import ere.domain.compare.Comparison;
import ere.domain.compare.PairContext;
import ere.domain.compare.TermSink;
import ere.domain.compare.TreeComparison;
import ere.domain.compare.Verdict;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.measure.FittedWeights;
import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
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
    String nuts,
    String postCode,
    String town,
    String street,
    String fullAddress,
    List<Level> levels)
    implements Comparison<Address[]> {
  private static final AddressLevel[] LEVELS = AddressLevel.values();
  private static final int MAX_ADDRESSES = 8;

  /** An address that weighs less than this keeps even equal names apart. */
  private static final double CONTRADICTING_BITS = -4.3;

  private static final String KNOWLEDGE = WordFiles.version(AddressWords.FILE, AddressWords.TOWNS);

  /** The comparison, and after it those of its trees, which weigh the address by the name. */
  public static List<Comparison<?>> withTrees(
      String nuts,
      String postCode,
      String town,
      String street,
      String fullAddress,
      FittedWeights weights) {
    List<Level> levels = weights.levels("address", AddressLevel.labels());
    return TreeComparison.after(
        new AddressComparison(nuts, postCode, town, street, fullAddress, levels),
        weights.trees("address"));
  }

  @Override
  public String name() {
    return "address";
  }

  @Override
  public boolean isFitted() {
    return true;
  }

  @Override
  public String definition() {
    return "address " + List.of(nuts, postCode, town, street, fullAddress) + ", words " + KNOWLEDGE;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    int count = 0;
    for (String field : List.of(nuts, postCode, town, street, fullAddress)) {
      count = Math.max(count, values.raw(field).size());
    }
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
  @SuppressWarnings("EnumOrdinal") // a level is its position in the enum
  public int level(Address[] incoming, Address[] stored, PairContext pair) {
    int best = Model.MISSING;
    for (Address left : incoming) {
      for (Address right : stored) {
        AddressLevel level = AddressJudge.level(left, right);
        if (level != null && (best == Model.MISSING || level.ordinal() < best)) {
          best = level.ordinal();
        }
      }
    }
    Measurements measured = pair.measurements();
    boolean graded = measured != null && best != Model.MISSING;
    if (measured != null && graded) {
      measured.set(Measure.CLOSENESS, LEVELS[best].closeness);
      if (best >= AddressLevel.OTHER_TOWN.ordinal() && measured.get(Measure.HAS_NAMESAKES) > 0) {
        best = AddressLevel.NAMESAKE.ordinal();
      }
      graded = LEVELS[best] != AddressLevel.NAMESAKE;
    }
    pair.offerToTrees(graded);
    return best;
  }

  @Override
  public void index(Address[] addresses, TermSink terms) {
    for (Address address : addresses) {
      if (address.town.length > 0) {
        long key = WordLists.firstWordKey(address.town);
        terms.place(key);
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
  public Verdict verdict(int level, double bits) {
    if (bits < CONTRADICTING_BITS) {
      return Verdict.CONTRADICTS;
    }
    return LEVELS[level].compareTo(AddressLevel.OTHER_DISTRICT) <= 0
        ? Verdict.CONFIRMS
        : Verdict.OPEN;
  }

  @Override
  public String describe(Address[] addresses) {
    return Arrays.stream(addresses).map(Address::toString).collect(Collectors.joining(" | "));
  }
}
