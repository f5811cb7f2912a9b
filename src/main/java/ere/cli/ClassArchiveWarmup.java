package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.TempFolder;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.adapter.redis.RedisLink;
import ere.adapter.wire.ClientMessages;
import ere.adapter.wire.JsonWire;
import ere.app.operation.ResolveMentions;
import ere.app.operation.Workspace;
import ere.app.queue.Message;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.runtime.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Goes through the usual start-ups on invented rows, so that {@code bin/ere-archive} can archive
 * the classes that they load. It uses a temporary folder, and no network.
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

  public static void main(String[] args) throws IOException {
    try (TempFolder folder = TempFolder.create()) {
      Map<String, String> environment =
          Map.of("DUCKDB_PATH", folder.resolve("rehearsal.duckdb").toString());
      String rows = Files.writeString(folder.resolve("rows.csv"), ROWS).toString();
      String workbook = folder.resolve("rows.xlsx").toString();
      run(environment, "resolve", rows);
      run(environment, "resolve", rows, "--sum", "Amount", "--out", workbook);
      run(environment, "resolve", workbook, "--html", folder.resolve("rows.html").toString());
      serve(Settings.of(environment));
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

  private static void serve(Settings settings) {
    RedisLink.loadClasses();
    RdfMapping mapping = settings.mapping();
    JsonWire wire = new JsonWire(new RdfContent(mapping), true);
    wire.warmUp();
    String type = settings.types().get(0).name();
    Triad triad = new Triad("a", "b", type);
    Map<String, String> fields = Map.of("legal_name", "Nordlicht", "country_code", "DEU");
    String turtle = new TurtleWriter(mapping).write(type, Values.of(fields));
    byte[] request =
        ClientMessages.request(
            "1", triad, turtle, TurtleWriter.CONTENT_TYPE, Hints.NONE, Instant.now());
    wire.decode(new Message(request));
    try (Workspace workspace = settings.openWorkspace("rehearsal")) {
      workspace.call(new ResolveMentions(List.of(Map.entry(triad, fields))));
    }
  }
}
