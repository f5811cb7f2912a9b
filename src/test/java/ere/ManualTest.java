package ere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's examples as they stand, and follows its links. Each page has a folder of its
 * own.
 *
 * <p>A block that is introduced by a file's name, as in "Take `a.csv`:", is that file. In a {@code
 * console} block, a line that starts with "$ " is typed into a {@link Terminal}. The lines below it
 * are what it must print, where "…" stands for any text.
 */
class ManualTest {
  private static final Path CONTRIBUTORS_PAGES = Path.of("docs", "contributing");
  private static final Pattern FILE =
      Pattern.compile("(?s)`([\\w.]+)`:\n\n```(?!console)\\w+\n(.*?)```");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```console\n(.*?)```");
  private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicContainer> everyExamplePrintsWhatThePageShows() throws IOException {
    return manual().map(page -> DynamicContainer.dynamicContainer("" + page, examples(page)));
  }

  private Stream<DynamicTest> examples(Path page) {
    String text = read(page);
    assertThat(text).as("%s has a worked example", page).containsPattern(EXAMPLE);
    Terminal terminal = new Terminal(folderWithFiles(page, text));
    return matches(EXAMPLE, text).stream()
        .map(example -> matches(COMMAND, example.group(1)))
        .map(commands -> dynamicTest(commands.get(0).group(1), () -> type(commands, terminal)))
        .onClose(terminal::close);
  }

  private static void type(List<MatchResult> commands, Terminal terminal) throws Exception {
    for (MatchResult command : commands) {
      String line = command.group(1);
      String shown = command.group(2);
      if (line.endsWith(" &")) {
        terminal.start(line.replaceFirst(" &$", ""), shown.replace("…", ""));
      } else {
        String printed = terminal.run(line);
        if (!printed.matches("(?s)" + Pattern.quote(shown).replace("…", "\\E.*\\Q"))) {
          // They cannot be equal, but this assertion shows the two side by side.
          assertThat(printed).as(line).isEqualTo(shown);
        }
      }
    }
  }

  private Path folderWithFiles(Path page, String text) {
    try {
      // In a private folder, ere serve would put a random token into its address.
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
      Path own = Files.createDirectory(folder.resolve(page.getFileName()));
      for (MatchResult file : matches(FILE, text)) {
        Files.writeString(own.resolve(file.group(1)), file.group(2));
      }
      // The page on upgrading starts from a store that no command of this release could make.
      try (InputStream old =
          new GZIPInputStream(
              getClass().getResourceAsStream("/ere/format-2/organisations.duckdb.gz"))) {
        Files.copy(old, own.resolve("old.duckdb"));
      }
      return own;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @MethodSource("allPages")
  void everyLinkLeadsToAFileAndItsHeading(Path page) {
    assertThat(matches(LINK, read(page)))
        .allSatisfy(
            link -> {
              Path target = target(page, link);
              assertThat(target).exists();
              if (link.group(2) != null) {
                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
              }
            });
  }

  @ParameterizedTest
  @MethodSource("shippedPages")
  void aPageOfTheArchiveLinksOnlyToWhatTheArchiveHolds(Path page) throws IOException {
    List<Path> pages = shippedPages().toList();
    assertThat(matches(LINK, read(page)).stream().map(link -> target(page, link)))
        .allMatch(
            target ->
                pages.contains(target)
                    || target.startsWith("config")
                    || Path.of("docs").equals(target.getParent()));
  }

  private static Path target(Path page, MatchResult link) {
    return link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)).normalize();
  }

  /** As GitHub makes them. */
  private static Stream<String> anchors(Path page) {
    return matches(HEADING, read(page)).stream()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'));
  }

  private static Stream<Path> manual() throws IOException {
    return Stream.concat(Stream.of(Path.of("README.md")), pagesIn(Path.of("docs")));
  }

  static Stream<Path> shippedPages() throws IOException {
    return Stream.concat(manual(), Stream.of(Path.of("CHANGELOG.md")));
  }

  static Stream<Path> allPages() throws IOException {
    return Stream.of(shippedPages(), pagesIn(CONTRIBUTORS_PAGES), Stream.of(Path.of("AGENTS.md")))
        .flatMap(pages -> pages);
  }

  private static Stream<Path> pagesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList().stream();
    }
  }

  private static List<MatchResult> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().toList();
  }

  private static String read(Path page) {
    try {
      return Files.readString(page);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
