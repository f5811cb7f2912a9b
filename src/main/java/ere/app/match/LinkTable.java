package ere.app.match;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.ResultTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The columns that linking adds to a file's own: the match, more of its values, the runners-up. */
public final class LinkTable {
  private final List<Column> columns;
  private final List<String> taken;
  private final int runnersUp;
  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final List<String> renamed = new ArrayList<>();

  public LinkTable(List<Column> own, List<String> taken, int runnersUp) {
    this.columns = new ArrayList<>(own);
    this.taken = taken;
    this.runnersUp = runnersUp;
    own.forEach(column -> names.add(column.name().strip()));
    addCandidate("match_");
    taken.forEach(header -> add("match_" + header, "VARCHAR"));
    for (int rank = 1; rank <= runnersUp; rank++) {
      addCandidate("runner_up_" + rank + "_");
    }
  }

  private void addCandidate(String prefix) {
    add(prefix + "id", "VARCHAR");
    add(prefix + "name", "VARCHAR");
    add(prefix + "score", "DOUBLE");
  }

  /** The file's own columns are never replaced. */
  private void add(String wanted, String type) {
    String name = wanted;
    for (int copy = 2; !names.add(name); copy++) {
      name = wanted + "_" + copy;
    }
    if (!name.equals(wanted)) {
      renamed.add(name);
    }
    columns.add(new Column(name, type));
  }

  public List<Column> columns() {
    return columns;
  }

  /** Those of ours that got a number, since their names were taken. */
  public List<String> renamed() {
    return renamed;
  }

  public List<Cell> row(List<Cell> own, @Nullable Answer answer) {
    List<Cell> cells = new ArrayList<>(columns.size());
    cells.addAll(own);
    if (answer != null) {
      answer
          .match()
          .ifPresentOrElse(
              match -> {
                cells.addAll(cells(match));
                taken.forEach(header -> cells.add(Cell.of(match.entity().values().get(header))));
              },
              () -> cells.addAll(Collections.nCopies(3 + taken.size(), Cell.NULL)));
      answer.runnersUp().stream().limit(runnersUp).forEach(next -> cells.addAll(cells(next)));
    }
    cells.addAll(Collections.nCopies(columns.size() - cells.size(), Cell.NULL));
    return cells;
  }

  private static List<Cell> cells(Answer.Candidate candidate) {
    return List.of(
        Cell.of(candidate.entity().id()),
        Cell.of(candidate.entity().name()),
        ResultTable.score(candidate.score()));
  }
}
