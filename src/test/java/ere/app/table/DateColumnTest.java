package ere.app.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DateColumnTest {
  private static DateColumn column(String... texts) {
    DateColumn column = new DateColumn(null);
    for (int i = 0; i < texts.length; i++) {
      column.observe(texts[i], i + 2L);
    }
    return column;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          03/04/1980          | 14/03/1955 | 1980-04-03
          03/04/1980          | 03/14/1955 | 1980-03-04
          3-4-80              | 14-3-55    | 1980-04-03
          03.04.1980          | 01.02.1955 | 1980-04-03
          3. 4. 1980          | 1. 2. 1955 | 1980-04-03
          04/04/1980          | 05/05/1955 | 1980-04-04
          1980/4/3            | unknown    | 1980-04-03
          1980. 04. 03.       | unknown    | 1980-04-03
          14/03/1980 00:00:00 | unknown    | 1980-03-14
          3-Apr-80            | unknown    | 1980-04-03
          3rd April 1980      | unknown    | 1980-04-03
          3. März 1980        | unknown    | 1980-03-03
          3 de abril de 1980  | unknown    | 1980-04-03
          April 3, 1980       | unknown    | 1980-04-03
          31/02/1980          | unknown    |
          """)
  void readsADateInTheOrderOfItsColumn(String text, String other, LocalDate day) {
    DateColumn column = column(text, other);
    assertThat(column.doubt()).isEmpty();
    assertThat(column.read(text).map(LocalDateTime::toLocalDate))
        .isEqualTo(Optional.ofNullable(day));
  }

  @Test
  void aColumnThatCouldBeEitherWayIsADoubt() {
    assertThat(column("03/04/1980").doubt().orElseThrow()).contains("03/04/1980 on line 2");
    assertThat(column("03/04/1980", "14/03/1980", "03/14/1980").doubt().orElseThrow())
        .contains("line 3 has the day first while line 4");
  }
}
