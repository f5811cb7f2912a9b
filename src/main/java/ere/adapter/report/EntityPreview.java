package ere.adapter.report;

import ere.app.match.Entity;
import java.io.StringWriter;
import java.util.List;

/** A small page on one entity, which a reconciliation client shows beside a candidate. */
public final class EntityPreview {
  private static final String STYLE =
      "body { font-size: 12px; margin: 0.4rem 0; padding: 0 0.6rem; } h1 { font-size: 1rem; margin: 0; }"
          + " p, table { margin: 0.2rem 0; } td { padding: 0.1rem 0.6rem 0.1rem 0; }"
          + " td.number { text-align: left; } td:first-child { color: #5a6575; white-space: nowrap; }\n";

  private EntityPreview() {}

  public static String of(Entity entity) {
    StringWriter html = new StringWriter();
    try (Page page = new Page(html, Figures.shortened(entity.name()), STYLE, "")) {
      if (entity.size() > 1) {
        page.paragraph("One of %s records:".formatted(Figures.count(entity.size())));
      }
      page.table(
          List.of(),
          entity.values().entrySet().stream()
              .map(value -> List.of(value.getKey(), Figures.shortened(value.getValue())))
              .toList());
    }
    return html.toString();
  }
}
