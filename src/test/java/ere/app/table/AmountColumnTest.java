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
    assertThat(column(null, "1.452", "12.50").read(Cell.of("1.452"))).isEqualByComparingTo("1.452");
    assertThat(column(AmountColumn.Mark.COMMA, "1.452").read(Cell.of("1.452")))
        .isEqualByComparingTo("1452");
  }

  @Test
  void whatCouldBeEitherOrCannotBeAddedIsADoubt() {
    assertThat(column(null, "7", "1.452").doubt().orElseThrow())
        .contains("1.452 on line 3", "--decimal");
    assertThat(column(null, "1,5", "1.5", "1.452").doubt()).isPresent();
    assertThat(column(null, "€5", "7 EUR").doubt()).isEmpty();
    assertThat(column(null, "€5", "£7").doubt().orElseThrow())
        .contains("EUR on line 2 and GBP on line 3");
  }
}
