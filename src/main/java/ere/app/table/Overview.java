package ere.app.table;

import ere.domain.mention.Placeholders;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A file's clusters in figures, with the largest by rows and by each sum. */
public final class Overview {
  /** For each way of ranking. */
  public static final int LARGEST = 5_000;

  private static final int SPELLINGS = 12;
  private static final int LINES = 20;

  /**
   * Some of the clusters, added up.
   *
   * @param sums one for each {@link Sum}
   */
  public record Tally(long clusters, long rows, List<BigDecimal> sums) {
    private Tally plus(ClusterSummary cluster) {
      return new Tally(
          clusters + 1,
          rows + cluster.size(),
          IntStream.range(0, sums.size())
              .mapToObj(i -> sums.get(i).add(cluster.totals().get(i)))
              .toList());
    }
  }

  /**
   * @param cluster with only its first spellings and lines
   * @param spellings how many it has in all
   * @param order its place among all clusters
   */
  public record Entry(ClusterSummary cluster, int spellings, long order) {}

  private final List<TreeSet<Entry>> rankings = new ArrayList<>();
  private Tally named;
  private Tally nameless;
  private long respelled;

  public Overview(ClusteredRows rows) {
    named = new Tally(0, 0, Collections.nCopies(rows.sums().size(), BigDecimal.ZERO));
    nameless = named;
    rank(Comparator.comparingLong(entry -> entry.cluster().size()));
    IntStream.range(0, rows.sums().size())
        .forEach(sum -> rank(Comparator.comparing(entry -> entry.cluster().totals().get(sum))));
    rows.forEachCluster(cluster -> add(cluster, rows.sums()));
  }

  private void rank(Comparator<Entry> measure) {
    rankings.add(new TreeSet<>(measure.reversed().thenComparingLong(Entry::order)));
  }

  private void add(ClusterSummary cluster, List<Sum> sums) {
    boolean ownTotals =
        cluster.lines().stream().allMatch(line -> sums.stream().anyMatch(sum -> sum.isTotal(line)));
    if (ownTotals || cluster.name().isEmpty() || Placeholders.is(cluster.name())) {
      nameless = nameless.plus(cluster);
      return;
    }
    named = named.plus(cluster);
    respelled += cluster.spellings().size() > 1 ? 1 : 0;
    ClusterSummary shortened =
        new ClusterSummary(
            cluster.id(),
            cluster.size(),
            cluster.best(),
            cluster.spellings().stream().limit(SPELLINGS).toList(),
            cluster.lines().stream().limit(LINES).toList(),
            cluster.totals());
    Entry entry = new Entry(shortened, cluster.spellings().size(), named.clusters());
    for (TreeSet<Entry> ranking : rankings) {
      ranking.add(entry);
      if (ranking.size() > LARGEST) {
        ranking.pollLast();
      }
    }
  }

  public Tally named() {
    return named;
  }

  /** The rows whose name is missing or withheld, and the file's own totals. */
  public Tally nameless() {
    return nameless;
  }

  /** How many clusters have more than one spelling. */
  public long respelled() {
    return respelled;
  }

  /** Those that lead in any ranking, in the order of {@link ClusteredRows#forEachCluster}. */
  public List<Entry> largest() {
    TreeSet<Entry> all = new TreeSet<>(Comparator.comparingLong(Entry::order));
    rankings.forEach(all::addAll);
    return List.copyOf(all);
  }
}
