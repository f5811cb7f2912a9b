package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.Databases;
import ere.adapter.duckdb.PythonEngine;
import ere.adapter.index.HeapTables;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.app.operation.History;
import ere.app.operation.ResolveMentions;
import ere.app.operation.Workspace;
import ere.app.resolve.ModelFile;
import ere.app.resolve.Outcome;
import ere.app.store.Changes;
import ere.app.store.Storage;
import ere.app.store.Store;
import ere.app.store.StoreFault;
import ere.app.store.StoreReader;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.Resolvers;
import ere.testing.Spies;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A commit of the worker's that is written and still reports a fault, beside commands. */
class FailedCommitTest {
  private static final EntityType TYPE = Simulation.TYPE;

  private final AtomicBoolean failing = new AtomicBoolean(true);
  private final AtomicInteger reopenings = new AtomicInteger();
  private Runnable whileReopening = () -> {};
  private Workspace workspace;
  private Worker worker;

  @BeforeEach
  void failOnce() {
    Storage database = Database.open(Databases.inMemory(), new PythonEngine(TYPE), "test");
    Store store =
        Spies.around(
            Store.class,
            database.store(),
            "commit",
            (arguments, commit) -> {
              commit.get();
              if (!((Changes) arguments[0]).mentions.isEmpty() && failing.getAndSet(false)) {
                throw new StoreFault("It was written, and the call failed.");
              }
              return null;
            });
    Storage watched =
        Spies.around(
            Storage.class,
            database,
            "reopen",
            (arguments, reopen) -> {
              reopenings.incrementAndGet();
              whileReopening.run();
              return reopen.get();
            });
    workspace =
        new Workspace(
            Spies.around(Storage.class, watched, "store", (arguments, unused) -> store),
            List.of(TYPE),
            () -> Resolvers.heapLedger(List.of(TYPE)),
            HeapTables::create,
            Resolvers.OPENER,
            ModelFile.NONE);
    SimulatedQueue queue = new SimulatedQueue(new Faults(0, 0));
    queue.push(new Message("0".getBytes(UTF_8)));
    Request.Valid request =
        new Request.Valid("r0", null, Simulation.mention("queued", new Random(1)), Hints.NONE);
    worker =
        Simulation.workerOn(
            queue,
            workspace,
            new JsonWire(new RdfContent(RdfMapping.bundled()), true),
            List.of(request),
            1,
            List.of());
    worker.step();
    assertThat(failing).isFalse();
  }

  @AfterEach
  void close() {
    workspace.close();
  }

  @Test
  void aCommandBeforeTheWorkersNextTurnSeesWhatWasWritten() {
    List<Outcome> placed =
        workspace.call(
            new ResolveMentions(
                List.of(
                    Map.entry(Client.triad("typed", TYPE.name()), Map.of("legal_name", "Elm")))));

    assertThat(placed.get(0).mention()).as("the number after the worker's mention").isEqualTo(1);
  }

  @Test
  void aCommandThatArrivesDuringTheReopeningDoesNotReopenAgain() throws InterruptedException {
    List<StoreReader.Event> history = new ArrayList<>();
    Thread command = new Thread(() -> workspace.run(new History(), history::add));
    whileReopening =
        () -> {
          if (command.getState() == Thread.State.NEW) {
            command.start();
            Await.until(
                "the command to wait",
                () ->
                    Set.of(Thread.State.BLOCKED, Thread.State.WAITING)
                        .contains(command.getState()));
          }
        };

    worker.step();
    command.join();

    assertThat(history).isNotEmpty();
    assertThat(reopenings).hasValue(1);
  }
}
