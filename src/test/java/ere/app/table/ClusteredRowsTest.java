package ere.app.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.adapter.file.MentionFile;
import ere.adapter.file.ReadOptions;
import ere.adapter.file.Source;
import ere.domain.cluster.Candidate;
import ere.domain.mention.MentionId;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClusteredRowsTest {
  @TempDir Path folder;

  private MentionFile open(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("input"), text);
    return MentionFile.open(
        Source.open(file, InputStream.nullInputStream(), UTF_8),
        ResolverConfig.bundled().types().get(0),
        ReadOptions.NONE,
        source -> null);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void agreesWithGroupingOnTheHeap(long seed) throws IOException {
    Random random = new Random(seed);
    Map<MentionId, List<Row>> naive = new LinkedHashMap<>();
    try (MentionFile file = open("name,amount,note");
        ClusteredRows rows = summingTheSecondColumn(file)) {
      for (int line = 2; line < 3_000; line++) {
        int number = (int) (Math.pow(random.nextDouble(), 3) * 1_500);
        // Ids that share their first word crowd one slot.
        MentionId cluster = new MentionId(number / 3 * -7_919L, number, 0, 0);
        Row row =
            new Row(
                line,
                List.of(
                    Cell.of("Orion " + random.nextInt(3)),
                    Cell.of(random.nextInt(200) - 100L),
                    Cell.of("é".repeat(random.nextInt(600)))));
        if (line % 97 == 0) {
          rows.add(RowResult.refused(row, "bad"));
        } else {
          naive.computeIfAbsent(cluster, first -> new ArrayList<>()).add(row);
          rows.add(new RowResult(row, cluster, List.of(new Candidate(cluster, 0.9, 0.9))));
        }
      }
      List<Long> lines = new ArrayList<>();
      rows.forEachRow(
          (row, label) -> {
            lines.add(row.row().line());
            List<Row> members = naive.get(row.cluster());
            assertThat(label)
                .isEqualTo(
                    members == null
                        ? null
                        : new ClusteredRows.Label(commonest(members), members.size()));
          });
      assertThat(lines).isSorted().hasSize(2_998);
      List<String> clusters = new ArrayList<>();
      rows.clusters()
          .map(rows::summary)
          .forEach(
              cluster ->
                  clusters.add(
                      cluster.id() + " " + cluster.size() + " " + cluster.totals().get(0)));
      assertThat(clusters)
          .isEqualTo(
              naive.entrySet().stream()
                  .sorted(Comparator.comparingLong(cluster -> -total(cluster.getValue())))
                  .map(
                      cluster ->
                          cluster.getKey()
                              + " "
                              + cluster.getValue().size()
                              + " "
                              + total(cluster.getValue()))
                  .toList());
    }
  }

  private ClusteredRows summingTheSecondColumn(MentionFile file) {
    FileSet files = new FileSet(List.of(new FileSet.Member("input", file)));
    List<Sum> sums = new SumColumn(files, "amount", List.of(1), null).sums();
    return new ClusteredRows(files, sums, new MovedMentions(), folder::resolve);
  }

  private static long total(List<Row> rows) {
    return rows.stream().mapToLong(row -> Long.parseLong(row.cells().get(1).text())).sum();
  }

  private static String commonest(List<Row> rows) {
    List<String> names = rows.stream().map(row -> row.cells().get(0).text()).toList();
    return Collections.max(
        names, Comparator.comparingInt(name -> Collections.frequency(names, name)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.452,50   | 980        | 1452.50    | NUMBER
          £810.00    | N/A        | 810.00     | NUMBER
          03/04/2022 | 14/04/2022 | 2022-04-03 | DATE
          03/04/2022 | 04/05/2022 | 03/04/2022 | TEXT
          1.452      | 980        | 1.452      | TEXT
          4100       | 0410       | 4100       | TEXT
          1.1        | 1.10       | 1.1        | TEXT
          4100       | A410       | 4100       | TEXT
          123456789012345678 | 1  | 123456789012345678 | TEXT
          """)
  void aSheetGetsNumbersAndDatesWhereNothingIsLost(
      String first, String second, String text, Cell.Kind kind) throws IOException {
    try (MentionFile file =
        open("name;zip;x\nOrion;10115;%s\nVega;10117;%s".formatted(first, second))) {
      SheetTypes types = new SheetTypes(file, null, null);
      List<Row> rows = new ArrayList<>();
      file.survey(row -> rows.add(row.row()));
      rows.forEach(types::observe);
      assertThat(types.conversion().apply(rows.get(0).cells()))
          .containsExactly(Cell.of("Orion"), Cell.of("10115"), new Cell(text, kind));
    }
  }
}
