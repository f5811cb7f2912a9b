package ere.adapter.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageTest {
  private static final String HOSTILE =
      "\"'></td></title></script><img src=x onerror=alert(1)><script>document.title='x'</script>&amp;";
  private static final String AS_TEXT = "&lt;img src=x onerror=alert(1)&gt;";

  @Test
  void whateverIsGivenStaysText() {
    String html = page();

    assertThat(html)
        .contains(AS_TEXT, "&amp;amp;")
        .doesNotContain("<img", "document.title='x'</script>", "\"'>");
    assertThat(html).doesNotContain("<script").endsWith("</html>\n");
  }

  private static String page() {
    StringWriter html = new StringWriter();
    try (Page page = new Page(html, HOSTILE, "", "")) {
      page.heading(HOSTILE).paragraph(HOSTILE).table(List.of(HOSTILE), List.of(List.of(HOSTILE)));
    }
    return html.toString();
  }
}
