package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.app.Time;
import ere.app.resolve.Turns;
import ere.app.store.Changes;
import ere.app.store.Position;
import ere.app.store.Store;
import ere.app.store.StoreFault;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import ere.testing.Client;
import ere.testing.Death;
import ere.testing.EntityTypeVariants;
import ere.testing.FakeTime;
import ere.testing.Spies;
import ere.testing.StrictResponses;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** A seeded stream of requests through a worker whose queue, store, clock and process all fail. */
final class Simulation {
  static final EntityType TYPE =
      ResolverConfig.read(
              new ConfigFile(
                  "simulation",
                  """
      entity_fields: [legal_name, country_code, post_name, thoroughfare]
      threshold: 0.7
      top_n: 4
      match_weight_threshold: -5
      auto_train_threshold: 0
      shortlist: {postings: 128, candidates: 128}
      splink:
        probability_two_random_records_match: 0.1
        comparisons:
          - {type: exact_match, field: legal_name}
          - {type: exact_match, field: post_name}
          - {type: exact_match, field: thoroughfare}
        blocking_rules: [[country_code, legal_name], [country_code, post_name]]
      """),
              List.of())
          .types()
          .get(0);

  /** It also merges clusters, which the reference does not. */
  static final EntityType HEALING_TYPE =
      EntityTypeVariants.withMergeThreshold(TYPE, TYPE.threshold());

  private static final String POISON = "poison";

  /** Requests are looked up by number; responses are the real protocol's. */
  private final Wire wire;

  private final Random random;
  private final Faults faults;
  private final SimulatedQueue queue;
  private final FakeTime time = new FakeTime();
  private final List<Request> requests = new ArrayList<>();
  private final List<Changes> uncommitted = new ArrayList<>();
  private final Store disk;
  private EntityType type = TYPE;
  private final boolean releaseBeforeCommit;

  final NaiveResolver reference = new NaiveResolver(TYPE);
  final Client client = new Client();

  /** The seed decides the requests; the schedule decides bites and faults. */
  Simulation(
      Wire realWire,
      long seed,
      long schedule,
      double faultRate,
      boolean releaseBeforeCommit,
      Store disk) {
    this.disk = disk;
    this.releaseBeforeCommit = releaseBeforeCommit;
    random = new Random(schedule);
    faults = new Faults(random.nextLong(), faultRate);
    queue = new SimulatedQueue(faults);
    wire =
        Spies.around(
            Wire.class,
            realWire,
            "decode",
            (arguments, unused) ->
                requests.get(
                    Integer.parseInt(new String(((Message) arguments[0]).bytes(), UTF_8))));
    invent(new Random(seed));
  }

