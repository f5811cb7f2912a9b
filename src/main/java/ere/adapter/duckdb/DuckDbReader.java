package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.adapter.index.PagedTables;
import ere.app.resolve.OffHeapTables;
import ere.app.store.Provenance;
import ere.app.store.StoreReader;
import ere.app.store.StoreStatus;
import ere.app.store.StoredMention;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import ere.domain.compare.Evidence;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One snapshot, on a connection of its own. Text passes through no join and no sort, which leaves a
 * running worker its memory.
 */
final class DuckDbReader implements StoreReader {
  static final int PAGE_MENTIONS = 100_000;

  /** Each mention's founder. */
  private static final String PLACED =
      """
      WITH moved AS (
        SELECT mention, arg_max(founder, decision) AS founder, arg_max(confidence, decision) AS confidence
        FROM decision_log GROUP BY mention),
      placed AS (
        SELECT mention, coalesce(d.founder, m.founder) AS head,
          coalesce(d.confidence, m.score) AS confidence
        FROM mention_log m LEFT JOIN moved d USING (mention) WHERE m.id IS NOT NULL AND head >= 0)
      """;

  private record Placed(MentionId cluster, double confidence) {}

  /** A mention's row, whose texts may go on in {@link LongTexts}. */
  private record Head(
      int mention,
      MentionId id,
      int schema,
      @Nullable String sourceId,
      @Nullable String requestId,
      String fields,
      Placed placed) {}

  private interface HeadAction {
    void accept(Head head) throws SQLException;
  }

  private final Sql sql;
  private final int pageMentions;
  private final Path scratchFolder;
  private final LongTexts texts;
  private final List<String> typeBySchema;

  /** Takes charge of the connection. */
  DuckDbReader(Sql sql, int pageMentions, Path scratchFolder) {
    this.scratchFolder = scratchFolder;
    this.sql = sql;
    this.pageMentions = pageMentions;
    this.texts = new LongTexts(sql);
    sql.execute("BEGIN");
    typeBySchema =
        sql.list("SELECT entity_type FROM shapes ORDER BY shape", row -> row.getString(1));
  }

  @Override
  public StoreStatus status() {
    return StatusQuery.read(sql);
  }

  @Override
  public long outbox() {
    return StatusQuery.outbox(sql);
  }

  @Override
  public List<Event> history() {
    return sql.list(
        "SELECT strftime(recorded_at, '%Y-%m-%dT%H:%M:%SZ'), author, message FROM history ORDER BY rowid",
        row -> new Event(row.getString(1), row.getString(2), row.getString(3)));
  }

