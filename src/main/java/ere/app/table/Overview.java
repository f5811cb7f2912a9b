package ere.app.table;

import java.util.ArrayList;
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
   * @param cluster with only its first spellings and lines
   * @param spellings how many it has in all
   * @param order its place among all clusters
   */
  public record Entry(ClusterSummary cluster, int spellings, long order) {}

  private final List<TreeSet<Entry>> rankings = new ArrayList<>();
  private long clusters;
  private long respelled;

  public Overview(ClusteredRows rows) {
    rank(Comparator.comparingLong(entry -> entry.cluster().size()));
    IntStream.range(0, rows.sums().size())
        .forEach(sum -> rank(Comparator.comparing(entry -> entry.cluster().totals().get(sum))));
    rows.forEachCluster(this::add);
  }

  private void rank(Comparator<Entry> measure) {
    rankings.add(new TreeSet<>(measure.reversed().thenComparingLong(Entry::order)));
  }

  private void add(ClusterSummary cluster) {
    clusters++;
    respelled += cluster.spellings().size() > 1 ? 1 : 0;
    ClusterSummary shortened =
        new ClusterSummary(
            cluster.id(),
            cluster.size(),
            cluster.best(),
            cluster.spellings().stream().limit(SPELLINGS).toList(),
            cluster.lines().stream().limit(LINES).toList(),
            cluster.totals());
    Entry entry = new Entry(shortened, cluster.spellings().size(), clusters);
    for (TreeSet<Entry> ranking : rankings) {
      ranking.add(entry);
      if (ranking.size() > LARGEST) {
        ranking.pollLast();
      }
    }
  }

  /** Those that have a name. */
  public long clusters() {
    return clusters;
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
