package ere.adapter.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ere.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The report as a person meets it: in Chromium. */
class ClusterReportTest {
  private static final String HOSTILE = "<img src=x onerror=alert(1)></script> \"Média\" Ltd";

  @TempDir static Path folder;
  private static ChromeDriver browser;

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }

  @BeforeAll
  static void startBrowser() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    if (chromium.isEmpty() || driver.isEmpty()) {
      System.err.println(
          "The report is not tested in a browser: chromium and chromedriver are not on the PATH.");
      return;
    }
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void needsABrowser() {
    assumeTrue(browser != null, "needs chromium and chromedriver");
    browser.manage().window().setSize(new Dimension(1200, 900));
  }

  /** A script that the page's policy blocked, or anything that it tried to load, is logged. */
  @AfterEach
  void nothingWentWrong() {
    if (browser != null) {
      assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }
  }

  private static void show(String table, String... options) throws IOException {
    Path page = folder.resolve("report.html");
    List<String> args =
        new ArrayList<>(List.of("resolve", "-", "--country", "GB", "--html", page.toString()));
    args.addAll(List.of(options));
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(said, true, UTF_8);
    int status =
        Main.run(
            args.toArray(String[]::new),
            Map.of(),
            new ByteArrayInputStream(table.getBytes(UTF_8)),
            out,
            out);
    assertThat(status).as(said.toString(UTF_8)).isZero();
    browser.get(page.toUri().toString());
  }

  private static List<String> visible(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .filter(WebElement::isDisplayed)
        .map(element -> StringUtils.normalizeSpace(element.getText()))
        .toList();
  }

  private static String payments() {
    StringBuilder table =
        new StringBuilder(
            """
            Supplier;Town;Net
            Pennard Optics Ltd;Leeds;£10.00
            PENNARD OPTICS LIMITED;Leeds;£20.00
            Pennard Optics Ltd;Leeds;£30.00
            Quillon Roofing Ltd;Bath;£1,000.50
            ;;£1,093.50
            """);
    table.append(HOSTILE).append(";Hull;£3.00\n");
    new Random(1)
        .longs(30, 1L << 40, 1L << 50)
        .forEach(
            name ->
                table
                    .append(Long.toString(name, 26).replaceAll("\\d", "a"))
                    .append(" Ltd;York;£1.00\n"));
    return table.toString();
  }

  @Test
  void showsTheLargestByTheirSumOrTheirRows() throws IOException {
    show(payments(), "--sum", "Net");
    assertThat(visible(".figures li"))
        .contains("36 rows in the file", "33 different organisations", "£1,093.50 total of Net");
    assertThat(visible("#largest thead th"))
        .containsExactly("Supplier", "Town", "Spellings", "Rows", "Net");
    assertThat(visible("#largest tbody tr"))
        .hasSize(25)
        .startsWith(
            "Quillon Roofing Ltd Bath 1 1 £1,000.50", "Pennard Optics Ltd Leeds 2 3 £60.00");
    browser.findElement(By.xpath("//button[.='Rows']")).click();
    browser.findElement(By.cssSelector("#largest summary")).click();
    assertThat(visible("#largest details li"))
        .containsExactly("Pennard Optics Ltd 2 rows", "PENNARD OPTICS LIMITED 1 row");
    browser.findElement(By.cssSelector("#largest .status button")).click();
    assertThat(visible("#largest summary")).hasSize(33);
  }

  @Test
  void searchesEverySpellingAndKeepsNamesAsText() throws IOException {
    show(payments());
    WebElement search = browser.findElement(By.cssSelector("input[type=search]"));
    search.sendKeys("limited leeds");
    assertThat(visible("#largest summary")).containsExactly("Pennard Optics Ltd");
    search.clear();
    search.sendKeys("media");
    assertThat(visible("#largest summary")).containsExactly(HOSTILE);
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    search.sendKeys("zzz");
    assertThat(visible("#largest .status")).containsExactly("Nothing found.");
  }

  @Test
  void givesBothSidesAndTheReasonsOfAMatchInTheStore() throws IOException {
    String store = folder.resolve("store.duckdb").toString();
    show("Supplier;Town\nPennard Optics Ltd;Leeds", "--store", store);
    show("Firma;Ort\nPENNARD OPTICS LIMITED;Leeds", "--store", store);
    assertThat(visible("article tr"))
        .containsExactly(
            "Firma Ort",
            "Line 2 PENNARD OPTICS LIMITED Leeds",
            "In the store Pennard Optics Ltd Leeds");
    assertThat(visible("article .for")).anyMatch(reason -> reason.startsWith("For Firma: "));
    assertThat(visible("article .reasons li")).noneMatch(reason -> reason.contains("bits"));
  }

  @Test
  void fitsANarrowWindow() throws IOException {
    browser.manage().window().setSize(new Dimension(500, 800));
    show(payments(), "--sum", "Net");
    assertThat(
            browser.executeScript(
                "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"))
        .isEqualTo(true);
  }
}
