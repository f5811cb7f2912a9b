package ere.adapter.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
  private static final String HOSTILE =
      "\"'></td></title></script><img src=x onerror=alert(1)><script>document.title='x'</script>&amp;";
  private static final String AS_TEXT = "&lt;img src=x onerror=alert(1)&gt;";

  @TempDir Path folder;

  @Test
  void whateverIsGivenStaysText() {
    String html = page();

    assertThat(html)
        .contains(AS_TEXT, "&amp;amp;")
        .doesNotContain("<img", "document.title='x'</script>", "\"'>");
    assertThat(html.split("<script", -1)).hasSize(2);
  }

  @Test
  void aPageWithoutChartsHasNoScript() {
    StringWriter html = new StringWriter();
    new Page(html, "Plain").paragraph("Text").close();

    assertThat(html.toString()).doesNotContain("<script").endsWith("</html>\n");
  }

  /**
   * Chart.js sizes a canvas when it draws, which it can only do if the page's policy lets it run.
   */
  @Test
  void aBrowserDrawsTheChartsAndFindsNoMarkupInNames() throws IOException, InterruptedException {
    Optional<Path> browser =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(bin -> Path.of(bin, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(browser.isPresent(), "chromium is not on PATH");
    List<String> command =
        new ArrayList<>(
            List.of(
                browser.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                Files.writeString(folder.resolve("page.html"), page()).toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Path dom = folder.resolve("dom.html");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }

    String shown = Files.readString(dom).replaceAll("(aria-label|data-chart)=\"[^\"]*\"", "");
    assertThat(shown).contains(AS_TEXT).doesNotContain("<img", "<title>x</title>");
    assertThat(Pattern.compile("<canvas[^>]* width=\"\\d+\"").matcher(shown).results()).hasSize(3);
  }

  private static String page() {
    StringWriter html = new StringWriter();
    try (Page page = new Page(html, HOSTILE)) {
      page.heading(HOSTILE)
          .subheading(HOSTILE)
          .paragraph(HOSTILE)
          .table(List.of(HOSTILE), List.of(List.of(HOSTILE)))
          .chart(Chart.lines(HOSTILE, HOSTILE).line(HOSTILE, List.of(new Chart.Point(0, 1))))
          .chart(Chart.columns(HOSTILE, HOSTILE, List.of(HOSTILE)).bars(HOSTILE, List.of(1)))
          .chart(Chart.spans(HOSTILE, List.of(new Chart.Span(HOSTILE, 0, 1, false))));
    }
    return html.toString();
  }
}
