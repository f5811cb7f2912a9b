package ere.app.table;

import ere.domain.mention.Placeholders;
import ere.domain.mention.Values;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What stands for a cluster: for its name and each field its members' most frequent, the earliest
 * on a tie. The address is taken whole from one member, so that no street gets another's town.
 */
public final class BestValues {
  private static final List<String> ADDRESS =
      List.of("nuts_code", "post_code", "post_name", "thoroughfare", "full_address");
  private static final List<String> STREET = List.of("thoroughfare", "full_address");

  /**
   * Bounds the heap for a vast cluster: spellings that first appear after these are not counted.
   */
  private static final int MAX_SPELLINGS = 1_000;

  private static final int MAX_CHARACTERS = 4_000_000;

  /** Names have a budget of their own, so that no other field changes a cluster's name. */
  private final Budget forNames = new Budget();

  private final Budget forFields = new Budget();
  private final Map<String, Map<String, Integer>> counts = new HashMap<>();
  private final Map<Map<String, String>, Integer> addresses = new LinkedHashMap<>();

  private final Map<String, Integer> names = new LinkedHashMap<>();
  private final List<String> nameFields;

  /** A name, and how many members have it. */
  public record Spelling(String name, long rows) {}

  public BestValues(List<String> nameFields) {
    this.nameFields = nameFields;
  }

  /** In order of arrival. */
  public void add(Values member) {
    String name = member.name(nameFields);
    if (!name.isEmpty()) {
      forNames.count(names, name);
    }
    int addressCount = 0;
    for (String field : member.fields()) {
      if (ADDRESS.contains(field)) {
        addressCount = Math.max(addressCount, member.raw(field).size());
      } else {
        Map<String, Integer> spellings =
            counts.computeIfAbsent(field, first -> new LinkedHashMap<>());
        member.present(field).stream()
            .filter(BestValues::isValue)
            .forEach(value -> forFields.count(spellings, value.strip()));
      }
    }
    for (int position = 0; position < addressCount; position++) {
      Map<String, String> address = new HashMap<>();
      for (String part : ADDRESS) {
        if (isValue(member.at(part, position))) {
          address.put(part, member.at(part, position).strip());
        }
      }
      if (!address.isEmpty()) {
        forFields.count(addresses, address);
      }
    }
  }

  private static boolean isValue(String text) {
    return !text.isBlank() && !Placeholders.is(text);
  }

  private static final class Budget {
    private long characters;

    <T> void count(Map<T, Integer> spellings, T value) {
      if (spellings.containsKey(value)) {
        spellings.merge(value, 1, Integer::sum);
      } else if (spellings.isEmpty()
          || (characters < MAX_CHARACTERS && spellings.size() < MAX_SPELLINGS)) {
        spellings.put(value, 1);
        characters += value.toString().length();
      }
    }
  }

  /** The first of the {@link #spellings}, or nothing. */
  public String name() {
    return names.isEmpty() ? "" : spellings().get(0).name();
  }

  /** The most frequent first. "REDACTED" comes after any real name. */
  public List<Spelling> spellings() {
    return names.entrySet().stream()
        .map(count -> new Spelling(count.getKey(), count.getValue()))
        .sorted(
            Comparator.comparing((Spelling one) -> Placeholders.is(one.name()))
                .thenComparing(one -> -one.rows()))
        .toList();
  }

  /** An address with a street beats any without; then the more frequent wins, then the fuller. */
  public Map<String, String> best() {
    Map<String, String> best = new HashMap<>();
    counts.forEach(
        (field, spellings) ->
            spellings.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .ifPresent(most -> best.put(field, most.getKey())));
    addresses.entrySet().stream()
        .max(
            Comparator.comparing(
                    (Map.Entry<Map<String, String>, Integer> address) ->
                        !Collections.disjoint(STREET, address.getKey().keySet()))
                .thenComparing(Map.Entry::getValue)
                .thenComparing(address -> address.getKey().size()))
        .ifPresent(address -> best.putAll(address.getKey()));
    return best;
  }
}
