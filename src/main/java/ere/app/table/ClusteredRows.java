package ere.app.table;

import static java.util.Objects.requireNonNull;

import ere.app.Flow;
import ere.app.resolve.Outcome;
import ere.domain.cluster.Candidate;
import ere.domain.mention.MentionId;
import ere.domain.mention.Placeholders;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Longs;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file's resolved rows, grouped by cluster once the last is known.
 *
 * <p>Rows are spooled as they come. At the end a hash table links each cluster's rows into a ring,
 * so that a cluster is summed up by visiting its own rows and no others. Table and links are mapped
 * files of about 80 bytes a row, and the heap holds only a few batches of clusters at a time.
 */
public final class ClusteredRows implements AutoCloseable {
  /** For each row: where it is spooled, its cluster's next row, and where its label is spooled. */
  private static final int POSITION = 0;

  private static final int NEXT = 1;
  private static final int LABEL = 2;
  private static final int ROW_WORDS = 3;

  /** For each slot: two words of a cluster's id, and one more than the number of its last row. */
  private static final int LAST = 2;

  private static final int SLOT_WORDS = 3;

  /** Of the rows or clusters that one thread makes ready while another writes. */
  static final int BATCH_WEIGHT = 1 << 18;

  private record Labelled(PlacedRow row, @Nullable Label label) {}

  /** What each row says of its cluster. */
  public record Label(String name, long size) {}

  /** A cluster that has a name. Its members are read each time that they are asked for. */
  record Cluster(MentionId id, Supplier<Label> label, Flow<PlacedRow> members) {}

  private final FileSet file;
  private final List<Sum> sums;
  private final MovedMentions moved;
  private final Function<String, Path> temporary;
  private final RecordFile rows;

  /** Each row's position and cluster, so that grouping need not read the rows. */
  private final RecordFile placements;

  private final RecordFile labels;
  private final ByteWriter record = new ByteWriter();
  private final BitSet totalRows = new BitSet();
  private final BitSet unresolvedRows = new BitSet();
  private long count;
  private @Nullable Groups groups;
  private @Nullable List<Account> accounts;

  /**
   * @param temporary gives the path of a temporary file by its name
   */
  public ClusteredRows(
      FileSet file, List<Sum> sums, MovedMentions moved, Function<String, Path> temporary) {
    this.moved = moved;
    this.file = file;
    this.sums = sums;
    this.temporary = temporary;
    rows = new RecordFile(temporary.apply("rows"));
    placements = new RecordFile(temporary.apply("placements"));
    labels = new RecordFile(temporary.apply("labels"));
  }

  public FileSet file() {
    return file;
  }

  public List<Sum> sums() {
    return sums;
  }

  /** For each row in the file's order, before anything is read back. */
  public void add(RowResult result) {
    PlacedRow placed = PlacedRow.of(result);
    long position = rows.add(placed.writeTo(record));
    MentionId cluster = placed.cluster();
    if (cluster != null) {
      placements.add(
          record
              .word(count)
              .word(position)
              .word(placed.idWord())
              .word(cluster.first())
              .word(cluster.second())
              .count(result.guard() == Outcome.Guard.NEW ? 1 : 0)
              .count(placed.score() == 0 ? 1 : 0));
    } else {
      (result.isTotal() ? totalRows : unresolvedRows).set(Math.toIntExact(count));
    }
    count++;
  }

  /** In the file's order. */
  public Cursor<PlacedRow> rows() {
    return rows.records(bytes -> PlacedRow.readFrom(bytes, moved));
  }

  /**
   * How many rows started a cluster that later merged into another, less those that a split made
   * start one.
   */
  public long foundersThatJoined() {
    return groups().foundersThatJoined;
  }

  /** Visits the rows in the file's order, each with its cluster's label if it has a cluster. */
  public void forEachRow(BiConsumer<PlacedRow, @Nullable Label> action) {
    Groups grouped = groups();
    Flow<Labelled> labelled =
        next -> {
          try (Cursor<PlacedRow> all = rows()) {
            long number = 0;
            for (PlacedRow row; (row = all.next()) != null; number++) {
              next.accept(
                  new Labelled(row, row.cluster() == null ? null : grouped.label(number, row)));
            }
          }
        };
    // Reading and labelling are as much work as writing, so they get the second core.
    labelled
        .ahead(BATCH_WEIGHT, next -> next.row().row().weight())
        .forEach(next -> action.accept(next.row(), next.label()));
  }

