package ere.profile;

import ere.domain.mention.Hints;
import ere.domain.mention.Values;
import ere.testing.ReconciliationClient;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * Times questions to a store: a file linked and the same file resolved, lone matches over HTTP with
 * and without the worker, and the queue under a flood of matches.
 */
final class Linking {
  private static final int MOST_ROWS = 100_000;
  private static final int WARM_UP = 5_000;
  private static final int BACKLOG = 20_000;
  private static final int LONE_REQUESTS = 500;
  private static final int TYPED_NAMES = 10;
  private static final int TYPED_LETTERS = 12;
  private static final int FLOODERS = 8;
  private static final int FLOOD_BATCH = 100;
  private static final int RESERVED = MOST_ROWS + 3 * (BACKLOG + LONE_REQUESTS);

  private final Options options;
  private final Corpus corpus;
  private final Rig rig;
  private final int stored;
  private final Corpus questions;
  private URI address;
  private final Result result = new Result("linking");
  private int unsent;

  private Linking(Options options, Corpus corpus, Rig rig) {
    this.options = options;
    this.corpus = corpus;
    this.rig = rig;
    stored = options.size(corpus, RESERVED);
    unsent = stored + MOST_ROWS;
    // Three in four are stored, anywhere in the store, so that their names must be looked up.
    int[] asked = new Random(options.seed).ints(MOST_ROWS, 0, stored).toArray();
    questions =
        Corpus.generated(
            number -> {
              int row = number % MOST_ROWS;
              return corpus.mentions().apply(row % 4 == 0 ? stored + row : asked[row]);
            });
  }

  static List<Result> run(Options options, Corpus corpus) throws Exception {
    try (Rig rig = new Rig(options)) {
      return List.of(new Linking(options, corpus, rig).measure());
    }
  }

  private Result measure() throws Exception {
    Path history = rig.folder.resolve("stored.csv");
    corpus.writeCsv(history, stored);
    result.put("stored", stored);
    command("backfill", "backfill", history.toString(), "--source", Corpus.triad(0).sourceId());
    Files.delete(history);
    files();
    Launch server = rig.command(List.of("serve", "--port", "0"));
    server.awaitLog(ReconciliationClient.READY);
    address = ReconciliationClient.address(Files.readString(server.log()));
    lone("match_ms");
    suggestions(address, questions, result);
    // The service hands the store over, and from then on asks the worker.
    Launch worker = rig.start();
    worker.awaitReady();
    lone("match_by_worker_ms");
    queue(worker, "warm_up");
    queue(worker, "alone");
    flooded(worker);
    return result;
  }

  /** Each time includes the building of the index, which one match shows alone. */
  private void files() throws Exception {
    Path file = rig.folder.resolve("questions.csv");
    Path copy = rig.folder.resolve("copy.duckdb");
    String out = rig.folder.resolve("out.csv").toString();
    questions.writeCsv(file, MOST_ROWS);
    command("one_match", "match", "Heron Optics");
    command("link", "link", file.toString(), "--to", rig.database.toString(), "--out", out);
    Files.copy(rig.database, copy);
    command(
        "resolve",
        "resolve",
        file.toString(),
        "--store",
        copy.toString(),
        "--source",
        "other",
        "--out",
        out);
    Files.delete(copy);
  }

  private void command(String name, String... arguments) throws Exception {
    Launch launch = rig.command(List.of(arguments));
    launch.awaitSuccess();
    result.put("seconds." + name, launch.seconds());
  }

  private String batch(int first, int size) throws IOException {
    Map<String, Object> batch = new HashMap<>();
    for (int i = 0; i < size; i++) {
      Values values = questions.mentions().apply(first + i);
      List<?> properties =
          Corpus.TYPE.fields().stream()
              .skip(1)
              .filter(field -> !values.at(field, 0).isEmpty())
              .map(field -> Map.of("pid", field, "v", values.at(field, 0)))
              .toList();
      batch.put("q" + i, Map.of("query", values.at("legal_name", 0), "properties", properties));
    }
    return ReconciliationClient.form(batch);
  }

