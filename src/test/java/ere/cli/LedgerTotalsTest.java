package ere.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.CommandRun;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever else a ledger holds and wherever, each supplier gets exactly its own payments. */
class LedgerTotalsTest {
  private static final List<String> SUPPLIERS =
      List.of(
          "Pennard Optics Ltd",
          "Quillon Roofing Ltd",
          "Total Gas & Power Ltd",
          "Tarn Bakery",
          "Fundacja Zawsze Razem",
          "Summa Linguae S.A.",
          "Ilse Wexford",
          "BT");
  private static final List<String> SUBTOTALS =
      List.of("%s Total", "Total for %s", "Subtotal %s", "%s Ergebnis");
  private static final List<String> TOTALS =
      List.of("TOTAL", "Grand total", "Total April 2026", "Summe:");
  private static final Pattern PART = Pattern.compile("(?m)^ +(-?[\\d,.]+) in (\\d+) rows? (\\w+)");

  /** By the first word after "rows" in the summary. */
  private final Map<String, List<BigDecimal>> parts = new HashMap<>();

  private final Map<String, BigDecimal> sums = new HashMap<>();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void eachSumIsExactAndThePartsAddUp(long seed, @TempDir Path folder) throws IOException {
    Random random = new Random(seed);
    Path clusters = folder.resolve("clusters.csv");
    List<String> command =
        new ArrayList<>(
            List.of("resolve", "--sum", "Net|Betrag", "--clusters", clusters.toString()));
    for (int file = 0; file <= seed % 3; file++) {
      command.add(Files.writeString(folder.resolve(file + ".csv"), ledger(random)).toString());
    }
    CommandRun run = new CommandRun(Map.of(), command.toArray(String[]::new));
    assertThat(run.awaitExit()).as(run.err()).isZero();

    List<CSVRecord> lines =
        CSVFormat.RFC4180
            .builder()
            .setHeader()
            .get()
            .parse(new StringReader(Files.readString(clusters)))
            .getRecords();
    assertThat(lines)
        .map(line -> line.get("cluster_name"))
        .containsExactlyInAnyOrderElementsOf(sums.keySet())
        .endsWith("");
    lines.forEach(
        line ->
            assertThat(new BigDecimal(line.get("total Net")))
                .isEqualByComparingTo(sums.get(line.get("cluster_name"))));

    List<MatchResult> account = PART.matcher(run.err()).results().toList();
    assertThat(account)
        .map(part -> part.group(3))
        .containsExactlyInAnyOrderElementsOf(parts.keySet());
    for (MatchResult part : account) {
      List<BigDecimal> amounts = parts.get(part.group(3));
      assertThat(amounts).hasSize(Integer.parseInt(part.group(2)));
      assertThat(new BigDecimal(part.group(1).replace(",", "")))
          .isEqualByComparingTo(amounts.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
    }
  }

  /** Few different amounts, so that payments and totals often add up to each other by chance. */
  private String ledger(Random random) {
    Locale locale = random.nextBoolean() ? Locale.UK : Locale.GERMANY;
    boolean dated = random.nextBoolean();
    List<String> rows = new ArrayList<>();
    for (String name : Stream.concat(SUPPLIERS.stream(), Stream.of("REDACTED", "")).toList()) {
      for (int left = 1 + random.nextInt(4); left > 0; left--) {
        BigDecimal amount = amount(random);
        boolean named = SUPPLIERS.contains(name);
        sums.merge(named ? name : "", amount, BigDecimal::add);
        String date = (1 + random.nextInt(28)) + ".4.2026;";
        rows.add((dated ? date : "") + row(name, amount, named ? "with" : "whose", locale));
      }
      for (int left = random.nextInt(3); left > 0; left--) {
        String label =
            name.isEmpty() || left == 2
                ? TOTALS.get(random.nextInt(TOTALS.size()))
                : SUBTOTALS.get(random.nextInt(SUBTOTALS.size())).formatted(name);
        rows.add((dated ? ";" : "") + row(label, amount(random), "labelled", locale));
      }
    }
    Collections.shuffle(rows, random);
    return (dated ? "Date;" : "")
        + (locale.equals(Locale.UK) ? "Supplier;Net\n" : "Lieferant;Betrag\n")
        + String.join("\n", rows);
  }

  private static BigDecimal amount(Random random) {
    return BigDecimal.valueOf(62_525L * (random.nextInt(6) - 1), 2);
  }

  /** Nought stands for an amount that is withheld. */
  private String row(String name, BigDecimal amount, String part, Locale locale) {
    for (String key : List.of(part, "altogether")) {
      parts.computeIfAbsent(key, first -> new ArrayList<>()).add(amount);
    }
    return name
        + ";"
        + (amount.signum() == 0 ? "withheld" : String.format(locale, "%,.2f", amount));
  }
}
