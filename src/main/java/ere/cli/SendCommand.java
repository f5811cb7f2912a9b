package ere.cli;

import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.RedisClient;
import ere.adapter.redis.RedisLink;
import ere.app.operation.SendRows;
import ere.app.table.FileSet;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "send",
    description = {
      "Sends a file's rows to a worker as requests. It writes them back with the clusters of their answers.",
      "Other clients' responses stay on the list."
    },
    footer = {"%nExample:", "  REDIS_PORT=6379 ere send suppliers.csv --source crm > answers.csv"})
final class SendCommand implements Action {
  @Parameters(paramLabel = "FILE", description = FileOptions.FORMATS)
  private Path input;

  @Mixin private FileOptions reading;
  @Mixin private OutputOptions output;
  @Mixin private ClusterOptions clusters;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up when the next answer takes this long (default: 30).")
  private int timeout = 30;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print no progress.")
  private boolean quiet;

  @Override
  public int run(Invocation invocation) throws IOException {
    if (timeout < 1) {
      throw new InvalidInputException("--timeout must be at least 1.");
    }
    RdfMapping mapping = invocation.settings().mapping();
    RowRun.Outputs outputs = invocation::output;
    try (InputFiles inputs =
            new InputFiles(
                List.of(input), path -> reading.open(path, invocation, clusters.sums(), null));
        RowRun run = new RowRun(inputs, reading, output, clusters);
        RedisLink link = new RedisLink(invocation.settings().redis())) {
      FileSet file = inputs.rows();
      if (!mapping.typeNames().contains(file.type().name())) {
        throw new InvalidInputException(
            "The RDF mapping has no type %s, so its rows cannot be sent. Set RDF_MAPPING_PATH to the worker's."
                .formatted(file.type().name()));
      }
      SendRows request = new SendRows(file, Duration.ofSeconds(timeout), run.moved());
      run.requirePlaceForSums();
      return run.write(
              outputs.sparing(List.of(input)),
              invocation.err(),
              quiet,
              results -> request.run(new RedisClient(link, mapping), results))
          .finish();
    }
  }
}
