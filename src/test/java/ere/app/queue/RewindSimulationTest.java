package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.app.operation.Forget;
import ere.app.operation.ForgetInQueue;
import ere.app.operation.Workspace;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import ere.testing.Client;
import ere.testing.Death;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Seeded streams of mentions, hints and erasures, through a worker on DuckDB whose queue keeps
 * going back to a snapshot, besides every other fault. {@code -Dsimulation.schedules=20000} runs
 * many more.
 */
class RewindSimulationTest {
  private static final int SCHEDULES = Integer.getInteger("simulation.schedules", 400) / 16;
  private static final EntityType TYPE = Simulation.TYPE;
  private static final Wire JSON = new JsonWire(new RdfContent(RdfMapping.bundled()), true);

  private int rewinds;
  private int noticed;
  private int refused;

  @Test
  void everyScheduleEndsAsTheNaiveResolverDoes() {
    for (int seed = 0; seed < SCHEDULES; seed++) {
      try (Workspace workspace = Databases.open(Databases.inMemory(), List.of(TYPE))) {
        new Schedule(seed, workspace).run();
      }
    }
    assertThat(rewinds).isGreaterThan(2 * SCHEDULES);
    assertThat(noticed).isGreaterThan(SCHEDULES);
    assertThat(refused).isGreaterThan(SCHEDULES);
  }

  private final class Schedule implements Observer {
    private final int seed;
    private final Random random;
    private final Workspace workspace;
    private final SimulatedQueue queue;
    private final NaiveResolver reference = new NaiveResolver(TYPE);
    private final List<Request.Valid> requests = new ArrayList<>();
    private final List<Mention> sent = new ArrayList<>();
    private final Set<Triad> everErased = new HashSet<>();
    private Runnable rewind;
    private Worker worker;

    Schedule(int seed, Workspace workspace) {
      this.seed = seed;
      this.random = new Random(Hashes.mix(seed + 1));
      this.workspace = workspace;
      queue = new SimulatedQueue(new Faults(random.nextLong(), 0.03));
      rewind = queue.snapshot();
    }

    void run() {
      for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 14; i++) {
          applyToReference(
              send(random.nextBoolean() && !sent.isEmpty() ? anySent() : newMention()));
          if (random.nextInt(4) == 0) {
            step();
          }
        }
        drain();
        eraseWhileRequestsWait();
      }
      drain();
      check();
    }

    private void eraseWhileRequestsWait() {
      Mention erased = anySent();
      send(erased);
      Request.Valid other = send(anySent());
      Set<MentionId> ids = Set.of(erased.triad().id());
      Forget.Erasure result = workspace.call(new Forget(ids, "test"));
      try {
        new ForgetInQueue(ids, result).run(queue.connect(), judge -> 0);
      } catch (QueueFault | Death unreached) {
        // The worker then notes the erasure, but cannot know that it has been slow to.
        worker = null;
      }
      everErased.add(erased.triad());
      reference.erase(erased.triad());
      if (!other.mention().equals(erased)) {
        applyToReference(other);
      }
    }

    private Mention anySent() {
      return sent.get(random.nextInt(sent.size()));
    }

    private Mention newMention() {
      sent.add(Simulation.mention("m" + sent.size(), random));
      return sent.get(sent.size() - 1);
    }

    /** Only a timestamp can show that a request which waits at a rewind came after an erasure. */
    private Request.Valid send(Mention mention) {
      Instant stamp =
          everErased.contains(mention.triad()) || random.nextBoolean() ? Instant.now() : null;
      Hints hints =
          random.nextBoolean()
              ? Hints.NONE
              : new Hints(presentIds(mention, 2), presentIds(mention, 3));
      Request.Valid request = new Request.Valid("r" + requests.size(), stamp, mention, hints);
      queue.push(new Message(Integer.toString(requests.size()).getBytes(UTF_8)));
      requests.add(request);
      return request;
    }

    /**
     * A plain repeat that comes again tells the client the present id, which ends the former ones.
     */
    private List<String> presentIds(Mention mention, int bound) {
      return Simulation.someIds(reference, random, mention, sent, bound).stream()
          .filter(id -> !reference.isFormerId(id, mention))
          .toList();
    }

    private void applyToReference(Request.Valid request) {
      reference.resolve(request.id(), request.mention(), request.hints());
    }

    private void drain() {
      for (int turn = 0; step(); turn++) {
        assertThat(turn).as("turns, seed " + seed).isLessThan(5_000);
      }
    }

    /** Returns whether there may be more to do. */
    private boolean step() {
      queue.taken = queue.responses.size();
      int dice = random.nextInt(16);
      if (dice < 2) {
        rewind.run();
        rewinds++;
      } else if (dice < 4) {
        rewind = queue.snapshot();
      }
      try {
        worker = worker == null ? start() : worker;
        return worker.step();
      } catch (Death killed) {
        worker = null;
        workspace.reopen();
        return true;
      }
    }

    private Worker start() {
      return Simulation.workerOn(
          queue, workspace, JSON, requests, 1 + random.nextInt(8), List.of(this));
    }

    @Override
    public void queueRewound() {
      noticed++;
    }

    private void check() {
      Map<Triad, MentionId> expected = reference.placements();
      Map<Triad, MentionId> stored = new HashMap<>();
      workspace.read(
          reader -> {
            reader.mentions(
                "",
                mention ->
                    stored.put(Client.triad(mention.requestId(), TYPE.name()), mention.cluster()));
            return stored;
          });
      assertThat(stored).as("the store, seed " + seed).isEqualTo(expected);

      Map<Triad, MentionId> atClient = new HashMap<>();
      Set<String> answered = new HashSet<>();
      for (byte[] message : queue.responses) {
        Response response = StrictResponses.read(message);
        answered.add(response.requestId());
        if (response.isError()) {
          assertThat(response.errorDetail()).as("seed " + seed).contains("erased");
          refused++;
        } else {
          atClient.put(response.triad(), response.candidates().get(0).cluster());
        }
      }
      assertThat(atClient)
          .as("the client's placements, seed " + seed)
          .containsAllEntriesOf(expected);
      assertThat(answered).containsAll(requests.stream().map(Request::id).toList());
    }
  }
}
