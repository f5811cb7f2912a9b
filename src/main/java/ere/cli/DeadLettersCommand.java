package ere.cli;

import ere.adapter.redis.RedisDeadLetters;
import ere.adapter.redis.RedisLink;
import ere.app.LogLine;
import ere.app.operation.TriageDeadLetters;
import ere.app.queue.DeadLetters;
import ere.app.queue.DeadLetters.Fate;
import ere.domain.InvalidInputException;
import ere.domain.mention.MentionId;
import ere.domain.text.OneLine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "dead-letters",
    description =
        "Lists, requeues or drops the requests that the worker gave up on. It shows none of their content.",
    footer = {
      "%nExamples:",
      "  ere dead-letters",
      "  ere dead-letters requeue 5b0c7e1a-93d4-4f68-a2c1-7e54d0b8f316",
      "  ere dead-letters requeue --all"
    })
final class DeadLettersCommand implements Action {
  enum Verb {
    LIST(Fate.KEEP),
    REQUEUE(Fate.REQUEUE),
    DROP(Fate.DROP);

    private final Fate fate;

    Verb(Fate fate) {
      this.fate = fate;
    }
  }

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "ACTION",
      description = "list (the default), requeue or drop.")
  Verb verb = Verb.LIST;

  @Parameters(index = "1..*", paramLabel = "ID", description = "The ere_request_id of a letter.")
  List<String> ids = new ArrayList<>();

  @Option(names = "--all", description = "Requeue or drop every letter.")
  boolean all;

  @Override
  public int run(Invocation invocation) {
    if (verb != Verb.LIST && ids.isEmpty() != all) {
      throw new InvalidInputException("Give either the letters' ids or --all.");
    }
    Set<String> missing;
    try (RedisLink link = new RedisLink(invocation.settings().redis())) {
      TriageDeadLetters.TriagedLetters result =
          new TriageDeadLetters(verb.fate, new LinkedHashSet<>(ids))
              .run(new RedisDeadLetters(link));
      if (verb == Verb.LIST) {
        result.letters().forEach(letter -> invocation.out().println(describe(letter).toString()));
      } else {
        invocation
            .out()
            .println((verb == Verb.DROP ? "Dropped: " : "Requeued: ") + result.letters().size());
      }
      missing = result.missing();
    }
    if (!missing.isEmpty()) {
      throw new InvalidInputException(
          missing.stream().map(id -> "No dead letter has the id " + OneLine.of(id)).toList());
    }
    return 0;
  }

  private static LogLine describe(DeadLetters.Letter letter) {
    LogLine line = new LogLine("dead_letter").add("ere_request_id", letter.requestId());
    MentionId mention = letter.mention();
    return (mention == null ? line : line.add("mention_id", mention))
        .add("payload_bytes", letter.bytes());
  }

  @Override
  public boolean onlyPrints() {
    return verb == Verb.LIST;
  }
}
