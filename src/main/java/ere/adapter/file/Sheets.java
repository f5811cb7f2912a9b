package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.columns.HeaderFinder;
import ere.adapter.file.columns.SheetFit;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the sheet of a workbook that holds the table. Its rows are parsed once, into a spool. */
final class Sheets {
  private static final long BYTES_A_MERGE = 64;

  private Sheets() {}

  /**
   * Unless one is wanted, takes a visible sheet by its header.
   *
   * @param fit how well a sheet's first rows serve
   */
  static Table open(
      Source source, @Nullable String wanted, HeaderFinder finder, Function<Table, SheetFit> fit) {
    try (Workbook workbook = Workbook.open(source.path(), source.name())) {
      List<String> names = candidates(workbook, source, wanted);
      String best = names.size() == 1 ? names.get(0) : withTheTable(workbook, names, finder, fit);
      List<Workbook.Merge> merges = new ArrayList<>();
      Cursor<Row> rows = workbook.rows(best, merge -> keep(merge, merges, source));
      SheetSpool spool = new SheetSpool(rows, source.temporary("sheet"));
      Grid grid = new Grid(spool::rows, finder);
      if (names.size() > 1) {
        grid.remark(
            "Only the sheet \"%s\" is read, of %d. --sheet chooses another: %s."
                .formatted(best, names.size(), listed(names)));
      }
      if (spool.isCut()) {
        grid.remark(
            "The columns after the first %d have one cell each at most, and are left out."
                .formatted(grid.columns().size()));
      }
      return merges.isEmpty() ? grid : new MergedCells(grid, placed(merges, spool), Set.of());
    }
  }

  private static void keep(Workbook.Merge merge, List<Workbook.Merge> merges, Source source) {
    if (merge.lastLine() > merge.firstLine()) {
      merges.add(merge);
      new Refusals(source.name()).requireRoom(BYTES_A_MERGE * merges.size());
    }
  }

  private static List<Workbook.Merge> placed(List<Workbook.Merge> merges, SheetSpool spool) {
    return merges.stream()
        .map(
            merge ->
                new Workbook.Merge(
                    spool.position(merge.column()), merge.firstLine(), merge.lastLine()))
        .filter(merge -> merge.column() >= 0)
        .sorted(Comparator.comparingInt(Workbook.Merge::firstLine))
        .toList();
  }

  /** The sheet with the best header, unless it shows no names and another does. */
  private static String withTheTable(
      Workbook workbook, List<String> names, HeaderFinder finder, Function<Table, SheetFit> fit) {
    List<Grid> grids =
        names.stream()
            .map(name -> new Grid(() -> workbook.rows(name, merge -> {}), finder))
            .toList();
    Grid best = withTheBestHeader(grids);
    if (fit.apply(best).compareTo(SheetFit.HAS_NAMES) < 0) {
      Map<SheetFit, List<Grid>> byFit = grids.stream().collect(Collectors.groupingBy(fit));
      best = withTheBestHeader(requireNonNull(byFit.get(Collections.max(byFit.keySet()))));
    }
    return names.get(grids.indexOf(best));
  }

  /** Notes and summaries have poorer headers. Of sheets that are about as good, the first leads. */
  private static Grid withTheBestHeader(List<Grid> grids) {
    double enough = 0.7 * grids.stream().mapToDouble(Grid::score).max().orElse(0);
    List<Grid> good = grids.stream().filter(grid -> grid.score() >= enough).toList();
    return good.stream()
        .filter(grid -> good.stream().noneMatch(grid::isKeyTo))
        .findFirst()
        .orElse(grids.get(0));
  }

  private static List<String> candidates(
      Workbook workbook, Source source, @Nullable String wanted) {
    List<String> names =
        workbook.sheets().stream()
            .filter(
                sheet -> wanted == null ? sheet.visible() : sheet.name().equalsIgnoreCase(wanted))
            .map(Workbook.Sheet::name)
            .toList();
    if (names.isEmpty()) {
      throw new InvalidInputException(
          "%s has no such sheet. Give --sheet one of: %s."
              .formatted(
                  source.name(),
                  listed(workbook.sheets().stream().map(Workbook.Sheet::name).toList())));
    }
    return names;
  }

  private static String listed(List<String> names) {
    return OneLine.of(StringUtils.abbreviate(String.join(", ", names), 500));
  }
}
