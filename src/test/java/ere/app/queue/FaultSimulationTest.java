package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.Databases;
import ere.adapter.duckdb.PythonEngine;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import ere.testing.Client;
import ere.testing.MemoryStore;
import ere.testing.Response;
import ere.testing.Spies;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** {@code -Dsimulation.schedules=20000} runs many more. */
class FaultSimulationTest {
  private static final int SCHEDULES = Integer.getInteger("simulation.schedules", 400);
  private static final double FAULT_RATE = 0.06;

  private final Wire wire =
      Spies.around(
          Wire.class,
          new JsonWire(new RdfContent(RdfMapping.bundled()), true),
          "requestId",
          (arguments, unused) -> "r" + new String(((Message) arguments[0]).bytes(), UTF_8));

  @Test
  void everyScheduleEndsAsTheNaiveResolverAndACleanRunDo() {
    int faults = 0;
    long notifications = 0;
    for (int seed = 0; seed < SCHEDULES; seed++) {
      Simulation faulty =
          new Simulation(wire, seed, Hashes.mix(seed + 1), FAULT_RATE, false, new MemoryStore())
              .run();
      check(seed, faulty);
      faults += faulty.faultsInjected();
      notifications += faulty.client.responses().stream().filter(Client::isNotification).count();
    }
    assertThat(faults).isGreaterThan(5 * SCHEDULES);
    assertThat(notifications).isGreaterThan(SCHEDULES);
  }

  @Test
  void soDoesEveryScheduleOnDuckDb() {
    EntityType type = ResolverConfig.bundled().types().get(0);
    for (int seed = 0; seed < SCHEDULES / 10; seed++) {
      try (Database database =
          Database.open(Databases.inMemory(), new PythonEngine(type), "test")) {
        check(
            seed,
            new Simulation(wire, seed, Hashes.mix(seed + 1), FAULT_RATE, false, database.store())
                .run());
      }
    }
  }

  @Test
  void healingGivesTheSameResponsesWhateverTheBitesAndFaults() {
    long healed = 0;
    for (int seed = 0; seed < SCHEDULES / 2; seed++) {
      Simulation faulty =
          new Simulation(wire, seed, Hashes.mix(seed + 1), FAULT_RATE, false, new MemoryStore())
              .healing()
              .run();
      checkAgainstCleanRun(
          seed, faulty, new Simulation(wire, seed, 0, 0, false, new MemoryStore()).healing().run());
      healed +=
          faulty.stored().stream()
              .filter(event -> event instanceof Decision made && made.reason() == Reason.HEALED)
              .count();
    }
    assertThat(healed).isGreaterThan(SCHEDULES / 2);
  }

  @Test
  void releasingBeforeCommittingIsCaught() {
    assertThatThrownBy(
            () -> {
              for (int seed = 0; seed < 20; seed++) {
                check(
                    seed,
                    new Simulation(
                            wire, seed, Hashes.mix(seed + 1), FAULT_RATE, true, new MemoryStore())
                        .run());
              }
            })
        .isInstanceOfAny(AssertionError.class, WrongWorker.class);
  }

  private void check(int seed, Simulation faulty) {
    List<Response> responses = faulty.client.responses();
    assertThat(responses.stream().map(FaultSimulationTest::line))
        .as("responses, seed " + seed)
        .containsExactlyElementsOf(faulty.reference.responses);
    assertThat(responses)
        .as("timestamps, seed " + seed)
        .isSortedAccordingTo(Comparator.comparing(Response::timestamp));
    Map<Triad, MentionId> atClient =
        faulty.client.outcomes().values().stream()
            .collect(
                Collectors.toMap(
                    Response::triad, outcome -> outcome.candidates().get(0).cluster()));
    assertThat(atClient)
        .as("the client's placements, seed " + seed)
        .isEqualTo(faulty.reference.placements());
    assertThat(faulty.deadLetters())
        .isEqualTo(
            faulty.reference.responses.stream()
                .filter(line -> line.endsWith("InternalError"))
                .count());

    checkAgainstCleanRun(
        seed, faulty, new Simulation(wire, seed, 0, 0, false, new MemoryStore()).run());
  }

  private static void checkAgainstCleanRun(int seed, Simulation faulty, Simulation clean) {
    List<Response> responses = faulty.client.responses();
    assertThat(responses.stream().map(FaultSimulationTest::line))
        .as("responses, seed " + seed)
        .containsExactlyElementsOf(
            clean.client.responses().stream().map(FaultSimulationTest::line).toList());
    assertThat(responses.stream().map(Response::candidates).toList())
        .as("candidates, seed " + seed)
        .isEqualTo(clean.client.responses().stream().map(Response::candidates).toList());
    assertThat(faulty.stored()).as("the store, seed " + seed).isEqualTo(clean.stored());
  }

  private static String line(Response response) {
    String subject =
        Client.isNotification(response)
            ? "moved " + response.triad().requestId()
            : response.requestId();
    return subject
        + " "
        + (response.isError() ? response.errorType() : response.candidates().get(0).cluster());
  }
}
