package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.CandidateSource;
import ere.app.resolve.OffHeapTables;
import ere.domain.compare.Rarity;
import ere.domain.match.JoinKey;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Blocking wholly in DuckDB: one join finds, for all of a bite's new profiles, every stored profile
 * that passes a rule. The joined table is temporary, and spills to disk past the memory limit.
 *
 * <p>Profiles go into the table by their hash before they are decided, and are never taken out. One
 * that has no entry yet, or was rolled back, is passed over when a result is read.
 */
final class ExhaustiveSource implements CandidateSource {
  /** Bounds the heap. Profiles whose pairs did not fit are joined again when their turn comes. */
  private static final int MAX_PAIRS = 1_000_000;

  private static final int ROWS_AN_APPEND = 10_000;

  private static final String EQUAL_KEYS =
      "SELECT p.probe, s.profile FROM probes p JOIN stored s USING (key) WHERE p.text IS NULL";

  /** The cut-off only saves DuckDB work; the margin leaves the edge to the caller's exact check. */
  private static final String SIMILAR_TEXTS =
      """
      SELECT p.probe, s.profile FROM probes p JOIN stored s USING (key)
      WHERE p.probe %% %s = %s AND p.text IS NOT NULL
        AND jaro_winkler_similarity(p.text, s.text, $1) >= p.least - 1e-9""";

  private static final int MAX_SHARES = 8;

  private record Keyed(long owner, JoinKey key) {}

  private final Sql sql;
  private final String join;
  private final Matcher matcher;
  private final Corpus corpus;

  /** The hashes of the profiles in the table, and the marks of their countries. */
  private final OffHeapTables.LongMap inTable;

  private final List<Keyed> unwritten = new ArrayList<>();
  private final Map<Long, long[]> joined = new HashMap<>();
  private Supplier<List<Profile>> upcoming = List::of;
  private final Map<Long, Profile> waiting = new LinkedHashMap<>();
  private int probesAJoin = Integer.MAX_VALUE;

  ExhaustiveSource(Sql sql, Matcher matcher, Corpus corpus, OffHeapTables tables) {
    this.sql = sql;
    // DuckDB gives one thread to each 122,880 rows of a scan, so the probes are shared out by hand.
    int shares = (int) Math.min(MAX_SHARES, sql.number("SELECT current_setting('threads')"));
    this.join =
        IntStream.range(0, shares)
            .mapToObj(share -> SIMILAR_TEXTS.formatted(shares, share))
            .collect(
                Collectors.joining(
                    " UNION ALL ",
                    "SELECT DISTINCT * FROM (" + EQUAL_KEYS + " UNION ALL ",
                    ") ORDER BY probe"));
    this.matcher = matcher;
    this.corpus = corpus;
    this.inTable = tables.newMap();
    sql.execute("CREATE TEMP TABLE stored (profile BIGINT, key BIGINT, text VARCHAR)");
  }

  @Override
  public void lookAhead(Supplier<List<Profile>> profiles) {
    upcoming = profiles;
    waiting.clear();
    joined.clear();
  }

  @Override
  public void add(int entry, Profile profile, Terms terms) {
    insert(profile.hash(), profile);
  }

  private void insert(long hash, Profile profile) {
    if (inTable.get(hash) == 0) {
      inTable.put(hash, 1);
      joined.clear();
      Arrays.stream(matcher.countryMarks(profile)).forEach(mark -> inTable.put(mark, 1));
      matcher
          .joinKeys(profile, Rarity.NONE, mark -> false)
          .forEach(key -> unwritten.add(new Keyed(hash, key)));
      if (unwritten.size() >= ROWS_AN_APPEND) {
        flush();
      }
    }
  }

  private void flush() {
    sql.appendTo(
        "temp",
        "stored",
        unwritten,
        (row, next) -> row.append(next.owner()).append(next.key().key()).append(next.key().text()));
    unwritten.clear();
  }

  @Override
  public List<Proposal> search(List<Query> queries) {
    return queries.stream().map(query -> search(query.turn().profile)).toList();
  }

  private Proposal search(Profile profile) {
    long hash = profile.hash();
    if (!joined.containsKey(hash)) {
      upcoming.get().forEach(next -> waiting.put(next.hash(), next));
      upcoming = List::of;
      waiting.remove(hash);
      Map<Long, Profile> probes = new LinkedHashMap<>(Map.of(hash, profile));
      waiting.entrySet().stream()
          .limit(probesAJoin - 1L)
          .forEach(next -> probes.put(next.getKey(), next.getValue()));
      join(probes);
    }
    return new Proposal(
        Arrays.stream(requireNonNull(joined.get(hash)))
            .mapToInt(corpus::entry)
            .filter(entry -> entry >= 0)
            .sorted()
            .toArray(),
        false);
  }

  private void join(Map<Long, Profile> probes) {
    probes.forEach(this::insert);
    flush();
    joined.clear();
    List<Long> hashes = List.copyOf(probes.keySet());
    List<Keyed> rows = new ArrayList<>();
    int probe = 0;
    for (Profile profile : probes.values()) {
      for (JoinKey key : matcher.joinKeys(profile, corpus, mark -> inTable.get(mark) != 0)) {
        rows.add(new Keyed(probe, key));
      }
      probe++;
    }
    sql.execute(
        "CREATE OR REPLACE TEMP TABLE probes (probe BIGINT, key BIGINT, text VARCHAR, least DOUBLE)");
    sql.appendTo(
        "temp",
        "probes",
        rows,
        (row, next) ->
            row.append(next.owner())
                .append(next.key().key())
                .append(next.key().text())
                .append(next.key().minJaroWinkler()));
    double cutOff =
        rows.stream()
            .map(Keyed::key)
            .filter(key -> key.text() != null)
            .mapToDouble(JoinKey::minJaroWinkler)
            .min()
            .orElse(0);
    read(hashes, Math.max(0, cutOff - 1e-6));
    waiting.keySet().removeAll(joined.keySet());
    probesAJoin =
        joined.size() < hashes.size()
            ? joined.size()
            : (int) Math.min(Integer.MAX_VALUE, 2L * probesAJoin);
  }

  private void read(List<Long> hashes, double cutOff) {
    try (Sql.OpenResult pairs = sql.cursor(join, cutOff)) {
      boolean more = pairs.next();
      for (int probe = 0, kept = 0; probe < hashes.size() && kept < MAX_PAIRS; probe++) {
        LongStream.Builder profiles = LongStream.builder();
        for (; more && pairs.row().getLong(1) == probe; more = pairs.next()) {
          profiles.add(pairs.row().getLong(2));
          kept++;
        }
        joined.put(hashes.get(probe), profiles.build().toArray());
      }
    } catch (SQLException e) {
      throw sql.fault(e);
    }
  }

  @Override
  public void close() {
    sql.close();
  }
}