  /** From the largest: by the first sum if there is one, else by their rows. */
  Flow<Cluster> clusters() {
    return groups()::forEachCluster;
  }

  ClusterSummary summary(Cluster cluster) {
    return ClusterSummary.of(cluster.id(), cluster.members().map(PlacedRow::row), file, sums);
  }

  /** The rows of all other clusters as one, if there are any. */
  public Optional<ClusterSummary> nameless() {
    if (count(Standing.NAMELESS) == 0) {
      return Optional.empty();
    }
    Flow<Row> members =
        action ->
            groups().nameless().stream().forEach(row -> action.accept(groups().read(row).row()));
    return Optional.of(ClusterSummary.of(null, members, file, sums));
  }

  public long count(Standing standing) {
    return switch (standing) {
      case NAMED ->
          count - count(Standing.NAMELESS) - count(Standing.TOTAL) - count(Standing.UNRESOLVED);
      case NAMELESS -> groups().nameless().cardinality();
      case TOTAL -> totalRows.cardinality();
      case UNRESOLVED -> unresolvedRows.cardinality();
    };
  }

  private Standing standing(int row) {
    if (totalRows.get(row)) {
      return Standing.TOTAL;
    } else if (unresolvedRows.get(row)) {
      return Standing.UNRESOLVED;
    }
    return groups().nameless().get(row) ? Standing.NAMELESS : Standing.NAMED;
  }

  /** One for each sum. */
  public List<Account> accounts() {
    if (accounts == null) {
      accounts = sums.stream().map(sum -> new Account(sum, file)).toList();
      try (Cursor<PlacedRow> all = rows()) {
        PlacedRow row;
        for (int number = 0; !sums.isEmpty() && (row = all.next()) != null; number++) {
          for (Account account : accounts) {
            account.add(row.row(), standing(number));
          }
        }
      }
    }
    return accounts;
  }

  private Groups groups() {
    if (groups == null) {
      groups = new Groups();
    }
    return groups;
  }

  private final class Groups {
    private final long slots = count + count / 2 + 1;
    private final LongFile links = new LongFile(temporary.apply("links"), count * ROW_WORDS);
    private final LongFile table = new LongFile(temporary.apply("table"), slots * SLOT_WORDS);
    private final List<String> naming = file.type().nameFields();
    private boolean labelled;
    private long clusters;
    private long foundersThatJoined;

    private final BitSet nameless = new BitSet();
    private long namedClusters;

    /** Pairs of a named cluster's rank and its first row. */
    private @Nullable LongFile order;

    Groups() {
      Longs movedAndNew = new Longs();
      try (Cursor<ByteReader> all = placements.records(bytes -> bytes)) {
        for (ByteReader next; (next = all.next()) != null; ) {
          long row = next.word();
          links.set(row * ROW_WORDS + POSITION, next.word());
          long id = next.word();
          Candidate later = moved.placement(id);
          long first = next.word();
          long second = next.word();
          if (later == null) {
            append(row, slot(first, second));
          } else {
            append(row, slot(later.cluster().first(), later.cluster().second()));
            if (next.count() == 1) {
              movedAndNew.add(id);
              foundersThatJoined += next.count();
            }
          }
        }
      }
      foundersThatJoined -=
          Arrays.stream(movedAndNew.toArray()).filter(this::namesACluster).count();
    }

    private boolean namesACluster(long idWord) {
      long slot = Math.floorMod(idWord, slots) * SLOT_WORDS;
      while (table.get(slot + LAST) != 0 && table.get(slot) != idWord) {
        slot = (slot + SLOT_WORDS) % (slots * SLOT_WORDS);
      }
      return table.get(slot + LAST) != 0;
    }

    /** The start of the cluster's slot. Its id is a digest, and so its own hash. */
    private long slot(long first, long second) {
      long slot = Math.floorMod(first, slots) * SLOT_WORDS;
      while (table.get(slot + LAST) != 0
          && (table.get(slot) != first || table.get(slot + 1) != second)) {
        slot = (slot + SLOT_WORDS) % (slots * SLOT_WORDS);
      }
      table.set(slot, first);
      table.set(slot + 1, second);
      return slot;
    }

