package ere.adapter.report;

import static java.util.Objects.requireNonNull;

import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.RowResult;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A page of a file's clusters for a person to look through, doubtful ones first. Placements wait in
 * a file, and a second pass over the rows fetches those to show, so the heap stays bounded.
 */
public final class ClusterReport implements AutoCloseable {
  private static final int CLUSTERS = 500;
  private static final int NEAR_MISSES = 100;
  private static final int SPELLINGS = 12;
  private static final int CELL_LENGTH = 200;

  /** A row left alone although another cluster was at least this likely. */
  private static final double NEAR = 0.2;

  /** Marks a bad row, as a cluster is known here by the first word of its id. */
  private static final long NO_CLUSTER = 0;

  /** A cluster, and the row that makes it worth a look. Lower ranks come first. */
  private record Case(MentionId cluster, long line, double score, double rank) {}

  private record Shown(long line, double score, List<String> values) {}

  private static final class Members {
    private final Map<List<String>, Shown> spellings = new LinkedHashMap<>();
    private long count;
  }

  private final Path placementFile;
  private final DataOutputStream placements;
  private final Lowest joins = new Lowest(CLUSTERS);
  private final Lowest misses = new Lowest(NEAR_MISSES);
  private final Map<Long, Members> members = new HashMap<>();
  private final Map<Long, Shown> doubtfulRows = new HashMap<>();
  private final Set<String> filled = new HashSet<>();

