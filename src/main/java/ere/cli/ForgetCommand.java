package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.duckdb.Database;
import ere.adapter.redis.DeadLetters;
import ere.adapter.redis.DeadLetters.Fate;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisSettings;
import ere.adapter.wire.RequestIds;
import ere.app.queue.QueueFault;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.domain.InvalidInputException;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.OneLine;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "forget",
    description =
        "Erases mentions from the database file, its log, the index and the dead letters. It rewrites the file, and a running worker pauses meanwhile, so name many in one run.",
    footer = {
      "%nExamples:",
      "  ere forget --triad ted notice-17 ORGANISATION",
      "  ere forget --file erasures.txt"
    })
final class ForgetCommand implements Action {
  private static final int TRIAD = 3;

  @Parameters(paramLabel = "MENTION_ID", description = "64 hexadecimal digits.")
  List<String> ids = new ArrayList<>();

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
          "A mention id, or a triad separated by tabs, on each line; - for standard input.")
  @Nullable Path file;

  @Override
  public int run(Invocation invocation) throws IOException {
    Settings settings = invocation.settings();
    Set<String> wanted = wanted(invocation.in());
    Erased erased =
        JsonOutput.fetch(
            settings, new Erasing(List.copyOf(wanted), settings.operator()), Erased.class);
    PrintStream out = invocation.out();
    out.println("Mentions erased: " + erased.ids().size());
    Set<String> missing = new LinkedHashSet<>(wanted);
    erased.ids().forEach(missing::remove);
    List<String> untouched =
        new ArrayList<>(
            List.of(
                "backups and exports, and the file system's snapshots and free blocks",
                "Redis's own files and replicas, and requests and responses that still wait in it",
                "the client's own copy: a mention that is sent again is stored again"));
    erased
        .originals()
        .forEach(original -> untouched.add(0, original + ", the Python engine's database"));
    try {
      out.println(
          "Dead letters erased: " + eraseDeadLetters(settings.redis(), wanted, missing, untouched));
    } catch (QueueFault fault) {
      throw new QueueFault(
          fault.getMessage() + " The dead letters were not searched: run the command again.");
    } finally {
      out.println("Not touched:");
      untouched.forEach(copy -> out.println("  - " + OneLine.of(copy)));
    }
    if (!missing.isEmpty()) {
      throw new InvalidInputException(
          missing.stream()
              .map(id -> id + " was not found: it was never stored, or is erased already.")
              .toList());
    }
    return 0;
  }

  private static int eraseDeadLetters(
      RedisSettings redis, Set<String> wanted, Set<String> missing, List<String> untouched) {
    try (RedisLink link = new RedisLink(redis)) {
      return new DeadLetters(link)
          .triage(
              (start, size) -> {
                RequestIds label = RequestIds.of(start);
                Triad triad = label.triad();
                if (triad == null) {
                  untouched.add(
                      "the dead letter %s, which does not say whose it is (see 'ere dead-letters drop')"
                          .formatted(label.requestId()));
                  return Fate.KEEP;
                }
                missing.remove(triad.id().toString());
                return wanted.contains(triad.id().toString()) ? Fate.DROP : Fate.KEEP;
              });
    }
  }

  private Set<String> wanted(InputStream in) throws IOException {
    Set<String> wanted = new LinkedHashSet<>();
    for (int i = 0; i < ids.size(); i++) {
      wanted.add(id(List.of(ids.get(i)), "Argument " + (i + 1)));
    }
    for (int i = 0; i < triads.size(); i += TRIAD) {
      wanted.add(id(triads.subList(i, i + TRIAD), "--triad"));
    }
    if (file != null) {
      try (BufferedReader lines =
          new BufferedReader(
              new InputStreamReader(
                  file.toString().equals("-") ? in : Files.newInputStream(file),
                  UTF_8.newDecoder()))) {
        int number = 1;
        for (String line; (line = lines.readLine()) != null; number++) {
          if (!line.isBlank()) {
            wanted.add(
                id(
                    List.of(line.replaceFirst("^\uFEFF", "").split("\t", -1)),
                    "Line %d of %s".formatted(number, file)));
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

  private static String id(List<String> parts, String where) {
    if (parts.size() == TRIAD) {
      return new Triad(parts.get(0), parts.get(1), parts.get(2)).id().toString();
    }
    return MentionId.parse(String.join("\t", parts).strip())
        .orElseThrow(
            () ->
                new InvalidInputException(
                    where
                        + " is neither a mention id of 64 hexadecimal digits nor a triad. Nothing was erased."))
        .toString();
  }

  record Erased(List<String> ids, List<String> originals) {}

  record Erasing(List<String> ids, String author) implements StoreOperation {
    private static final int NUMBERS_RECORDED = 20;

    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      List<String> erased = workspace.withResolver(resolver -> erase(workspace, resolver));
      List<String> originals =
          workspace.withDatabase(Database::keptOriginal).map(Path::toString).stream().toList();
      JsonOutput.write(new Erased(erased, originals), out);
    }

    private List<String> erase(Workspace workspace, Resolver resolver) {
      SortedMap<Integer, String> stored = new TreeMap<>();
      for (String id : ids) {
        MentionId.parse(id)
            .ifPresent(parsed -> resolver.find(parsed).ifPresent(number -> stored.put(number, id)));
      }
      if (!stored.isEmpty()) {
        Changes erasure = resolver.planErasure(stored.keySet());
        erasure.history.add(new Changes.HistoryEntry(author, message(stored.keySet())));
        workspace.rewrite(erasure);
      }
      return List.copyOf(stored.values());
    }

    /** Names row numbers, since an id could be tied to a person by whoever knows the triad. */
    private static String message(Set<Integer> numbers) {
      return "asked by an operator: erase %d %s; ROWS=%s%s"
          .formatted(
              numbers.size(),
              numbers.size() == 1 ? "mention" : "mentions",
              numbers.stream()
                  .limit(NUMBERS_RECORDED)
                  .map(String::valueOf)
                  .collect(Collectors.joining(",")),
              numbers.size() > NUMBERS_RECORDED ? ",..." : "");
    }
  }
}
