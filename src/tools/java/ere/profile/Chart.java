package ere.profile;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ere.adapter.report.Page;
import java.util.List;

/**
 * A chart for a {@link Page}, as Chart.js takes it. It is drawn on a canvas, so labels stay text.
 */
final class Chart {
  /** Of a page that has charts. */
  static final String SCRIPT =
      Page.resource("/META-INF/resources/webjars/chart.js/4.5.1/dist/chart.umd.min.js")
          + """

      Chart.defaults.animation = false;
      Chart.defaults.maintainAspectRatio = false;
      for (const canvas of document.querySelectorAll("canvas[data-chart]")) {
        new Chart(canvas, JSON.parse(canvas.dataset.chart));
      }
      """;

  private static final List<String> COLOURS =
      List.of("#2166ac", "#d6602d", "#6b7280", "#1b9e77", "#7b52ab", "#b8860b");
  private static final int HEIGHT = 320;
  private static final int PIXELS_A_SPAN = 24;

  /** One point of a line. */
  record Point(double x, double y) {}

  /** A horizontal bar: blue if it rises, orange if it falls, and grey if it is a total. */
  record Span(String label, double from, double to, boolean total) {}

  private final ObjectNode root = JsonNodeFactory.instance.objectNode();
  private final String description;
  private final int height;

  private Chart(String type, String xTitle, String yTitle, int height) {
    this.description = yTitle.isEmpty() ? xTitle : yTitle + " by " + xTitle;
    this.height = height;
    root.put("type", type);
    axis("x").putObject("title").put("display", true).put("text", xTitle);
    axis("y").putObject("title").put("display", !yTitle.isEmpty()).put("text", yTitle);
  }

  /** Add each with {@link #line}. */
  static Chart lines(String xTitle, String yTitle) {
    return new Chart("scatter", xTitle, yTitle, HEIGHT);
  }

  Chart line(String name, List<Point> points) {
    ArrayNode data =
        series(name)
            .put("showLine", true)
            .put("pointRadius", points.size() > 50 ? 0 : 3)
            .putArray("data");
    points.forEach(point -> data.addObject().put("x", point.x()).put("y", point.y()));
    return this;
  }

  /** Horizontal bars, from the top down. */
  static Chart spans(String xTitle, List<Span> spans) {
    Chart chart = new Chart("bar", xTitle, "", 80 + PIXELS_A_SPAN * spans.size());
    chart
        .root
        .withObject("/options")
        .put("indexAxis", "y")
        .withObject("/plugins/legend")
        .put("display", false);
    chart.axis("y").putObject("ticks").put("autoSkip", false);
    ObjectNode series = chart.series(xTitle).put("minBarLength", 2);
    ArrayNode colours = series.putArray("backgroundColor");
    for (Span span : spans) {
      chart.root.withArray("/data/labels").add(span.label());
      series.withArray("/data").addArray().add(span.from()).add(span.to());
      colours.add(COLOURS.get(span.total() ? 2 : span.to() < span.from() ? 1 : 0));
    }
    return chart;
  }

  Chart logarithmicY() {
    axis("y").put("type", "logarithmic").withObject("/ticks").put("maxTicksLimit", 6);
    return this;
  }

  private ObjectNode axis(String name) {
    return root.withObject("/options/scales/" + name);
  }

  private ObjectNode series(String name) {
    ArrayNode all = root.withArray("/data/datasets");
    String colour = COLOURS.get(all.size() % COLOURS.size());
    return all.addObject()
        .put("label", name)
        .put("borderColor", colour)
        .put("backgroundColor", colour);
  }

  void addTo(Page page) {
    page.fill(
        "<figure style=\"position: relative; height: %spx\"><canvas role=\"img\" aria-label=\"%s\" data-chart=\"%s\"></canvas></figure>\n",
        height, description, root);
  }
}
