package ere.app.table;

import ere.app.Flow;
import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Goes through a file's clusters from the largest, and lists the spellings that fit a page. */
public final class Overview {
  private static final int LINES = 3;
  private static final int SPELLING_OVERHEAD = 200;

  /**
   * A cluster.
   *
   * @param totals of all its rows, even if the page had no room for some spellings
   */
  public record Entry(EntityType type, String name, Totals totals, List<Spelling> spellings) {
    private long weight() {
      return spellings.stream()
          .mapToLong(next -> SPELLING_OVERHEAD + next.values().characters())
          .sum();
    }
  }

  /** Of all the clusters that have a name, and of those with more than one. */
  public record Counts(long clusters, long respelled) {}

  private static final class Tally {
    private final int mention;
    private final List<String> lines = new ArrayList<>(1);
    private Totals totals = Totals.NONE;

    Tally(int mention) {
      this.mention = mention;
    }

    String reference() {
      return (totals.rows() == 1 ? "line " : "lines ")
          + String.join(", ", lines)
          + (totals.rows() > LINES ? " …" : "");
    }
  }

  private final ClusteredRows rows;
  private final PageRoom room = new PageRoom();
  private final Map<Values, Tally> tallies = new LinkedHashMap<>();

  /** The cluster's first two, which tell whether it is spelled in several ways. */
  private final Set<String> names = new HashSet<>();

  private Totals totals = Totals.NONE;
  private long clusters;
  private long respelled;

  private Overview(ClusteredRows rows) {
    this.rows = rows;
  }

  public static Counts visit(ClusteredRows rows, Consumer<Entry> action) {
    Overview overview = new Overview(rows);
    Flow<Entry> entries = next -> rows.clusters().forEach(cluster -> overview.list(cluster, next));
    entries.ahead(ClusteredRows.BATCH_WEIGHT, Entry::weight).forEach(action);
    return new Counts(overview.clusters, overview.respelled);
  }

  private void add(PlacedRow member) {
    Totals own = Totals.of(member.row(), rows.sums());
    totals = totals.plus(own);
    Values values = rows.file().valuesOf(member.row());
    if (names.size() < 2) {
      names.add(values.name(rows.file().type().nameFields()));
      names.remove("");
    }
    Tally tally =
        tallies.computeIfAbsent(
            values, first -> room.take(values) ? new Tally(member.mention()) : null);
    if (tally != null) {
      tally.totals = tally.totals.plus(own);
      if (tally.lines.size() < LINES) {
        tally.lines.add(rows.file().line(member.row()));
      }
    }
  }

  private void list(ClusteredRows.Cluster cluster, Consumer<Entry> action) {
    cluster.members().forEach(this::add);
    clusters++;
    respelled += names.size() > 1 ? 1 : 0;
    EntityType type = rows.file().type();
    List<Spelling> spellings = new ArrayList<>();
    tallies.forEach(
        (values, tally) ->
            spellings.add(
                new Spelling(
                    tally.mention, type.canonical(values), tally.reference(), tally.totals)));
    if (!spellings.isEmpty()) {
      action.accept(new Entry(type, cluster.label().get().name(), totals, spellings));
    }
    tallies.clear();
    names.clear();
    totals = Totals.NONE;
  }
}
