package ere.app.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file's share of a {@link SumColumn}, with its own decimal mark and currencies. */
final class FileAmounts {
  /** Accounts write a dash for nought. */
  private static final Pattern NOUGHT = Pattern.compile("[-–—\\p{Sc}\\p{Z}\\s]*");

  private final int column;
  private final String header;

  /** That of the currencies, or -1 unless they are several. */
  private final int dividingColumn;

  /** What the header or a column beside it says, where the amounts name no currency. */
  private final String statedCurrency;

  /** By the currency in the dividing column, the most frequent first. */
  private final Map<String, AmountColumn> amounts = new LinkedHashMap<>();

  private final AmountColumn mostFrequent;
  private final boolean hasCurrencyColumn;
  private final List<String> remarks = new ArrayList<>();
  private boolean hasOtherText;
  private boolean hasDebits;

  /**
   * @param ownColumn among the member's own
   */
  FileAmounts(FileSet files, int member, int ownColumn, AmountColumn.@Nullable Mark mark) {
    MentionRows file = files.members().get(member).rows();
    column = files.position(member, ownColumn);
    Optional<CurrencyColumn> nearest = CurrencyColumn.beside(file, ownColumn);
    Optional<Integer> original = nearest.flatMap(found -> found.original(file, ownColumn));
    Optional<CurrencyColumn> beside = original.isPresent() ? Optional.empty() : nearest;
    hasCurrencyColumn = beside.isPresent();
    Optional<CurrencyColumn> dividing = beside.filter(found -> found.currencies().size() > 1);
    List<Column> headers = file.columns();
    header = headers.get(ownColumn).name();
    original.ifPresent(
        from ->
            remarks.add(
                "\"%s\" is taken to be in one currency, converted from \"%s\"."
                    .formatted(header, headers.get(from).name())));
    dividing.ifPresent(
        found ->
            remarks.add(
                "\"%s\" is taken to be in the currencies of \"%s\", and not converted."
                    .formatted(header, headers.get(found.column()).name())));
    dividingColumn = dividing.map(found -> files.position(member, found.column())).orElse(-1);
    statedCurrency =
        Stream.concat(
                CurrencyColumn.namedIn(header),
                beside.stream().flatMap(found -> found.named().stream()))
            .findFirst()
            .orElse("");
    for (String currency : dividing.map(CurrencyColumn::currencies).orElse(List.of(""))) {
      amounts.put(currency, new AmountColumn(mark));
    }
    mostFrequent = amounts.values().iterator().next();
  }

  boolean hasCurrencyColumn() {
    return hasCurrencyColumn;
  }

  /** What was assumed of its currencies. */
  List<String> remarks() {
    return remarks;
  }

  Cell cell(Row row) {
    return row.cells().get(column);
  }

  private AmountColumn amounts(Row row) {
    return dividingColumn < 0 ? mostFrequent : amounts.getOrDefault(currency(row), mostFrequent);
  }

  void observe(Row row) {
    boolean isAmount = amounts(row).observe(cell(row), row.line());
    hasOtherText |= !isAmount && !isNought(row);
    hasDebits = hasDebits || (isAmount && Amount.isDebit(cell(row).text()));
  }

  private boolean isNought(Row row) {
    return NOUGHT.matcher(cell(row).text()).matches();
  }

  /**
   * Why the column would give wrong totals, once all rows were observed.
   *
   * @param fallback for amounts that leave their decimal mark in doubt
   */
  Optional<String> settle(AmountColumn.@Nullable Mark fallback) {
    if (hasOtherText && amounts.values().stream().noneMatch(AmountColumn::hasAmounts)) {
      return Optional.of("the column holds no amounts");
    }
    amounts.values().forEach(some -> some.fallBackOn(fallback));
    return amounts.values().stream().flatMap(some -> some.doubt().stream()).findFirst();
  }

  /** An empty one stands for the amounts that have none. */
  List<String> currencies() {
    if (dividingColumn >= 0) {
      return List.copyOf(amounts.keySet());
    }
    return mostFrequent.hasAmounts() ? List.of(onlyCurrency()) : List.of();
  }

  String currency(Row row) {
    return dividingColumn < 0
        ? onlyCurrency()
        : CurrencyColumn.currencyOf(cell(row), row.cells().get(dividingColumn));
  }

  private String onlyCurrency() {
    String unit = mostFrequent.unit();
    return unit.isEmpty() || hasCurrencyColumn ? statedCurrency : unit;
  }

  /** Null if the cell holds text that is no amount. */
  @Nullable BigDecimal read(Row row) {
    BigDecimal amount = amounts(row).read(cell(row));
    if (amount == null) {
      return isNought(row) ? BigDecimal.ZERO : null;
    }
    return amount.signum() < 0 && mayBeCrores(row) ? null : amount;
  }

  /** Where other amounts are marked as debits, "Cr" is a credit. */
  private boolean mayBeCrores(Row row) {
    return !hasDebits
        && Amount.isCredit(cell(row).text())
        && (Amount.hasCrores(currency(row)) || Amount.hasCrores(header));
  }
}
