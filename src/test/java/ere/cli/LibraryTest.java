package ere.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.EreProcess;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

/** What a Maven project gets that depends on ere: the dependencies that are not optional. */
class LibraryTest {
  /** Those that they bring with them. */
  private static final List<String> INDIRECT =
      List.of("snakeyaml", "commons-lang3", "jackson-annotations");

  private static final Pattern USE = Pattern.compile("(?m)^ +(\\S+) +-> (\\S+)");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n([^`]*Ere\\.open[^`]*)```");

  @Test
  void ereAndTheOperationsReachTheseLibrariesAndNoOthers() throws Exception {
    Map<String, String> ways = waysToLibraries();
    assertThat(ways.keySet()).as("%s", ways).containsExactlyInAnyOrderElementsOf(declared());
  }

  @Test
  void theManualsExampleRunsOnThemAlone(@TempDir Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Example.java"), example());
    List<String> libraries = Stream.concat(declared().stream(), INDIRECT.stream()).toList();
    Stream<String> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> entry.endsWith(".jar") && libraries.contains(artifact(entry)));
    String classPath =
        Stream.concat(Stream.of(ownClasses().toString()), jars)
            .collect(joining(File.pathSeparator));

    // Of two class paths, java takes the later.
    try (EreProcess process =
        new EreProcess(folder, Map.of(), List.of("-cp", classPath), source.toString())) {
      assertThat(process.awaitExit()).as(process.log()).isZero();
      assertThat(process.log()).doesNotContain("NoClassDefFoundError", "Exception");
    }
  }

  private static List<String> declared() throws XPathExpressionException {
    String wanted =
        "/*/*[name()='dependencies']/*[not(*[name()='optional']='true' or *[name()='scope']='test')]/*[name()='artifactId']";
    List<String> artifacts = new ArrayList<>();
    for (Node id :
        XPathFactory.newInstance()
            .newXPath()
            .evaluateExpression(wanted, new InputSource("pom.xml"), XPathNodes.class)) {
      artifacts.add(id.getTextContent());
    }
    return artifacts;
  }

  /** For each library, a chain of classes that leads to it. */
  private static Map<String, String> waysToLibraries() throws URISyntaxException {
    Map<String, List<String>> uses = uses();
    Map<String, String> ways = new HashMap<>();
    uses.keySet().stream()
        .filter(name -> name.equals(Ere.class.getName()) || name.startsWith("ere.app.operation."))
        .forEach(name -> ways.put(name, name));
    Map<String, String> libraries = new TreeMap<>();
    Deque<String> waiting = new ArrayDeque<>(ways.keySet());
    while (!waiting.isEmpty()) {
      String user = waiting.remove();
      for (String used : uses.getOrDefault(user, List.of())) {
        if (ways.putIfAbsent(used, ways.get(user) + " > " + used) == null) {
          waiting.add(used);
          URL file = LibraryTest.class.getResource("/" + used.replace('.', '/') + ".class");
          if (file.getProtocol().equals("jar")) {
            libraries.putIfAbsent(artifact(file.getPath().replaceFirst("!.*", "")), ways.get(used));
          }
        }
      }
    }
    return libraries;
  }

  /** The classes that each of ours names. */
  private static Map<String, List<String>> uses() throws URISyntaxException {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);
    int status =
        ToolProvider.findFirst("jdeps")
            .orElseThrow()
            .run(out, out, "-verbose:class", "-filter:none", ownClasses().toString());
    assertThat(status).as(report::toString).isZero();
    Map<String, List<String>> uses = new HashMap<>();
    USE.matcher(report.toString())
        .results()
        .forEach(
            use ->
                uses.computeIfAbsent(use.group(1), first -> new ArrayList<>()).add(use.group(2)));
    return uses;
  }

  private static Path ownClasses() throws URISyntaxException {
    return Path.of(Ere.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Maven keeps a jar in {@code artifact/version/}. */
  private static String artifact(String jar) {
    return Path.of(jar).getParent().getParent().getFileName().toString();
  }

  private static String example() throws IOException {
    StringBuilder manual = new StringBuilder();
    try (var pages = Files.newDirectoryStream(Path.of("docs"), "*.md")) {
      for (Path page : pages) {
        manual.append(Files.readString(page));
      }
    }
    return EXAMPLE.matcher(manual).results().findFirst().orElseThrow().group(1);
  }
}
