package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.duckdb.JsonColumns;
import ere.adapter.duckdb.Sql;
import ere.app.resolve.Resolver;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Review;
import ere.domain.mention.Values;
import ere.domain.text.OneLine;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "review",
    description =
        "Lists what a curator should look at: bridges, which are mentions that match two clusters, then joins just above the threshold and near misses just below it. It changes nothing.",
    footer = {"%nExample:", "  ere review --limit 10"})
final class ReviewCommand implements Action {
  private static final int MAX_LIMIT = 10_000;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most cases of each kind (default: ${DEFAULT-VALUE}).")
  int limit = 20;

  @Option(
      names = "--margin",
      paramLabel = "P",
      description = "How near the threshold a score is doubtful (default: ${DEFAULT-VALUE}).")
  double margin = 0.15;

  @Option(names = "--json", description = "Print one JSON object for each case.")
  boolean json;

  @Override
  public int run(Invocation invocation) throws IOException {
    return invocation.onStore(new Listing(limit, margin, json));
  }

  /** A mention as a curator knows it. One that was taken over may have no triad yet. */
  record Shown(
      String mentionId,
      @Nullable String sourceId,
      @Nullable String requestId,
      String entityType,
      Map<String, List<String>> fields) {
    String values() {
      return OneLine.of(
          fields.values().stream()
              .map(values -> String.join(" / ", values))
              .collect(Collectors.joining(" | ")));
    }
  }

  /** Each cluster is shown by its founder, whose id it bears. */
  record Line(
      String kind,
      Shown mention,
      Shown cluster,
      double score,
      @Nullable Shown otherCluster,
      @Nullable Double otherScore) {
    String text() {
      StringBuilder text = new StringBuilder(kind.replace('_', ' ')).append('\n');
      append(text, "mention", mention);
      if (!cluster.equals(mention)) {
        append(text, String.format(Locale.ROOT, "is in %.3f", score), cluster);
      }
      if (otherCluster != null) {
        append(text, String.format(Locale.ROOT, "near  %.3f", otherScore), otherCluster);
      }
      return text.append('\n').toString();
    }

    private static void append(StringBuilder text, String role, Shown shown) {
      text.append(
          "  %-12s %s\n  %-12s %s\n".formatted(role, shown.values(), "", shown.mentionId()));
    }
  }

  record Listing(int limit, double margin, boolean json) implements StoreOperation {
    private static final int MENTIONS_A_TURN = 20_000;
    private static final int CASES_A_QUERY = 500;

    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      if (limit < 1 || limit > MAX_LIMIT || !(margin >= 0 && margin <= 1)) {
        throw new InvalidInputException(
            "--limit must be from 1 to %d, and --margin from 0 to 1.".formatted(MAX_LIMIT));
      }
      Review review = new Review(margin, limit);
      for (int from = 0;
          from < workspace.withResolver(Resolver::mentionCount);
          from += MENTIONS_A_TURN) {
        int first = from;
        workspace.withResolver(
            resolver -> {
              for (int m = first;
                  m < Math.min(resolver.mentionCount(), first + MENTIONS_A_TURN);
                  m++) {
                if (resolver.holds(m)) {
                  review.judge(
                      m,
                      resolver.placements().placement(m),
                      resolver.type(resolver.placements().typeOf(m)).threshold());
                }
              }
              return true;
            });
      }
      List<Review.Case> cases = review.cases();
      for (int from = 0; from < cases.size(); from += CASES_A_QUERY) {
        write(cases.subList(from, Math.min(cases.size(), from + CASES_A_QUERY)), workspace, out);
      }
      if (cases.isEmpty() && !json) {
        out.write("Nothing to review.\n".getBytes(UTF_8));
      }
    }

    private void write(List<Review.Case> cases, Workspace workspace, OutputStream out)
        throws IOException {
      List<Integer> numbers =
          cases.stream()
              .flatMap(found -> Stream.of(found.mention(), found.founder(), found.other()))
              .toList();
      Map<Integer, Shown> shown = workspace.read(sql -> shown(sql, numbers));
      for (Review.Case found : cases) {
        Shown mention = shown.get(found.mention());
        Shown cluster = shown.get(found.founder());
        Shown other = shown.get(found.other());
        // Any of them may have been erased since the scan.
        if (mention != null && cluster != null && (other != null || found.other() < 0)) {
          Line line =
              new Line(
                  found.kind().name().toLowerCase(Locale.ROOT),
                  mention,
                  cluster,
                  found.score(),
                  other,
                  other == null ? null : found.otherScore());
          if (json) {
            JsonOutput.write(line, out);
          } else {
            out.write(line.text().getBytes(UTF_8));
          }
        }
      }
    }

    private static Map<Integer, Shown> shown(Sql sql, List<Integer> numbers) {
      Map<Integer, Shown> shown = new HashMap<>();
      sql.forEach(
          "SELECT mention, mention_id, source_id, request_id, entity_type, fields FROM mentions WHERE mention IN (SELECT unnest(%s))"
              .formatted(numbers),
          row ->
              shown.put(
                  row.getInt(1),
                  new Shown(
                      row.getString(2),
                      row.getString(3),
                      row.getString(4),
                      row.getString(5),
                      byField(JsonColumns.toValues(row.getString(6))))));
      return shown;
    }

    private static Map<String, List<String>> byField(Values values) {
      Map<String, List<String>> fields = new LinkedHashMap<>();
      values.fields().forEach(field -> fields.put(field, values.present(field)));
      return fields;
    }
  }
}