  @Override
  public List<String> fields(String type) {
    return sql
        .list(
            "SELECT fields FROM shapes WHERE shape IN (SELECT shape FROM mention_log) AND %s ORDER BY shape"
                .formatted(ofType(type)),
            row -> JsonColumns.toTexts(row.getString(1)))
        .stream()
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private String ofType(String type) {
    return "list_contains(%s::INTEGER[], shape)"
        .formatted(
            IntStream.range(0, typeBySchema.size())
                .filter(schema -> type.isEmpty() || type.equalsIgnoreCase(typeBySchema.get(schema)))
                .boxed()
                .toList());
  }

  @Override
  public void mentions(String type, Consumer<StoredMention> action) {
    long end = sql.number("SELECT count(*) FROM mention_log");
    for (long first = 0; first < end; first += pageMentions) {
      heads(
          "mention >= %s AND mention < %s".formatted(first, first + pageMentions),
          ofType(type),
          head -> action.accept(whole(head, texts.nextValues(head.mention(), head.fields()))));
    }
  }

  @Override
  public IntFunction<@Nullable StoredMention> numbered(Collection<Integer> mentions) {
    Map<Integer, Head> heads = new HashMap<>();
    heads(
        "mention IN (SELECT unnest(%s::INTEGER[]))".formatted(mentions),
        "true",
        head -> heads.put(head.mention(), head));
    return mention -> {
      Head head = heads.get(mention);
      return head == null ? null : whole(head, texts.values(mention, head.fields()));
    };
  }

  /** The conditions are SQL, the first on the column {@code mention} alone. */
  private void heads(String numbers, String types, HeadAction action) {
    Map<Integer, Placed> placed = new HashMap<>();
    sql.forEach(
        PLACED
            + "SELECT p.mention, f.id, p.confidence FROM (FROM placed WHERE %s) p JOIN mention_log f ON f.mention = p.head"
                .formatted(numbers),
        row ->
            placed.put(row.getInt(1), new Placed(MentionId.of(row.getBytes(2)), row.getDouble(3))));
    Map<Integer, List<String>> learned = new HashMap<>();
    sql.forEach(
        "SELECT mention, source_id, request_id FROM learned_triads WHERE " + numbers,
        row -> learned.put(row.getInt(1), List.of(row.getString(2), row.getString(3))));
    sql.forEach(
        "SELECT mention, id, shape, encode(source_id), encode(request_id), encode(fields) FROM mention_log WHERE id IS NOT NULL AND %s AND %s"
            .formatted(numbers, types),
        row -> {
          int mention = row.getInt(1);
          if (!placed.containsKey(mention)) {
            // A later row has replaced it.
            return;
          }
          List<String> triad = learned.get(mention);
          action.accept(
              new Head(
                  mention,
                  MentionId.of(row.getBytes(2)),
                  row.getInt(3),
                  triad == null ? Sql.text(row, 4) : triad.get(0),
                  triad == null ? Sql.text(row, 5) : triad.get(1),
                  requireNonNull(Sql.text(row, 6)),
                  requireNonNull(placed.get(mention))));
        });
  }

  private StoredMention whole(Head head, Values values) {
    Map<String, String> lists = new HashMap<>();
    for (String field : values.fields()) {
      if (values.raw(field).size() > 1) {
        lists.put(field, JsonColumns.ofTexts(values.raw(field)));
      }
    }
    return new StoredMention(
        head.id(),
        typeBySchema.get(head.schema()),
        texts.whole(head.mention(), "source_id", head.sourceId()),
        texts.whole(head.mention(), "request_id", head.requestId()),
        head.placed().cluster(),
        head.placed().confidence(),
        values,
        lists);
  }

  @Override
  public void members(String type, Consumer<Member> action) {
    try (OffHeapTables tables = PagedTables.mappedIn(scratchFolder)) {
      new MemberSorter(sql, texts, ofType(type), tables).forEach(typeBySchema, action);
    }
  }

  @Override
  public List<Triad> triads(Set<String> requestIds) {
    return sql.list(
        """
      FROM (SELECT mention, source_id, request_id, type_as_sent FROM mention_log UNION ALL FROM learned_triads)
      WHERE request_id IN (SELECT unnest([%s]::VARCHAR[])) ORDER BY mention"""
            .formatted(String.join(",", Collections.nCopies(requestIds.size(), "?"))),
        row -> texts.triad(row.getInt(1), row.getString(2), row.getString(3), row.getString(4)),
        requestIds.toArray());
  }

  @Override
  public List<MentionId> idsStartingWith(String digits, int most) {
    return sql.list(
        "SELECT DISTINCT id FROM mention_log WHERE id BETWEEN unhex(rpad($1, 64, '0')) AND unhex(rpad($1, 64, 'f')) LIMIT "
            + most,
        row -> MentionId.of(row.getBytes(1)),
        digits);
  }

  @Override
  public Map<Integer, Identity> identities(Set<Integer> mentions) {
    Map<Integer, Identity> identities = new HashMap<>();
    sql.forEach(
        """
        SELECT mention, id, coalesce(l.source_id, m.source_id), coalesce(l.request_id, m.request_id),
          coalesce(l.type_as_sent, m.type_as_sent)
        FROM (FROM mention_log WHERE id IS NOT NULL AND %1$s) m LEFT JOIN (FROM learned_triads WHERE %1$s) l USING (mention)"""
            .formatted("mention IN (SELECT unnest(%s::INTEGER[]))".formatted(mentions)),
        row -> {
          int mention = row.getInt(1);
          String requestId = row.getString(4);
          Triad triad =
              requestId == null
                  ? null
                  : texts.triad(mention, row.getString(3), requestId, row.getString(5));
          identities.put(mention, new Identity(MentionId.of(row.getBytes(2)), triad));
        });
    return identities;
  }

  @Override
  public Map<Integer, Provenance> provenances(Set<Integer> mentions) {
    String theirs = "mention IN (SELECT unnest(%s::INTEGER[]))".formatted(mentions);
    Map<Integer, Link> best = new HashMap<>();
    sql.forEach(
        "SELECT mention, other, weight, coalesce(levels, ''::BLOB) FROM link_log WHERE %s ORDER BY weight DESC, other"
            .formatted(theirs),
        row ->
            best.putIfAbsent(
                row.getInt(1),
                new Link(row.getInt(2), row.getDouble(3), Evidence.fromBytes(row.getBytes(4)))));
    Map<Integer, List<Decision>> decisions =
        sql
            .list(
                "FROM decision_log WHERE %s ORDER BY decision".formatted(theirs),
                LogReader::decision)
            .stream()
            .collect(Collectors.groupingBy(Decision::mention));
    Map<Integer, Provenance> provenances = new HashMap<>();
    sql.forEach(
        "SELECT mention, coalesce(model, -1), founder <> mention, score FROM mention_log WHERE "
            + theirs,
        row -> {
          int mention = row.getInt(1);
          Link link = best.get(mention);
          // The link by which it joined goes when the other mention is erased.
          boolean kept = link != null && link.probability() == row.getDouble(4);
          provenances.put(
              mention,
              new Provenance(
                  row.getInt(2),
                  row.getBoolean(3),
                  kept ? link : null,
                  decisions.getOrDefault(mention, List.of())));
        });
    return provenances;
  }

  @Override
  public SortedMap<Integer, MentionId> find(Set<MentionId> ids) {
    SortedMap<Integer, MentionId> found = new TreeMap<>();
    sql.forEach(
        "SELECT mention, id FROM mention_log WHERE id IS NOT NULL",
        row -> {
          MentionId id = MentionId.of(row.getBytes(2));
          if (ids.contains(id)) {
            found.put(row.getInt(1), id);
          }
        });
    return found;
  }

  @Override
  public void close() {
    try (sql) {
      texts.close();
    }
  }
}
