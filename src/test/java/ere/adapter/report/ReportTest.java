package ere.adapter.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ere.cli.Main;
import ere.testing.Await;
import ere.testing.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The page as a person meets it: in Chromium. */
class ReportTest {
  private static final String HOSTILE = "<img src=x onerror=alert(1)></script> \"Média\" Ltd";

  @TempDir Path folder;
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
          "The page is not tested in a browser: chromium and chromedriver are not on the PATH.");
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
    width(1200);
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  /** A script that the page's policy blocked, or anything that it tried to load, is logged. */
  @AfterEach
  void nothingWentWrong() {
    if (browser != null) {
      assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }
  }

  private static void width(int pixels) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", pixels, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Words with a dot in them are files in the test's folder. Returns what was printed. */
  private String run(String line) {
    String[] args =
        Stream.of(line.split(" ", -1))
            .skip(1)
            .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(said, true, UTF_8);
    assertThat(Main.run(args, Map.of(), InputStream.nullInputStream(), out, out))
        .as(said.toString(UTF_8))
        .isZero();
    return said.toString(UTF_8);
  }

  private void open(String address) {
    browser.get("about:blank");
    browser.get(folder.resolve("page.html").toUri() + address);
  }

  private void show(String table, String options) throws IOException {
    Files.writeString(folder.resolve("in.csv"), table);
    run("ere resolve in.csv --country GB --html page.html" + options);
    open("");
  }

  private static List<String> visible(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(element -> StringUtils.normalizeSpace(element.getText()))
        .toList();
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static void press(CharSequence key) {
    browser.switchTo().activeElement().sendKeys(key);
  }

  private static void notThisOne(String spelling) {
    // They are drawn on the toggle event, which comes after the click.
    Await.until("the spellings", () -> !visible(".spelling").isEmpty());
    browser
        .findElement(By.xpath("//div[@class='spelling'][.//b[.='%s']]//button".formatted(spelling)))
        .click();
  }

  /** Saves the sheet, and runs the command that the page gives. */
  private String apply(String sheet) {
    find("footer button").click();
    Await.until("the sheet", () -> Files.exists(folder.resolve(sheet)));
    return run(find("dialog pre").getText());
  }

  private Map<String, String> totals() {
    return SharedData.rows(folder.resolve("totals.csv")).stream()
        .collect(Collectors.toMap(row -> row.get("cluster_name"), row -> row.get("total Net")));
  }

  private static final String LEDGER =
      """
      Supplier;Town;VAT;Net
      Pennard Optics Ltd;Leeds;;£10.00
      Pennard Optics Ltd;Leeds;;£30.00
      Pennard Optic Ltd;Leeds;;£20.00
      Nordlicht Bau GmbH;Dresden;DE136695976;£5,000.00
      Nordlicht Bau GmbH;Dresden;DE136695976;£1,000.00
      "=Polarstern ""Logistik""
      GmbH";Kiel;DE136695976;£900.00
      Quellwerk Medien GmbH;Leipzig;DE811907980;£70.00
      Tannhof Energie GmbH;Passau;DE811907980;£80.00
      """;

  private static String payments() {
    StringBuilder table =
        new StringBuilder(
            """
            Supplier;Town;Net
            Pennard Optics Ltd;Leeds;£10.00
            PENNARD OPTICS LIMITED;Leeds;£20.00
            Pennard Optics Ltd;Leeds;£30.00
            Quillon Roofing Ltd;Bath;£1,000.50
            Ashgrove Plumbing;Ripon;ask Quentin
            """);
    table.append(HOSTILE).append(";Hull;£3.00\n");
    new Random(1)
        .longs(60, 1L << 40, 1L << 50)
        .forEach(
            name ->
                table
                    .append(Long.toString(name, 26).replaceAll("\\d", "a"))
                    .append(" Ltd;York;£1.00\n"));
    return table.toString();
  }

  @Test
  void answersOnThePageCorrectTheTotals() throws IOException {
    show(LEDGER, " --sum Net --clusters totals.csv");
    assertThat(totals())
        .contains(entry("Nordlicht Bau GmbH", "6000.00"), entry("Pennard Optics Ltd", "60.00"));
    find("nav a + a").click();
    assertThat(visible("article header b")).startsWith("£900.00 at stake", "£70.00 at stake");
    assertThat(visible("article.current mark"))
        .contains("Polarstern", "Kiel")
        .doesNotContain("GmbH", "DE136695976");
    press("s");
    press("d");
    open("#q=pennard");
    find(".organisation summary").click();
    notThisOne("Pennard Optic Ltd");
    browser.navigate().refresh();
    assertThat(find("footer span").getText()).startsWith("2 of ").endsWith("1 spelling taken out");

    assertThat(apply("decisions.csv")).contains("Decisions: 1 same, 2 different.");

    assertThat(totals())
        .containsOnly(
            entry("Nordlicht Bau GmbH", "6900.00"),
            entry("Pennard Optics Ltd", "40.00"),
            entry("Pennard Optic Ltd", "20.00"),
            entry("Quellwerk Medien GmbH", "70.00"),
            entry("Tannhof Energie GmbH", "80.00"));
    assertThat(folder.resolve("decisions.csv")).content(UTF_8).contains("\"'=Polarstern");

    // The next page starts afresh, and its command keeps the first sheet.
    open("");
    assertThat(find("footer span").getText()).isEqualTo("0 of 0 doubts decided");
    find(".organisation summary").click();
    notThisOne("Nordlicht Bau GmbH");
    find("footer button").click();
    assertThat(find("dialog pre").getText())
        .endsWith("--decisions decisions-2.csv")
        .contains("decisions.csv");
  }

  @Test
  void theMarkedSpellingLeavesAlone() throws IOException {
    show(
        """
        Supplier;Town;Net
        Pennard Optic Ltd;Leeds;400
        Pennard Optic Ltd;Leeds;400
        Pennard Optic Ltd;Leeds;400
        Pennard Optic Ltd;;20
        Pennard Optic Ltd;;20
        Pennard Optics Ltd;Leeds;3
        """,
        " --sum Net --clusters totals.csv");
    find(".organisation summary").click();
    notThisOne("Pennard Optic Ltd");

    apply("decisions.csv");

    assertThat(SharedData.rows(folder.resolve("totals.csv")).get(0))
        .contains(entry("total Net", "1200"), entry("cluster_size", "3"));
  }

  @Test
  void aSecondTabKeepsTheAnswersOfTheFirst() throws IOException {
    show(LEDGER, " --sum Net");
    open("#view=doubts");
    press("s");
    // As in a tab that was opened before that answer.
    browser.executeScript("answers = { cards: {}, clusters: {} }");
    press("d");

    browser.navigate().refresh();
    assertThat(find("footer span").getText()).startsWith("2 of ");
  }

  @Test
  void aStoresPageNamesItsStore() throws IOException {
    show(LEDGER, " --store store.duckdb");
    run("ere review --store store.duckdb --out page.html");
    open("#view=doubts");
    press("x");
    press("k");
    assertThat(visible("article.current [aria-pressed=true]")).containsExactly("SkipX");
    find("article .same").click();

    assertThat(apply("decisions.csv"))
        .contains("Decisions: 1 same, 0 different.", "ere undo 1 --store " + folder);
  }

  @Test
  void anAnswerThatWouldStopTheSheetIsNotTaken() throws IOException {
    show("Supplier\nQuillon Pennard Roofing\nQuillon Pennard\n", "");
    open("#view=doubts");
    assertThat(find("article header").getText()).endsWith("counted as one");
    press("s");
    find("nav a").click();
    find(".organisation summary").click();
    notThisOne("Quillon Pennard");

    assertThat(find("footer span").getText()).contains("both the same and different");
    assertThat(visible(".spelling [aria-pressed=true]")).isEmpty();
  }

  @Test
  void aLinksPageChoosesAnEntry() throws IOException {
    Files.writeString(
        folder.resolve("in.csv"), "Supplier\nTarn Bakery Ltd\nTarn Bakery Ltd\nAlder Mill Ltd\n");
    Files.writeString(
        folder.resolve("register.csv"),
        """
        id,Name,Town
        t1,Tarn Bakery Limited,Keswick
        t2,Tarn Bakery Limited,Skipton
        a1,Alder Mill Limited,Ripon
        a2,Alder Mill Limited,Hull
        """);
    run("ere link in.csv --to register.csv --html page.html");
    open("");
    assertThat(visible("article"))
        .hasSize(2)
        .first()
        .asString()
        .contains("2 rows", "Keswick", "Skipton");
    press("2");
    press("d");

    assertThat(apply("decisions.csv"))
        .contains(
            "Tarn Bakery Ltd,t2,Tarn Bakery Limited,1\n",
            "2 matched, 0 fit several entries equally, 1 had no match");
  }

  @Test
  void ranksByTheSumOrByRowsAndGivesEachSpellingItsReason() throws IOException {
    show(payments(), " --sum Net");
    assertThat(visible(".figures li"))
        .contains("66 rows", "64 organisations", "£1,123.50 total of Net");
    assertThat(visible(".organisation .amount")).hasSize(50).startsWith("£1,000.50", "£60.00");
    find(".more button").sendKeys(Keys.ENTER);
    assertThat(browser.switchTo().activeElement())
        .isEqualTo(find(".organisation:nth-child(51) summary"));
    assertThat(visible(".organisation:last-child .amount")).containsExactly("1 unreadable");
    browser.executeScript("scrollTo(0, 0)");
    find(".head .rows").click();
    find(".organisation summary").sendKeys(Keys.ENTER);
    Await.until("the spellings", () -> !visible(".spelling").isEmpty());
    assertThat(visible(".spelling .numbers")).containsExactly("2 rows £40.00", "1 row £20.00");
    assertThat(visible(".spelling li")).anyMatch(reason -> reason.contains("pennard: "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Krajowa Izba Odwoławcza | odwolawcza; ODWOŁAW; izba kraj
      Orsted Vind             | Ørsted
      Müller Straßenbau       | strassenbau; mueller; muller
      ΑΣΤΕΡΑΣ ΠΑΠΑΔΟΠΟΥΛΟΣ    | ΑΣ; αστέρας; papadopoulos
      شركة النور للتجارة      | للتجاره
      O'Brannagh & Sons       | o’brannagh; obrannagh; and sons
      """)
  void theSearchFoldsAsTheMatcherDoes(String name, String queries) throws IOException {
    show("Supplier\nQuillon Roofing Ltd\n" + name, "");
    for (String query : queries.split("; ", -1)) {
      find("input").sendKeys(Keys.chord(Keys.CONTROL, "a"), query);
      assertThat(visible(".organisation bdi")).as(query).containsExactly(name);
    }
  }

  @Test
  void theSearchIsKeptInTheAddressAndNamesStayText() throws IOException {
    show(payments(), "");
    find("input").sendKeys("limited leeds");
    assertThat(browser.getCurrentUrl()).endsWith("#q=limited%20leeds");
    browser.navigate().refresh();
    assertThat(visible(".organisation bdi"))
        .containsExactly("Pennard Optics Ltd", "Leeds", "PENNARD OPTICS LIMITED");
    open("#q=media");
    assertThat(visible(".organisation bdi")).startsWith(HOSTILE);
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    open("#q=line");
    assertThat(visible("main")).containsExactly("Nothing found.");
  }

  @Test
  void aPageThatIsFullSaysSoWhereASearchFindsNothing() throws IOException {
    StringBuilder table = new StringBuilder("legal_name;full_address\n");
    new Random(2)
        .longs(340, 1L << 40, 1L << 50)
        .forEach(
            name ->
                table
                    .append(Long.toString(name, 26).replaceAll("\\d", "a"))
                    .append(" Ltd;")
                    .append("Quay ".repeat(12_000))
                    .append('\n'));
    show(table.toString(), "");
    open("#q=zzz");

    assertThat(visible("main p"))
        .hasSize(2)
        .last()
        .asString()
        .matches("This page holds only the largest 33[0-4] of 3(3[5-9]|40) organisations.*");
  }

  @Test
  void fitsAPhone() throws IOException {
    width(390);
    show(LEDGER, " --sum Net");
    find(".organisation summary").click();
    String fits =
        "const page = document.documentElement; return page.scrollWidth <= page.clientWidth";
    assertThat(browser.executeScript(fits)).isEqualTo(true);
    open("#view=doubts");
    assertThat(browser.executeScript(fits)).isEqualTo(true);
  }

  @Test
  void anEvaluationAndAnExplanationAreDrawn() throws IOException {
    Files.writeString(
        folder.resolve("in.csv"),
        "entity_id;legal_name\n1;%s\n2;%1$s\n3;Alder Mill\n3;Tarn Bakery\n".formatted(HOSTILE));
    run("ere evaluate in.csv --html page.html");
    open("");
    assertThat(visible(".figures li")).startsWith("1 wrong joins, or 250.0 in 1,000 rows");
    assertThat(visible("tr.marked"))
        .singleElement()
        .asString()
        .startsWith("0.7 1 1")
        .endsWith("present and best");
    assertThat(visible(".organisation > summary > b")).containsExactly("1", "1");
    assertThat(visible("article .who b")).contains(HOSTILE);

    run("ere explain <img/src=x> Heron --html page.html");
    open("");
    assertThat(visible("td")).contains("<img/src=x>", "total");
    assertThat(find(".bar i").getRect().getWidth()).isGreaterThan(10);
  }
}
