package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.TempFolder;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.adapter.redis.ClientMessages;
import ere.app.queue.Message;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.runtime.Variables;
import ere.runtime.WorkerRehearsal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Goes through the usual work on invented rows, so that {@code bin/ere-archive} can keep the
 * classes that it loads and, from Java 25, the profiles of its hot methods. It uses a temporary
 * folder, and no network.
 */
public final class ClassArchiveWarmup {
  private static final String ROWS =
      """
      Supplier name,Country,Postcode,Town,Street,Payer,Amount
      Bäckerei Nordlicht GmbH,DEU,24103,Kiel,Hafenstraße 1,Stadt Kiel,"1.452,00"
      BAECKEREI NORDLICHT G.m.b.H.,Germany,24103,Kiel,Hafenstr. 1,Stadt Ulm,980
      Δήμος Ηλιοφάνειας,GR,,,,Stadt Kiel,7
      """;

  private ClassArchiveWarmup() {}

  /** The argument is the number of rows for {@code resolve} and for the worker. */
  public static void main(String[] args) throws IOException {
    try (TempFolder folder = TempFolder.create()) {
      Map<String, String> environment =
          Map.of("DUCKDB_PATH", folder.resolve("rehearsal.duckdb").toString());
      // These come first, so that the profiles are of the work that is done most.
      List<Map<String, String>> many = new RehearsalRows().invent(Integer.parseInt(args[0]));
      String file = Files.writeString(folder.resolve("many.csv"), csv(many)).toString();
      run(environment, "resolve", file, "--out", folder.resolve("resolved.csv").toString());
      WorkerRehearsal.serve(new Variables(environment), requests(many));
      String rows = Files.writeString(folder.resolve("rows.csv"), ROWS).toString();
      String workbook = folder.resolve("rows.xlsx").toString();
      run(environment, "resolve", rows);
      run(environment, "resolve", rows, "--sum", "Amount", "--out", workbook);
      run(environment, "resolve", workbook, "--html", folder.resolve("rows.html").toString());
      run(environment, "review");
      run(environment, "history");
    }
  }

  private static void run(Map<String, String> environment, String... args) {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    if (Main.run(args, environment, InputStream.nullInputStream(), nowhere, nowhere) != 0) {
      throw new IllegalStateException("ere " + args[0] + " failed");
    }
  }

  private static String csv(List<Map<String, String>> rows) {
    StringBuilder csv = new StringBuilder(String.join(",", RehearsalRows.FIELDS));
    for (Map<String, String> row : rows) {
      StringJoiner line = new StringJoiner(",", "\n", "");
      for (String field : RehearsalRows.FIELDS) {
        String cell = row.getOrDefault(field, "");
        line.add(
            cell.contains(",") || cell.contains("\"")
                ? '"' + cell.replace("\"", "\"\"") + '"'
                : cell);
      }
      csv.append(line);
    }
    return csv.toString();
  }

  private static List<Message> requests(List<Map<String, String>> rows) {
    RdfMapping mapping = RdfMapping.bundled();
    String type = mapping.typeNames().get(0);
    TurtleWriter writer = new TurtleWriter(mapping);
    List<Message> requests = new ArrayList<>();
    for (Map<String, String> row : rows) {
      String id = Integer.toString(requests.size());
      String turtle = writer.write(type, Values.of(row));
      requests.add(
          new Message(
              ClientMessages.request(
                  id,
                  new Triad("rehearsal", id, type),
                  turtle,
                  TurtleWriter.CONTENT_TYPE,
                  Hints.NONE,
                  Instant.now())));
    }
    return requests;
  }
}
