package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.Output;
import ere.adapter.redis.RedisDeadLetters;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.app.operation.DescribeMentions;
import ere.app.operation.FindMentions;
import ere.app.operation.FindMentions.Finding;
import ere.app.operation.Forget;
import ere.app.operation.ForgetInQueue;
import ere.app.queue.QueueFault;
import ere.domain.InvalidInputException;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.OneLine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "forget",
    description =
        "Erases mentions for good. They go from the database file, its log, the index and the dead letters. It rewrites the file, so name many in one run. A running worker goes on answering.",
    footer = {
      "%nExamples:",
      "  ere forget row-17",
      "  ere forget 'Ysolde Zwackelmann Design'",
      "  ere forget --triad ted notice-17 ORGANISATION",
      "  ere forget --file erasures.txt"
    })
final class ForgetCommand implements Action {
  private static final int TRIAD = 3;
  private static final int MENTIONS_LISTED = 50;
  private static final List<String> OUT_OF_REACH =
      List.of(
          "files that it was loaded from, backups, exports, review sheets and reports, and the file system's snapshots and free blocks",
          "Redis's own files and replicas, and requests and responses that still wait in it",
          "the client's own copy: a request that it makes from now on stores the mention again");

  @Parameters(
      paramLabel = "MENTION",
      description =
          ReferenceHelp.IDS + ", or a whole name that fits one cluster, for the rows that bear it.")
  List<String> references = new ArrayList<>();

  @Option(
      names = "--triad",
      arity = "3",
      hideParamSyntax = true,
      paramLabel = "SOURCE_ID REQUEST_ID TYPE",
      description = "A mention as its client names it. May be repeated.")
  List<String> triads = new ArrayList<>();

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description =
          "On each line a whole mention id, or SOURCE_ID, REQUEST_ID and TYPE separated by tabs; - for standard input.")
  @Nullable Path file;

  @Option(
      names = "--yes",
      description =
          "Erase what a name or the start of an id fits. Without it, that is only listed.")
  boolean confirmed;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    List<Triad> named = new ArrayList<>();
    Set<MentionId> wanted = wanted(invocation, named);
    Forget.Erasure inStore =
        invocation.store().call(new Forget(wanted, named, invocation.settings().operator()));
    PrintStream out = invocation.out();
    out.println("Mentions erased: " + inStore.erased().size());
    Set<MentionId> missing = new LinkedHashSet<>(wanted);
    inStore.erased().forEach(missing::remove);
    List<String> untouched = new ArrayList<>();
    inStore.keptCopies().forEach(copy -> untouched.add(copy + ", the Python engine's database"));
    untouched.addAll(OUT_OF_REACH);
    try (RedisLink link = new RedisLink(invocation.settings().redis())) {
      ForgetInQueue.DroppedLetters inQueue =
          new ForgetInQueue(wanted, inStore).run(new RedisQueue(link), new RedisDeadLetters(link));
      out.println("Dead letters erased: " + inQueue.erased().size());
      inQueue.erased().forEach(missing::remove);
      inQueue
          .unreadable()
          .forEach(
              id ->
                  untouched.add(
                      "the dead letter %s, which does not say whose it is".formatted(id)));
    } catch (QueueFault fault) {
      // A store that is filled from files has no Redis.
      if (inStore.servedQueue()) {
        throw new QueueFault(
            fault.getMessage() + " The dead letters were not searched: run the command again.");
      }
      untouched.add("any dead letters, since no Redis answers at " + invocation.settings().redis());
    } finally {
      out.println("Not touched:");
      untouched.forEach(copy -> out.println("  - " + OneLine.of(copy)));
    }
    if (!missing.isEmpty()) {
      throw new InvalidInputException(
          missing.stream()
              .map(
                  id ->
                      id
                          + " was not found: it was never stored, or is erased already. A request for it that still waits will be refused.")
              .toList());
    }
    return 0;
  }

  /** Adds the triads that it reads to {@code named}. */
  private Set<MentionId> wanted(Invocation invocation, List<Triad> named) throws IOException {
    Set<MentionId> wanted = ofArguments(invocation);
    for (int i = 0; i < triads.size(); i += TRIAD) {
      wanted.add(id(triads.subList(i, i + TRIAD), "--triad", named));
    }
    if (file != null) {
      try (BufferedReader lines =
          new BufferedReader(
              new InputStreamReader(
                  file.toString().equals("-") ? invocation.in() : Files.newInputStream(file),
                  UTF_8.newDecoder()))) {
        int number = 1;
        for (String line; (line = lines.readLine()) != null; number++) {
          if (!line.isBlank()) {
            wanted.add(
                id(
                    List.of(line.replaceFirst("^\uFEFF", "").split("\t", -1)),
                    "Line %d of %s".formatted(number, file),
                    named));
          }
        }
      } catch (CharacterCodingException e) {
        throw new InvalidInputException(file + " is not UTF-8 text.");
      }
    }
    if (wanted.isEmpty()) {
      throw new InvalidInputException(
          "Name at least one mention: by its id, with --triad or in a --file.");
    }
    return wanted;
  }

  private Set<MentionId> ofArguments(Invocation invocation) throws IOException {
    boolean allWhole =
        references.stream().allMatch(reference -> MentionId.parse(reference.strip()).isPresent());
    Map<String, Finding> found =
        allWhole
            ? Map.of()
            : invocation
                .store()
                .call(new FindMentions(references, FindMentions.Names.TO_ERASE))
                .byReference();
    Set<MentionId> wanted = new LinkedHashSet<>();
    Set<MentionId> inferred = new LinkedHashSet<>();
    for (String reference : references) {
      Optional<MentionId> whole = MentionId.parse(reference.strip());
      Finding finding = found.get(reference);
      if (whole.isPresent()) {
        wanted.add(whole.get());
      } else if (finding == null) {
        throw new InvalidInputException(
            "Argument %d is no stored row's id, no id or start of one, and no stored row's whole name. Nothing was erased."
                .formatted(references.indexOf(reference) + 1));
      } else {
        (finding.reading() == FindMentions.Reading.ROW_ID ? wanted : inferred)
            .addAll(finding.ids());
      }
    }
    // The id of a row that is gone may happen to be a name, or to start the id of another.
    if (!inferred.isEmpty() && !confirmed) {
      list(inferred, invocation);
      throw new InvalidInputException(
          "Nothing was erased. Mentions that a name or the start of an id fits: %d. To erase them for good, add --yes. Other members of their clusters stay: see ere show."
              .formatted(inferred.size()));
    }
    wanted.addAll(inferred);
    return wanted;
  }

  private static void list(Set<MentionId> mentions, Invocation invocation) throws IOException {
    Set<MentionId> first = mentions.stream().limit(MENTIONS_LISTED).collect(Collectors.toSet());
    try (Output output = invocation.outputOfStore(null)) {
      invocation
          .store()
          .run(
              new DescribeMentions(first),
              row -> output.println(OneLine.of(row.reference() + "  " + row.summary())));
      if (mentions.size() > first.size()) {
        output.println("and %d more".formatted(mentions.size() - first.size()));
      }
    }
  }

  private static MentionId id(List<String> parts, String where, List<Triad> named) {
    if (parts.size() == TRIAD) {
      Triad triad = new Triad(parts.get(0), parts.get(1), parts.get(2));
      named.add(triad);
      return triad.id();
    }
    return MentionId.parse(String.join("\t", parts).strip())
        .orElseThrow(
            () ->
                new InvalidInputException(
                    where
                        + " is neither a mention id of 64 hexadecimal digits nor a source_id, request_id and type separated by tabs. Nothing was erased."));
  }
}
