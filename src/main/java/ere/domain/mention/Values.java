package ere.domain.mention;

import ere.domain.InvalidInputException;
import ere.domain.text.Hashes;
import ere.domain.text.OneLine;
import ere.domain.text.Unicode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What was extracted from a mention: for each field, its values in a fixed order.
 *
 * <p>Fields read from one node, such as the parts of an address, line up by position: the second
 * post code belongs to the second street. A null holds the place of a part that a node lacks.
 */
public final class Values {
  /** The most characters in all of a mention's values. */
  public static final int MAX_LENGTH = 8 << 20;

  /** The most values of one field. */
  public static final int MAX_PER_FIELD = 1_000;

  /** Few, and made for each mention, so two arrays serve better than a map. */
  private final String[] fields;

  private final List<@Nullable String>[] lists;
  private final long characters;

  /** A bit for each field's hash. Most fields that are asked for are not there. */
  private final long hashes;

  private Values(String[] fields, List<@Nullable String>[] lists, long characters) {
    this.fields = fields;
    this.lists = lists;
    this.characters = characters;
    long bits = 0;
    for (String field : fields) {
      bits |= 1L << field.hashCode();
    }
    this.hashes = bits;
  }

  public static Builder builder() {
    return new Builder();
  }

  /** One value a field. */
  public static Values of(Map<String, String> single) {
    Builder builder = builder();
    single.forEach(builder::put);
    return builder.build();
  }

  public static Values ofRaw(Map<String, List<@Nullable String>> raw) {
    Builder builder = builder();
    raw.forEach(builder::putAll);
    return builder.build();
  }

  /** A copy of each field's {@link #raw(String)} values. */
  public Map<String, List<@Nullable String>> asRaw() {
    Map<String, List<@Nullable String>> all = new LinkedHashMap<>();
    fields().forEach(field -> all.put(field, raw(field)));
    return all;
  }

  /** The fields that have a value. */
  public List<String> fields() {
    return List.of(fields);
  }

  /** How many values the fullest of some fields has. */
  public int most(String... some) {
    int most = 0;
    for (String field : some) {
      most = Math.max(most, raw(field).size());
    }
    return most;
  }

  /** The values as extracted, gaps and blanks included. */
  public List<@Nullable String> raw(String field) {
    int hash = field.hashCode();
    for (int i = 0; (hashes >>> hash & 1) != 0 && i < fields.length; i++) {
      if (fields[i].hashCode() == hash && fields[i].equals(field)) {
        return lists[i];
      }
    }
    return Collections.emptyList();
  }

  /** The distinct values that say something. */
  public List<String> present(String field) {
    List<@Nullable String> raw = raw(field);
    if (raw.size() < 2) {
      String only = raw.isEmpty() ? null : raw.get(0);
      return only == null || only.isBlank()
          ? Collections.emptyList()
          : Collections.singletonList(only);
    }
    List<String> present = new ArrayList<>(raw.size());
    for (String value : raw) {
      if (value != null && !value.isBlank() && !present.contains(value)) {
        present.add(value);
      }
    }
    return present;
  }

  /** Each field's {@link #present} values. */
  public Map<String, List<String>> asMap() {
    Map<String, List<String>> all = new LinkedHashMap<>();
    fields().forEach(field -> all.put(field, present(field)));
    return all;
  }

  public long characters() {
    return characters;
  }

  /** The value at a position, or the empty string. */
  public String at(String field, int position) {
    List<@Nullable String> values = raw(field);
    String value = position < values.size() ? values.get(position) : null;
    return value == null ? "" : value;
  }

  /** The first value of each of these fields, on one line. */
  public String name(List<String> nameFields) {
    if (nameFields.size() == 1) {
      return OneLine.tidy(at(nameFields.get(0), 0));
    }
    StringJoiner parts = new StringJoiner(" ");
    nameFields.forEach(field -> parts.add(at(field, 0)));
    return OneLine.tidy(parts.toString());
  }

  /** A digest of these fields' values, by which a repeat is told from a conflict. */
  public long digest(List<String> fields) {
    long digest = 0;
    for (int at = 0; at < fields.size(); at++) {
      long hash = Hashes.of(fields.get(at));
      List<@Nullable String> values = raw(fields.get(at));
      for (int i = 0; i < values.size(); i++) {
        String value = values.get(i);
        hash = Hashes.combine(hash, value == null ? 0 : Hashes.of(value));
      }
      digest += hash;
    }
    return digest;
  }

  /** Whether each field that both have holds every value of {@code earlier}, and perhaps more. */
  public boolean covers(Values earlier) {
    return earlier.fields().stream()
        .allMatch(
            field -> raw(field).isEmpty() || present(field).containsAll(earlier.present(field)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Values values
        && fields.length == values.fields.length
        && fields().stream().allMatch(field -> raw(field).equals(values.raw(field)));
  }

  @Override
  public int hashCode() {
    return Long.hashCode(digest(fields()));
  }

  /** Names the fields only, so that content cannot reach a log by accident. */
  @Override
  public String toString() {
    return "Values" + fields();
  }

  /** Collects values, refusing those past the limits. Used once. */
  public static final class Builder {
    private final List<String> fields = new ArrayList<>();
    private final List<List<@Nullable String>> lists = new ArrayList<>();
    private long characters;

    private Builder() {}

    public Builder put(String field, String value) {
      return putAll(field, Collections.singletonList(value));
    }

    public Builder putAll(String field, List<? extends @Nullable String> values) {
      int count = values.size();
      while (count > 0 && values.get(count - 1) == null) {
        count--;
      }
      if (count > MAX_PER_FIELD) {
        throw new InvalidInputException(
            "The field %s has more than %d values.".formatted(field, MAX_PER_FIELD));
      }
      if (count == 0) {
        return this;
      }
      List<@Nullable String> kept;
      if (count == 1) {
        kept = Collections.singletonList(counted(values.get(0)));
      } else {
        List<@Nullable String> several = new ArrayList<>(values.subList(0, count));
        several.replaceAll(this::counted);
        kept = Collections.unmodifiableList(several);
      }
      int known = fields.indexOf(field);
      if (known >= 0) {
        lists.set(known, kept);
      } else {
        fields.add(field);
        lists.add(kept);
      }
      return this;
    }

    private @Nullable String counted(@Nullable String value) {
      characters += value == null ? 0 : value.length();
      if (characters > MAX_LENGTH) {
        throw new InvalidInputException(
            "The values have more than %d characters in all.".formatted(MAX_LENGTH));
      }
      return value == null ? null : Unicode.wellFormed(value);
    }

    public Values build() {
      @SuppressWarnings("unchecked") // no array of a generic type can be made
      List<@Nullable String>[] array = new List[lists.size()];
      String[] names = new String[array.length];
      for (int i = 0; i < array.length; i++) {
        names[i] = fields.get(i);
        array[i] = lists.get(i);
      }
      return new Values(names, array, characters);
    }
  }
}
