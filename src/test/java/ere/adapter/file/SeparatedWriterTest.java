package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.table.Column;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeparatedWriterTest {
  private static String line(char separator, String... cells) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    new SeparatedWriter(text, separator, Stream.of(cells).map(Column::text).toList()).finish();
    return text.toString(UTF_8);
  }

  @Test
  void onlyCellsThatNeedQuotesGetThem() throws IOException {
    String longName = "a b".repeat(2_000);
    assertThat(line(',', "", " a ", "#1", "a\\b;", longName, ""))
        .isEqualTo(", a ,#1,a\\b;," + longName + ",\n");
    assertThat(line(',', "a,b", "a\"b", "a\nb", "a\rb"))
        .isEqualTo("\"a,b\",\"a\"\"b\",\"a\nb\",\"a\rb\"\n");
    assertThat(line('\t', "a,b", "a\tb")).isEqualTo("a,b\t\"a\tb\"\n");
  }

  @Test
  void whatCanBeNoFormulaIsLeftAlone() throws IOException {
    assertThat(
            line(
                ';',
                "+44 113 496 0000",
                "+1 (555) 010-4477",
                "-£1,200.50",
                "--",
                "+1-2",
                "+1 2+A1"))
        .isEqualTo("+44 113 496 0000;+1 (555) 010-4477;-£1,200.50;--;'+1-2;'+1 2+A1\n");
  }

  @Test
  void aFormulaStaysTextAndANumberStaysANumber() throws IOException {
    assertThat(line(',', "=1+1", " @a", "-2.5", "+a,b")).isEqualTo("'=1+1,' @a,-2.5,\"'+a,b\"\n");
  }
}
