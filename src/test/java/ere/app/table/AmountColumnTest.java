package ere.app.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmountColumnTest {
  private static AmountColumn column(AmountColumn.Mark given, String... texts) {
    AmountColumn column = new AmountColumn(given);
    for (int i = 0; i < texts.length; i++) {
      column.observe(Cell.of(texts[i]), i + 2L);
    }
    return column;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          810            | 810
          -1,452.50      | -1452.5
          1.452,50       | 1452.5
          £1,452.50      | 1452.5
          £1,452         | 1452
          1.452,50 €     | 1452.5
          EUR 1 452,50   | 1452.5
          1\u00a0452,50 zł | 1452.5
          1 452,50 Eur   | 1452.5
          1.452,50 kr.   | 1452.5
          1 452,50 лв.   | 1452.5
          CHF 1'452.50   | 1452.5
          1.234.567      | 1234567
          12,34,567.00   | 1234567
          1.452.000,-    | 1452000
          0,125          | 0.125
          1452.500       | 1452.5
          .5             | 0.5
          £    12.50     | 12.5
          １２.５０      | 12.5
          -£12.50        | -12.5
          £-12.50        | -12.5
          (12.50)        | -12.5
          £(12.50)       | -12.5
          (12,50 €)      | -12.5
          12,50-         | -12.5
          12.50 CR       | -12.5
          12.50CR        | -12.5
          −12,50         | -12.5
          1.5E+06        | 1500000
          R$ 1.200,50    | 1200.5
          US$1,200.50    | 1200.5
          Rs. 1,20,000/- | 120000
          R 1,200.50     | 1200.5
          1 200 грн      | 1200
          1,200.00 Dr    | 1200
          12.00 DB       | 12
          200.00 Cr.     | -200
          500¹           | 500
          12.50*         | 12.5
          """)
  void readsAnAmountAsItIsWritten(String text, BigDecimal amount) {
    AmountColumn column = column(null, text);
    assertThat(column.doubt()).isEmpty();
    assertThat(column.read(Cell.of(text))).isEqualByComparingTo(amount);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "REDACTED",
        "1.2m",
        "$5m",
        "5K",
        "Rs. 5 Cr",
        "₹5.25 Cr",
        "Q1",
        "12 km",
        "1½",
        "12%",
        "01.04.2022",
        "2022-04-01",
        "INV 12",
        "1,2,3",
        "(12",
        "10-20"
      })
  void readsNoAmountIntoOtherText(String text) {
    assertThat(column(null, text).read(Cell.of(text))).isNull();
  }

  @Test
  void theColumnShowsHowAThousandIsWritten() {
    assertThat(column(null, "1.452", "12,50").read(Cell.of("1.452"))).isEqualByComparingTo("1452");
    AmountColumn thousandths = column(null, "1.452", "0.125");
    assertThat(thousandths.doubt()).isEmpty();
    assertThat(thousandths.read(Cell.of("1.452"))).isEqualByComparingTo("1.452");
    assertThat(column(AmountColumn.Mark.COMMA, "1.452").read(Cell.of("1.452")))
        .isEqualByComparingTo("1452");
  }

  @Test
  void aSlipDoesNotDecideForTheOthers() {
    assertThat(column(null, "1,250", "12,500", "2,50").doubt().orElseThrow())
        .contains("2,50 on line 4", "--decimal");
    assertThat(column(null, "1,250", "12,500", "0,250").doubt()).isPresent();
    assertThat(column(null, "1,250.00", "2,50").doubt()).isPresent();
    AmountColumn told = column(AmountColumn.Mark.POINT, "1,250", "2,50");
    assertThat(told.read(Cell.of("1,250"))).isEqualByComparingTo("1250");
    assertThat(told.read(Cell.of("2,50"))).isNull();
  }

  @Test
  void aSharedSignAgreesWithEachOfItsCurrencies() {
    assertThat(column(null, "5 kr.", "DKK 7").doubt()).isEmpty();
    assertThat(column(null, "5 kr.", "DKK 7", "SEK 9").doubt()).isPresent();
    assertThat(column(null, "R$ 5", "US$ 7").doubt()).isPresent();
  }

  @Test
  void whatCouldBeEitherOrCannotBeAddedIsADoubt() {
    assertThat(column(null, "7", "1.452").doubt().orElseThrow())
        .contains("1.452 on line 3", "--decimal");
    assertThat(column(null, "1,5", "1.5", "1.452").doubt()).isPresent();
    assertThat(column(null, "£5", "12.00 DB").doubt()).isEmpty();
    assertThat(column(null, "€5", "7 EUR").doubt()).isEmpty();
    assertThat(column(null, "€5", "£7").doubt().orElseThrow())
        .contains("EUR on line 2 and GBP on line 3");
  }
}
