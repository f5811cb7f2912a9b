package ere.app.table;

import ere.domain.text.Tokens;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Finds a column's own totals and subtotals, which would count their rows twice. Both the amount
 * and the name must show it, since there are companies called Total.
 */
final class TotalRows {
  private static final Set<String> WORDS =
      Set.of(
          Tokens.of(
                  """
                  total totals subtotal sum summe gesamt gesamtsumme insgesamt zwischensumme ergebnis
                  gesamtergebnis totaal eindtotaal subtotaal totale totali totaux totales totalt summa
                  suma ialt yhteensä kokku kopā viso razem ogółem celkem součet spolu celkom
                  összesen ukupno sveukupno skupaj общо всичко σύνολο iomlán""")
              .joined(" ")
              .split(" "));

  /** A published total is often that of the amounts before they were rounded. */
  private static final double TOLERANCE = 0.001;

  /** The rows that a total could stand for. */
  private static final class Run {
    private double sum;
    private long rows;

    boolean addsUpTo(double amount) {
      return Math.abs(amount - sum) <= TOLERANCE * Math.abs(sum);
    }

    void add(double amount) {
      sum += amount;
      rows++;
    }
  }

  private final BitSet lines = new BitSet();
  private final Run all = new Run();
  private Run sinceLastTotal = new Run();

  /** For each row with an amount, in the file's order. */
  void observe(long line, BigDecimal exact, Supplier<String> name) {
    double amount = exact.doubleValue();
    Run run = sinceLastTotal.addsUpTo(amount) ? sinceLastTotal : all;
    if (amount != 0 && run.addsUpTo(amount) && isLabel(name.get(), run.rows)) {
      lines.set(Math.toIntExact(line));
      sinceLastTotal = new Run();
    } else {
      all.add(amount);
      sinceLastTotal.add(amount);
    }
  }

  /** A row without a name may well repeat the amount of the one before it. */
  private static boolean isLabel(String name, long rows) {
    Tokens words = Tokens.of(name);
    return words.size() == 0
        ? rows > 1
        : WORDS.contains(words.word(0)) || WORDS.contains(words.word(words.size() - 1));
  }

  boolean has(long line) {
    return lines.get(Math.toIntExact(line));
  }

  int count() {
    return lines.cardinality();
  }

  long firstLine() {
    return lines.nextSetBit(0);
  }
}
