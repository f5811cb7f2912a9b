package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.review.Pair;
import ere.domain.mention.Mention;
import ere.testing.CommandRun;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what a review gains over random pairs, through the commands that a user would type. */
class ReviewGainTest {
  private static final int DECIDED = 100;
  private static final int DRAWS = 3;

  @TempDir Path folder;
  private final Map<String, Map<String, String>> byId = new HashMap<>();
  private final Map<String, ByteBuffer> profiles = new HashMap<>();

  /** Nobody can tell identical rows apart, so they all get their most frequent label. */
  private final Map<ByteBuffer, List<String>> labels = new HashMap<>();

  @ParameterizedTest
  @ValueSource(
      strings = {"germany-vat", "germany-web-id", "italy-tenderers", "nhs-suppliers", "ror-names"})
  void theFirstCasesGainThreeTimesWhatRandomLinksDo(String set) throws Exception {
    for (Map<String, String> row : Corpora.rows(set)) {
      byId.put(row.get("mention_id"), row);
      labels.computeIfAbsent(profile(row), any -> new ArrayList<>()).add(row.get("entity_id"));
    }
    String file = SharedData.path("data/" + set + ".csv").toString();
    double before = f1(file, "--store", in("store.duckdb"), "--review", in("cases.csv"));

    List<Map<String, String>> cases =
        SharedData.rows(folder.resolve("cases.csv")).stream().limit(DECIDED).toList();
    double reviewed = f1(file, "--decisions", filled(cases)) - before;
    double random = 0;
    List<Map<String, String>> links = links();
    for (int seed = 0; seed < DRAWS; seed++) {
      Collections.shuffle(links, new Random(seed));
      random += (f1(file, "--decisions", filled(links.subList(0, cases.size()))) - before) / DRAWS;
    }

    System.out.printf(
        "%s: F1 %.4f, %d cases %+.4f, random links %+.4f, %.1f times%n",
        set, before, cases.size(), reviewed, random, reviewed / random);
    assertThat(reviewed).isPositive().isGreaterThanOrEqualTo(3 * random);
  }

  private String in(String name) {
    return folder.resolve(name).toString();
  }

  private double f1(String... arguments) {
    String[] line =
        Stream.concat(Stream.of("resolve", "--out", in("out.csv")), Stream.of(arguments))
            .toArray(String[]::new);
    CommandRun run = new CommandRun(Map.of(), line);
    assertThat(run.awaitExit()).as(run.err()).isZero();
    List<Map<String, String>> rows = SharedData.rows(folder.resolve("out.csv"));
    return Corpora.accuracy(rows, Corpora.column(rows, "cluster_id")).bCubed().f1();
  }

  /** Every stored link but those of identical rows, on which there is nothing to decide. */
  private List<Map<String, String>> links() throws SQLException {
    List<Map<String, String>> links = new ArrayList<>();
    try (Connection store = DriverManager.getConnection("jdbc:duckdb:" + in("store.duckdb"));
        Statement query = store.createStatement();
        ResultSet found =
            query.executeQuery(
                """
                SELECT a.request_id, b.request_id FROM links l
                JOIN mentions a USING (mention_id) JOIN mentions b ON b.mention_id = l.earlier_mention_id
                WHERE l.weight >= -5 ORDER BY ALL""")) {
      while (found.next()) {
        String a = found.getString(1);
        String b = found.getString(2);
        if (!profile(byId.get(a)).equals(profile(byId.get(b)))) {
          links.add(Map.of("id_a", a, "id_b", b));
        }
      }
    }
    return links;
  }

  private String filled(List<Map<String, String>> cases) throws IOException {
    Path sheet = folder.resolve("filled.csv");
    try (CSVPrinter out = CSVFormat.RFC4180.print(sheet, UTF_8)) {
      out.printRecord("decision", "key");
      for (Map<String, String> next : cases) {
        Map<String, String> a = byId.get(next.get("id_a"));
        Map<String, String> b = byId.get(next.get("id_b"));
        out.printRecord(
            label(a).equals(label(b)) ? "same" : "different",
            next.getOrDefault("key", new Pair(ORGANISATION.name(), side(a), side(b)).key()));
      }
    }
    return sheet.toString();
  }

  private static Pair.Side side(Map<String, String> row) {
    Mention mention = Resolvers.mention(ORGANISATION, row);
    return Pair.Side.of(mention.triad().id(), mention.values());
  }

  private String label(Map<String, String> row) {
    List<String> given = labels.get(profile(row));
    return Collections.max(
        new TreeSet<>(given), Comparator.comparingInt(one -> Collections.frequency(given, one)));
  }

  private ByteBuffer profile(Map<String, String> row) {
    return profiles.computeIfAbsent(
        row.get("mention_id"),
        id ->
            ByteBuffer.wrap(
                ORGANISATION
                    .matcher()
                    .profile(ORGANISATION.canonical(side(row).toValues()))
                    .bytes()));
  }
}
