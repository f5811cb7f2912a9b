package ere.cli;

import ere.adapter.file.Output;
import ere.adapter.file.RegisterInput;
import ere.adapter.report.MatchText;
import ere.app.match.Answer;
import ere.app.operation.Match;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "match",
    description = "Finds the clusters that best fit one name, and says why. It stores nothing.",
    footer = {
      "%nExamples:",
      "  ere match 'Heron Optics' --country DE",
      "  ere match 'Heron Optics' --field post_name=Jena --json"
    })
final class MatchCommand implements Action {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The name to look for.")
  private String name = "";

  @Option(names = "--country", paramLabel = "COUNTRY", description = "A code or a name.")
  private @Nullable String country;

  @Option(
      names = "--field",
      paramLabel = "FIELD=VALUE",
      description =
          "Another value, such as post_name=Jena or identifier=DE123456789. May be repeated.")
  private List<String> fields = new ArrayList<>();

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most clusters to show (default: ${DEFAULT-VALUE}).")
  private int top = 5;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private TypeOption typeOption;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    if (top < 1 || top > Match.MAX_TOP) {
      throw new InvalidInputException("--top must be from 1 to %d.".formatted(Match.MAX_TOP));
    }
    Invocation invocation = typeOption.applyTo(store.applyTo(given));
    EntityType type = typeOption.in(invocation);
    Answer answer =
        new Match(type.name(), List.of(question(type)), top, null, true)
            .on(invocation.store())
            .get(0);
    answer.warnings().forEach(invocation.err()::println);
    try (Output output = invocation.outputOfStore(null)) {
      output.println(json ? JsonOutput.of(answer) : MatchText.of(answer));
    }
    return 0;
  }

  private Map<String, List<String>> question(EntityType type) {
    Map<String, List<String>> question = RegisterInput.named(name, type);
    for (String field : fields) {
      String[] parts = field.split("=", 2);
      if (parts.length < 2) {
        throw new InvalidInputException(
            "--field %s: write FIELD=VALUE, as in post_name=Jena.".formatted(field));
      }
      RegisterInput.add(question, parts[0].strip(), List.of(parts[1]), type);
    }
    if (question.isEmpty()) {
      throw new InvalidInputException("Give a name, or a value with --field.");
    }
    if (country != null) {
      if (Countries.code(country).isEmpty()) {
        throw new InvalidInputException(
            "--country %s is not a known code or name. Try one such as DE, DEU or Germany."
                .formatted(country));
      }
      question.put(
          type.fields().stream()
              .filter(field -> type.codes().get(field) == Code.COUNTRY)
              .findFirst()
              .orElseThrow(
                  () -> new InvalidInputException("A %s has no country.".formatted(type.name()))),
          List.of(country));
    }
    return question;
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
