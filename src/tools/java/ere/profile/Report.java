package ere.profile;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.report.Page;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The results of a run, and how they came about. */
record Report(String arguments, String time, String machine, List<Result> results) {
  private static final int METHODS_PRINTED = 10;

  static Report of(String[] arguments, Path java, List<Result> results) {
    String machine =
        "%d cores, %s %s, Java %s"
            .formatted(
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                java == null ? Runtime.version() : java);
    return new Report(String.join(" ", arguments), Instant.now().toString(), machine, results);
  }

  void print() {
    for (Result result : results) {
      System.out.println(result.name());
      summary(result).forEach(row -> System.out.printf("  %-29s%s%n", row.get(0), row.get(1)));
      result.hotMethods().stream()
          .limit(METHODS_PRINTED)
          .forEach(
              share ->
                  System.out.printf(Locale.ROOT, "  %5.1f%%  %s%n", share.self(), share.method()));
    }
  }

  void writeJson(Path file) throws IOException {
    new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(file.toFile(), this);
  }

  void writeHtml(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file);
        Page page = new Page(out, "ere profile", "", Chart.SCRIPT)) {
      page.paragraph(arguments).paragraph(time + "; " + machine);
      for (Result result : results) {
        page.heading(result.name()).table(List.of("Figure", "Value"), summary(result));
        if (result.windows().isEmpty()) {
          plotFigures(page, result);
        } else {
          plotWindows(page, result.windows());
        }
        if (!result.hotMethods().isEmpty()) {
          page.fill("<h3>Hot methods</h3>")
              .table(
                  List.of("Method", "Self, %", "With callees, %"),
                  result.hotMethods().stream()
                      .map(
                          share ->
                              List.of(share.method(), number(share.self()), number(share.total())))
                      .toList());
        }
      }
    }
  }

  private static void plotFigures(Page page, Result result) {
    groups(result.figures().keySet().stream())
        .forEach(
            (group, names) -> {
              if (names.size() > 1) {
                Chart.spans(
                        group,
                        names.stream()
                            .map(
                                name ->
                                    new Chart.Span(
                                        series(name), 0, result.figures().get(name), false))
                            .toList())
                    .addTo(page);
              }
            });
  }

  private static void plotWindows(Page page, List<Map<String, Double>> windows) {
    Stream<String> all = windows.stream().flatMap(window -> window.keySet().stream()).distinct();
    groups(all.filter(name -> !name.equals("seconds")))
        .forEach(
            (group, names) -> {
              Chart chart = Chart.lines("seconds", group);
              for (String name : names) {
                chart.line(
                    series(name),
                    windows.stream()
                        .filter(window -> window.containsKey(name))
                        .map(window -> new Chart.Point(window.get("seconds"), window.get(name)))
                        .toList());
              }
              page.fill("<h3>%s</h3>", group);
              (group.equals("latency_ms") ? chart.logarithmicY() : chart).addTo(page);
            });
  }

  /** A row for each group of figures. */
  private static List<List<String>> summary(Result result) {
    return groups(result.figures().keySet().stream()).entrySet().stream()
        .map(
            group ->
                List.of(
                    group.getKey(),
                    group.getValue().stream()
                        .map(
                            name ->
                                (name.contains(".") ? series(name) + " " : "")
                                    + number(result.figures().get(name)))
                        .collect(joining(", "))))
        .toList();
  }

  private static Map<String, List<String>> groups(Stream<String> names) {
    return names.collect(
        groupingBy(name -> name.replaceFirst("\\..*", ""), LinkedHashMap::new, toList()));
  }

  private static String series(String name) {
    return name.substring(name.indexOf('.') + 1);
  }

  private static String number(double value) {
    return String.format(
        Locale.ROOT,
        value >= 100 || value == Math.rint(value) ? "%.0f" : value >= 10 ? "%.1f" : "%.2f",
        value);
  }
}
