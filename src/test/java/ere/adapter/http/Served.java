package ere.adapter.http;

import ere.testing.CommandRun;
import ere.testing.ReconciliationClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** {@code ere serve} on a small invented register. */
record Served(CommandRun run, URI address) implements AutoCloseable {
  static Served in(Path folder, String... options) throws IOException {
    Path register =
        Files.writeString(
            folder.resolve("companies.csv"),
            """
            Company Number,Company Name,Town,Country,Status
            HRB 204117,Heron Optics GmbH,Jena,DE,active
            04410392,Pennard Optics Limited,Leeds,GB,active
            09120448,Tarn Bakery Limited,Keswick,GB,active
            11873001,Tarn Bakery Limited,Skipton,GB,dissolved
            HRB 88213,Müller & Söhne Maschinenbau KG,Ulm,DE,
            """);
    CommandRun run =
        new CommandRun(
            Map.of(),
            Stream.concat(
                    Stream.of("serve", register.toString(), "--port", "0"), Stream.of(options))
                .toArray(String[]::new));
    return new Served(
        run, ReconciliationClient.address(run.awaitOutput(ReconciliationClient.READY).out()));
  }

  String url() {
    return address.toString();
  }

  @Override
  public void close() {
    run.close();
  }
}