  public ClusterReport(Path placementFile) throws IOException {
    this.placementFile = placementFile;
    placements =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(placementFile)));
  }

  /** For each row, in the file's order. */
  public void add(RowResult result) {
    double score = result.isResolved() ? result.placement().confidence() : 0;
    try {
      placements.writeLong(result.isResolved() ? result.placement().cluster().first() : NO_CLUSTER);
      placements.writeDouble(score);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    long line = result.row().line();
    if (score > 0) {
      joins.offer(new Case(result.placement().cluster(), line, score, score));
    } else if (result.candidates().size() > 1 && result.candidates().get(1).confidence() >= NEAR) {
      Candidate near = result.candidates().get(1);
      misses.offer(new Case(near.cluster(), line, near.confidence(), -near.confidence()));
    }
  }

  public void write(Writer out, MentionRows file, String name, String summary) throws IOException {
    placements.close();
    collect(file);
    try (Page page = new Page(out, "Clusters of " + name)) {
      page.paragraph(summary)
          .paragraph(
              "A score is the probability that a row belongs with an earlier one. The row that started a cluster has none. Rows with the same values are shown once.")
          .heading("Joined, the most doubtful first");
      joins.note().ifPresent(page::paragraph);
      for (Case join : joins.ranked) {
        long count = membersOf(join).count;
        page.subheading(
            String.format(
                Locale.ROOT,
                "Lowest score %s, %,d rows, cluster %s",
                score(join.score()),
                count,
                shortId(join)));
        table(page, file.type(), rows(join, false));
      }
      page.heading("Kept apart, the closest first");
      misses.note().ifPresent(page::paragraph);
      for (Case miss : misses.ranked) {
        page.subheading(
            "Line %d scored %s against cluster %s"
                .formatted(miss.line(), score(miss.score()), shortId(miss)));
        table(page, file.type(), rows(miss, true));
      }
    }
  }

  private void collect(MentionRows file) throws IOException {
    Set<Long> lines = new HashSet<>();
    for (Case shown : Stream.concat(joins.ranked.stream(), misses.ranked.stream()).toList()) {
      members.put(shown.cluster().first(), new Members());
      lines.add(shown.line());
    }
    file.requireUnchanged();
    try (Cursor<MentionRow> rows = file.rows();
        DataInputStream in =
            new DataInputStream(new BufferedInputStream(Files.newInputStream(placementFile)))) {
      for (MentionRow row; (row = rows.next()) != null; ) {
        Members cluster = members.get(in.readLong());
        double score = in.readDouble();
        Mention mention = row.mention();
        if (mention != null && (cluster != null || lines.contains(row.line()))) {
          Shown shown = new Shown(row.line(), score, values(mention, file.type()));
          filled.addAll(mention.values().fields());
          if (lines.contains(row.line())) {
            doubtfulRows.put(row.line(), shown);
          }
          if (cluster != null) {
            cluster.count++;
            if (cluster.spellings.size() <= SPELLINGS) {
              cluster.spellings.putIfAbsent(shown.values(), shown);
            }
          }
        }
      }
    }
  }

  private static List<String> values(Mention mention, EntityType type) {
    return type.fields().stream()
        .map(field -> String.join(" | ", mention.values().present(field)))
        .map(text -> text.length() > CELL_LENGTH ? text.substring(0, CELL_LENGTH) + "…" : text)
        .toList();
  }

  private Members membersOf(Case shown) {
    return requireNonNull(members.get(shown.cluster().first()));
  }

  /** The row in question is always among them: first for a near miss, else in its place. */
  private List<Shown> rows(Case shown, boolean outside) {
    Shown doubtful = requireNonNull(doubtfulRows.get(shown.line()));
    List<Shown> rows =
        new ArrayList<>(List.of(new Shown(doubtful.line(), shown.score(), doubtful.values())));
    membersOf(shown).spellings.values().stream()
        .filter(row -> row.line() != shown.line())
        .forEach(rows::add);
    if (!outside) {
      rows.sort(Comparator.comparingLong(Shown::line));
    }
    return rows;
  }

  private void table(Page page, EntityType type, List<Shown> rows) {
    List<Integer> columns =
        IntStream.range(0, type.fields().size())
            .filter(i -> filled.contains(type.fields().get(i)))
            .boxed()
            .toList();
    page.table(
        Stream.concat(Stream.of("Line", "Score"), columns.stream().map(type.fields()::get))
            .toList(),
        rows.stream()
            .map(
                row ->
                    Stream.concat(
                            Stream.of(
                                Long.toString(row.line()),
                                row.score() == 0 ? "" : score(row.score())),
                            columns.stream().map(row.values()::get))
                        .toList())
            .toList());
    if (rows.size() > SPELLINGS) {
      page.paragraph("The cluster may have further spellings: look its id up in the output.");
    } else if (rows.size() == 1) {
      page.paragraph("The cluster's other mentions were in the store before this file.");
    }
  }

  /** Enough to search the output for. */
  private static String shortId(Case shown) {
    return shown.cluster().toString().substring(0, 12) + "…";
  }

  private static String score(double probability) {
    return String.format(Locale.ROOT, "%.3f", Math.floor(probability * 1000) / 1000);
  }

  @Override
  public void close() throws IOException {
    placements.close();
  }

  /** The lowest-ranked case of each cluster, for as many clusters as the page shows. */
  private static final class Lowest {
    private final int limit;
    private final TreeSet<Case> ranked =
        new TreeSet<>(Comparator.comparingDouble(Case::rank).thenComparingLong(Case::line));
    private final Map<MentionId, Case> byCluster = new HashMap<>();
    private boolean cut;

    Lowest(int limit) {
      this.limit = limit;
    }

    void offer(Case next) {
      Case held = byCluster.get(next.cluster());
      if (held != null && held.rank() <= next.rank()) {
        return;
      } else if (held != null) {
        ranked.remove(held);
      }
      byCluster.put(next.cluster(), next);
      ranked.add(next);
      if (ranked.size() > limit) {
        byCluster.remove(requireNonNull(ranked.pollLast()).cluster());
        cut = true;
      }
    }

    Optional<String> note() {
      if (ranked.isEmpty()) {
        return Optional.of("None.");
      }
      return cut ? Optional.of("Only the first %d are shown.".formatted(limit)) : Optional.empty();
    }
  }
}