  private void invent(Random stream) {
    List<Mention> sent = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String id = "r" + i;
      int kind = stream.nextInt(20);
      if (kind == 0) {
        requests.add(new Request.Refused(id, null, Refusal.MALFORMED, "Not JSON."));
        reference.responses.add(id + " ProcessingError");
      } else if (kind == 1) {
        requests.add(new Request.Valid(id, null, mention(POISON, stream), Hints.NONE));
        reference.responses.add(id + " InternalError");
      } else {
        Mention known = sent.isEmpty() ? null : sent.get(stream.nextInt(sent.size()));
        Mention mention =
            known == null || kind < 11
                ? mention("m" + i, stream)
                : kind == 11 ? mention(known.triad().requestId(), stream) : known;
        if (known == null || kind < 11) {
          sent.add(mention);
        }
        Hints hints =
            kind == 10 || kind > 12
                ? new Hints(
                    someIds(reference, stream, mention, sent, 2),
                    someIds(reference, stream, mention, sent, 3))
                : Hints.NONE;
        requests.add(new Request.Valid(id, null, mention, hints));
        reference.resolve(id, mention, hints);
      }
    }
  }

  static Mention mention(String id, Random stream) {
    Map<String, String> values =
        Map.of(
            "country_code",
            "NLD",
            "legal_name",
            "name" + stream.nextInt(3),
            "post_name",
            "town" + stream.nextInt(3),
            "thoroughfare",
            "street" + stream.nextInt(2));
    return new Mention(Client.triad(id, TYPE.name()), TYPE.name(), Values.of(values), "simulation");
  }

  /** Its own id, its present cluster, or any mention's id, which may or may not name a cluster. */
  static List<String> someIds(
      NaiveResolver reference, Random stream, Mention mention, List<Mention> sent, int bound) {
    MentionId own = mention.triad().id();
    return Stream.generate(
            () ->
                switch (stream.nextInt(4)) {
                  case 0 -> own;
                  case 1 -> reference.placements().getOrDefault(mention.triad(), own);
                  default -> sent.get(stream.nextInt(sent.size())).triad().id();
                })
        .limit(stream.nextInt(bound))
        .map(MentionId::toString)
        .toList();
  }

  Simulation healing() {
    type = HEALING_TYPE;
    return this;
  }

  Simulation run() {
    Worker worker = null;
    int arrived = 0;
    for (int turn = 0; turn < 20_000; turn++) {
      for (int more = random.nextInt(12); more > 0 && arrived < requests.size(); more--) {
        queue.waiting.add(new Message(Integer.toString(arrived++).getBytes(UTF_8)));
      }
      time.jump(Duration.ofMillis(random.nextInt(10) == 0 ? random.nextInt(20_000) - 10_000 : 0));
      try {
        worker = worker == null ? start() : worker;
        if (!worker.step() && arrived == requests.size()) {
          queue.responses.forEach(response -> client.receive(StrictResponses.read(response)));
          return this;
        }
      } catch (Death killed) {
        worker = null;
        uncommitted.clear();
      }
    }
    throw new AssertionError("The queue never drained.");
  }

  private Worker start() {
    Store store =
        Spies.around(
            Store.class,
            disk,
            "commit",
            (arguments, commit) -> {
              Changes changes = (Changes) arguments[0];
              if (changes.mentions.stream()
                  .anyMatch(mention -> mention.triad().requestId().equals(POISON))) {
                throw new IllegalStateException("a bug of ours");
              }
              if (releaseBeforeCommit && !changes.mentions.isEmpty()) {
                return uncommitted.add(changes);
              }
              faults.maybe(() -> new StoreFault("Nothing was written."));
              commit.get();
              faults.maybe(() -> new StoreFault("It was written, and the call failed."));
              return null;
            });
    RequestQueue connection =
        Spies.around(
            RequestQueue.class,
            queue.connect(),
            "release",
            (arguments, release) -> {
              release.get();
              uncommitted.forEach(disk::commit);
              uncommitted.clear();
              return null;
            });
    Turns engine = new HeapEngine(List.of(type), store);
    BiteLimits limits =
        new BiteLimits(
            2,
            1 + random.nextInt(random.nextBoolean() ? 6 : 25),
            Long.MAX_VALUE,
            Duration.ofMillis(random.nextInt(2) * 10L));
    return new Worker(
        new Worker.Ports(connection, wire, engine, time, Runnable::run, List.of()), limits, false);
  }

  /** A worker that never sleeps, on a queue whose messages are the numbers of some requests. */
  static Worker workerOn(
      SimulatedQueue queue,
      Turns engine,
      Wire wire,
      List<Request.Valid> requests,
      int biteSize,
      List<Observer> observers) {
    Wire byNumber =
        Spies.around(
            Wire.class,
            wire,
            "decode",
            (arguments, unused) ->
                requests.get(
                    Integer.parseInt(new String(((Message) arguments[0]).bytes(), UTF_8))));
    Time sleepless = Spies.around(Time.class, Time.SYSTEM, "sleep", (arguments, unused) -> null);
    // What the worker does once a second must not depend on this machine's speed.
    AtomicLong nanos = new AtomicLong();
    Time impatient =
        Spies.around(
            Time.class, sleepless, "nanos", (arguments, unused) -> nanos.addAndGet(1_000_000));
    return new Worker(
        new Worker.Ports(queue.connect(), byNumber, engine, impatient, Runnable::run, observers),
        new BiteLimits(2, biteSize, Long.MAX_VALUE, Duration.ZERO),
        false);
  }

  int faultsInjected() {
    return faults.injected;
  }

  int deadLetters() {
    return queue.dead.size();
  }

  /** The mentions and decisions on disk. */
  List<Object> stored() {
    List<Object> events = new ArrayList<>();
    disk.replay(
        Position.START,
        Set.of(),
        mention -> events.add(List.of(mention.id(), mention.placement())),
        events::add,
        events::add);
    return events;
  }
}
