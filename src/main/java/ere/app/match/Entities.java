package ere.app.match;

import ere.app.resolve.Finder.Place;
import ere.app.store.StoredRows;
import ere.app.store.StoredSchema;
import ere.domain.match.EntityType;
import ere.domain.mention.Placeholders;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Values;
import ere.domain.text.Unicode;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts names and values to clusters that the index has found, by one look into the store. */
public final class Entities {
  /** What can be asked of any stored mention, besides its fields. */
  public static final List<String> IDS = List.of("source_id", "request_id", "cluster_id");

  private static final List<String> DESCRIBING =
      List.of(
          "dob",
          "thoroughfare",
          "full_address",
          "post_code",
          "post_name",
          "country_code",
          "identifier");

  private static final int LONGEST_NAME = 1_000;

  /** No cell of a file is longer, but a value from the queue may be. */
  private static final int LONGEST_VALUE = 65_536;

  private record Member(
      @Nullable String registerId, String name, String description, Map<String, String> values) {}

  private final EntityType type;
  private final List<String> naming;
  private final @Nullable List<String> columns;
  private final Map<Integer, List<String>> headersBySchema = new HashMap<>();
  private final Map<Integer, Member> members = new HashMap<>();

  /**
   * @param columns the values to give, or null for all; with none, only each cluster's first member
   *     is read
   */
  public Entities(
      StoredRows rows, Collection<Place> places, EntityType type, @Nullable List<String> columns) {
    this.type = type;
    this.naming = type.nameFields();
    this.columns = columns;
    Map<Integer, Place> byMember = new HashMap<>();
    TreeSet<Integer> wanted = new TreeSet<>();
    for (Place place : places) {
      if (readsMembers()) {
        byMember.put(place.member(), place);
        wanted.add(place.member());
      }
      wanted.add(place.namer());
    }
    rows.numbered(
        wanted,
        columns == null || !Collections.disjoint(columns, IDS),
        row -> members.put(row.mention(), member(row, byMember.get(row.mention()))));
  }

  private boolean readsMembers() {
    return columns == null || !columns.isEmpty();
  }

  /** Empty if the member has been erased since it was found. */
  public Optional<Entity> at(Place place) {
    Member member = members.get(readsMembers() ? place.member() : place.namer());
    Member namer = members.getOrDefault(place.namer(), member);
    if (member == null || namer == null) {
      return Optional.empty();
    }
    String cluster = place.cluster().toString();
    String own = member.registerId() == null ? namer.registerId() : member.registerId();
    return Optional.of(
        new Entity(
            own == null ? cluster : own,
            namer.name(),
            type.name(),
            cluster,
            place.size(),
            member.name(),
            member.description(),
            member.values()));
  }

  /** Only a mention that was found itself has a place, and needs its values. */
  private Member member(StoredRows.Row row, @Nullable Place place) {
    Values values = row.values();
    Optional<RegisterRow> own = RegisterRow.in(values);
    return new Member(
        own.map(RegisterRow::id).orElse(null),
        cut(values.name(naming), LONGEST_NAME),
        cut(
            DESCRIBING.stream()
                .flatMap(
                    field ->
                        values.present(field).stream()
                            .filter(value -> !Placeholders.is(value))
                            .limit(1))
                .map(String::strip)
                .collect(Collectors.joining(", ")),
            LONGEST_NAME),
        place == null
            ? Map.of()
            : values(row, place, own.map(RegisterRow::cells).orElse(List.of())));
  }

  private Map<String, String> values(StoredRows.Row row, Place place, List<String> cells) {
    Map<String, String> all = new LinkedHashMap<>();
    List<String> headers = headers(place.schema());
    for (int i = 0; i < Math.min(headers.size(), cells.size()); i++) {
      all.putIfAbsent(headers.get(i), cells.get(i));
    }
    // A register's row is shown as the register has it, unless more is asked for.
    if (columns != null || cells.isEmpty()) {
      for (String field : type.fields()) {
        all.putIfAbsent(field, cut(String.join(" | ", row.values().present(field)), LONGEST_VALUE));
      }
      List<String> ids =
          Stream.of(row.sourceId(), row.requestId(), place.cluster())
              .map(id -> Objects.toString(id, ""))
              .toList();
      for (int i = 0; i < ids.size(); i++) {
        all.putIfAbsent(IDS.get(i), ids.get(i));
      }
    }
    all.values().removeIf(String::isEmpty);
    if (columns != null) {
      all.keySet().retainAll(columns);
    }
    return all;
  }

  private List<String> headers(StoredSchema schema) {
    return headersBySchema.computeIfAbsent(
        schema.number(), unused -> RegisterRow.headers(schema.extractor()));
  }

  private static String cut(String text, int most) {
    return text.length() <= most ? text : Unicode.wellFormed(text.substring(0, most)) + "…";
  }
}