    /** The last row of a ring points to its first. */
    private void append(long row, long slot) {
      long last = table.get(slot + LAST) - 1;
      links.set(row * ROW_WORDS + NEXT, last < 0 ? row : next(last));
      if (last < 0) {
        clusters++;
      } else {
        links.set(last * ROW_WORDS + NEXT, row);
      }
      table.set(slot + LAST, row + 1);
    }

    private long next(long row) {
      return links.get(row * ROW_WORDS + NEXT);
    }

    private LongStream ring(long first) {
      return LongStream.iterate(first, row -> row >= 0, row -> next(row) == first ? -1 : next(row));
    }

    private Stream<Row> members(long first) {
      return ring(first).mapToObj(row -> read(row).row());
    }

    private PlacedRow read(long row) {
      return PlacedRow.readFrom(rows.at(links.get(row * ROW_WORDS + POSITION)), moved);
    }

    Label label(long number, PlacedRow row) {
      if (next(number) == number) {
        return new Label(file.valuesOf(row.row(), naming).name(naming), 1);
      }
      if (!labelled) {
        spoolLabels();
      }
      ByteReader label = labels.at(links.get(number * ROW_WORDS + LABEL));
      return new Label(label.text(), label.word());
    }

    /** Of the clusters with several rows. Only the last row of a ring points back. */
    private void spoolLabels() {
      labelled = true;
      for (long last = 0; last < count; last++) {
        long first = next(last);
        if (first < last
            && !totalRows.get(Math.toIntExact(last))
            && !unresolvedRows.get(Math.toIntExact(last))) {
          BestValues names = new BestValues(naming);
          members(first).forEach(member -> names.add(file.valuesOf(member, naming)));
          long position = labels.add(record.text(names.name()).word(ring(first).count()));
          ring(first).forEach(member -> links.set(member * ROW_WORDS + LABEL, position));
        }
      }
    }

    void forEachCluster(Consumer<Cluster> action) {
      LongFile pairs = order();
      for (long i = 0; i < namedClusters; i++) {
        long first = pairs.get(2 * i + 1);
        PlacedRow founder = read(first);
        action.accept(
            new Cluster(
                requireNonNull(founder.cluster()),
                () -> label(first, founder),
                next ->
                    ring(first).forEach(row -> next.accept(row == first ? founder : read(row)))));
      }
    }

    /** The rows of the clusters in which no row has a real name. */
    BitSet nameless() {
      order();
      return nameless;
    }

    private LongFile order() {
      if (order == null) {
        order = sorted();
      }
      return order;
    }

    private LongFile sorted() {
      LongFile pairs = new LongFile(temporary.apply("order"), 2 * clusters);
      // A file of procedures may have only their references.
      boolean hasNames = naming.stream().anyMatch(field -> !file.columnsOf(field).isEmpty());
      for (long slot = 0; slot < slots * SLOT_WORDS; slot += SLOT_WORDS) {
        long last = table.get(slot + LAST) - 1;
        if (last < 0) {
          continue;
        }
        long first = next(last);
        if (hasNames && members(first).noneMatch(this::hasName)) {
          ring(first).forEach(row -> nameless.set(Math.toIntExact(row)));
        } else {
          pairs.set(2 * namedClusters, rank(first));
          pairs.set(2 * namedClusters + 1, first);
          namedClusters++;
        }
      }
      pairs.sortPairs(namedClusters);
      return pairs;
    }

    private boolean hasName(Row row) {
      String name = file.valuesOf(row, naming).name(naming);
      return !name.isEmpty() && !Placeholders.is(name);
    }

    /** The lower, the larger the cluster. */
    private long rank(long first) {
      if (sums.isEmpty()) {
        return -ring(first).count();
      }
      BigDecimal total =
          members(first).map(sums.get(0)::amountIn).reduce(BigDecimal.ZERO, BigDecimal::add);
      // The bits of doubles with one sign are ordered as their magnitudes.
      return -total.signum() * Double.doubleToLongBits(total.abs().doubleValue());
    }
  }

  @Override
  public void close() {
    try (rows;
        placements) {
      labels.close();
    }
  }
}
