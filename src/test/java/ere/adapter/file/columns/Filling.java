package ere.adapter.file.columns;

import ere.app.table.Cell;
import ere.app.table.Row;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The kinds of value that the columns of spending files hold, all invented. */
@SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
enum Filling {
  /** Most with a legal form, some people and trade names, and the same ones again and again. */
  NAMES((row, random) -> supplier(party(row))),
  /** Farmers and traders: nothing in them says that they are organisations. */
  PEOPLE((row, random) -> person(party(row))),
  OTHERS((row, random) -> supplier(100 + random.nextInt(60))),
  PAYER((row, random) -> "Wexcombe Borough Council"),
  PAYERS((row, random) -> word(row % 3) + " District Council"),
  TITLES(
      (row, random) ->
          pick(random, "Renewal of the ", "Training at ", "A bypass for ") + word(row)),
  /** Titles that mention bodies, as those of public works do. */
  WORKS(
      (row, random) ->
          pick(random, "New roof for the school in ", "SUPPLY OF FOUR BUSES TO THE HOSPITAL IN ")
              + word(row)),
  /** What was bought, in words that end companies' names too. */
  SERVICES((row, random) -> word(row) + pick(random, " Services", " Consulting")),
  KINDS(
      (row, random) ->
          pick(random, "Repairs", "Care Services", "Primary School", "Travel", "Rent")),
  SIZES((row, random) -> pick(random, "micro", "small", "large")),
  AMOUNT((row, random) -> random.nextInt(90_000) + "." + (10 + random.nextInt(90))),
  WHOLE((row, random) -> Integer.toString(random.nextInt(90_000))),
  DATE((row, random) -> "%02d/04/2022".formatted(1 + row % 28)),
  CODE((row, random) -> "V" + (10_000 + random.nextInt(60))),
  /** Of three letters, one for each name. */
  LETTERS((row, random) -> "R" + (char) ('A' + party(row) % 26) + (char) ('A' + party(row) / 26)),
  SERIAL((row, random) -> Integer.toString(5_100_000 + row)),
  VAT((row, random) -> "GB" + (731_904_000 + random.nextInt(60))),
  ONE_VAT((row, random) -> "GB500738216"),
  TOWN((row, random) -> word(party(row) % 20) + "by"),
  /** Unlike the other places, it does not go with the name. */
  SITE((row, random) -> word(random.nextInt(20)) + "by"),
  POST((row, random) -> Integer.toString(24_100 + party(row))),
  STREET((row, random) -> (1 + party(row)) + " " + word(party(row)) + " Road"),
  COUNTRY((row, random) -> List.of("DE", "Germany", "FRA", "N/A").get(party(row) % 4)),
  STATE((row, random) -> pick(random, "BY", "BW", "SN", "TH", "BE")),
  NUTS((row, random) -> "DE2" + party(row) % 9 + "1"),
  SELDOM((row, random) -> row % 9 == 4 ? "Branch " + word(row) : ""),
  EMPTY((row, random) -> "");

  private final BiFunction<Integer, Random, String> values;

  Filling(BiFunction<Integer, Random, String> values) {
    this.values = values;
  }

  static List<Row> rows(List<Filling> columns, int count, Random random) {
    return IntStream.range(0, count)
        .mapToObj(
            row ->
                new Row(
                    row + 2L,
                    columns.stream()
                        .map(column -> Cell.of(column.values.apply(row, random)))
                        .toList()))
        .toList();
  }

  private static int party(int row) {
    return new SplittableRandom(row).nextInt(60);
  }

  private static String supplier(int number) {
    return number % 5 == 4
        ? person(number)
        : word(number)
            + List.of(" Optics Ltd", " Bau GmbH", " S.L.", " sp. z o.o.").get(number % 5);
  }

  private static String person(int number) {
    return List.of("Anna ", "Piet ", "Ilse ").get(number % 3) + word(number);
  }

  private static String word(int number) {
    return List.of("Pen", "Quil", "Tess", "Ul", "Ox", "Tarn", "Zol", "Wex", "Mar", "Dun", "Hal")
            .get(number % 11)
        + List.of(
                "nard", "lon", "mer", "brich", "lade", "wick", "ner", "ford", "den", "stow", "holt",
                "sey", "mont")
            .get(number % 13);
  }

  private static String pick(Random random, String... values) {
    return values[random.nextInt(values.length)];
  }
}