  private void lone(String group) throws IOException {
    double[] millis = new double[options.probes];
    int found = 0;
    try (ReconciliationClient client = new ReconciliationClient(address)) {
      for (int i = -WARM_UP; i < millis.length; i++) {
        String form = batch(WARM_UP + i, 1);
        long sent = System.nanoTime();
        ReconciliationClient.Reply reply = checked(client.post(form));
        if (i >= 0) {
          millis[i] = (System.nanoTime() - sent) / 1e6;
          found += reply.json().at("/q0/result").isEmpty() ? 0 : 1;
        }
      }
    }
    result.putSpread(group, millis).put("share_with_candidates", (double) found / millis.length);
  }

  /** Types the start of some names letter by letter. The very first letter builds the index. */
  static void suggestions(URI address, Corpus names, Result result) throws IOException {
    List<Double> millis = new ArrayList<>();
    try (ReconciliationClient client = new ReconciliationClient(address)) {
      for (int i = 0; i < TYPED_NAMES; i++) {
        String name = names.mentions().apply(i).at("legal_name", 0).replaceFirst("^\\P{L}+", "");
        for (int end = 1; end <= Math.min(name.length(), TYPED_LETTERS); end++) {
          String prefix = URLEncoder.encode(name.substring(0, end), StandardCharsets.UTF_8);
          long sent = System.nanoTime();
          checked(client.send("GET", "/suggest/entity?prefix=" + prefix, Map.of(), ""));
          millis.add((System.nanoTime() - sent) / 1e6);
        }
      }
    }
    result
        .put("seconds.first_suggestion", millis.remove(0) / 1e3)
        .putSpread("suggest_ms", millis.stream().mapToDouble(each -> each).toArray());
  }

  private static ReconciliationClient.Reply checked(ReconciliationClient.Reply reply) {
    Failure.unless(reply.status() == 200, "The service answered: %s", reply.body());
    return reply;
  }

  private void queue(Launch worker, String name) {
    double[] millis = new double[LONE_REQUESTS];
    for (int i = 0; i < millis.length; i++) {
      byte[] request = rig.traffic.next(corpus, unsent++, Hints.NONE);
      long sent = System.nanoTime();
      rig.traffic.send(request);
      rig.traffic.check(rig.traffic.take());
      millis[i] = (System.nanoTime() - sent) / 1e6;
    }
    long began = System.nanoTime();
    rig.traffic.send(corpus, unsent, unsent + BACKLOG);
    unsent += BACKLOG;
    for (int answered = 0; answered < BACKLOG; ) {
      worker.pause(began, 1_000_000);
      for (byte[] message : rig.traffic.poll()) {
        rig.traffic.check(message);
        answered++;
      }
    }
    if (!name.equals("warm_up")) {
      result.put("queue_per_second." + name, BACKLOG / ((System.nanoTime() - began) / 1e9));
      result.putSpread("request_ms_" + name, millis);
    }
  }

  private void flooded(Launch worker) throws Exception {
    AtomicBoolean over = new AtomicBoolean();
    List<String> forms = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      forms.add(batch(i * FLOOD_BATCH, FLOOD_BATCH));
    }
    Callable<Integer> flooder =
        () -> {
          int batches = 0;
          try (ReconciliationClient client = new ReconciliationClient(address)) {
            while (!over.get()) {
              checked(client.post(forms.get(batches++ % forms.size())));
            }
          }
          return batches * FLOOD_BATCH;
        };
    ExecutorService threads = Executors.newFixedThreadPool(FLOODERS);
    long began = System.nanoTime();
    List<Future<Integer>> floods =
        IntStream.range(0, FLOODERS).mapToObj(unused -> threads.submit(flooder)).toList();
    try {
      queue(worker, "flooded");
    } finally {
      over.set(true);
      threads.shutdown();
    }
    long matches = 0;
    for (Future<Integer> flood : floods) {
      matches += flood.get();
    }
    result.put("flood_matches_per_second", matches / ((System.nanoTime() - began) / 1e9));
  }
}
