package ere.app.queue;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.app.store.Changes;
import ere.app.store.Store;
import ere.app.store.StoreFault;
import ere.domain.mention.Hints;
import ere.testing.Client;
import ere.testing.FakeTime;
import ere.testing.MemoryStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class LivenessTest {
  @Test
  void aWorkerWhoseCommitsKeepFailingIsNotAliveUntilOneSucceeds() {
    FakeTime time = new FakeTime();
    Health health = new Health(time::nanos, Duration.ofMinutes(5));
    AtomicBoolean full = new AtomicBoolean(true);
    Store store =
        new MemoryStore() {
          @Override
          public void commit(Changes changes) {
            if (full.get() && !changes.mentions.isEmpty()) {
              throw new StoreFault("DuckDB failed: Out of Memory.");
            }
            super.commit(changes);
          }
        };
    SimulatedQueue queue = new SimulatedQueue(new Faults(0, 0));
    queue.waiting.add(
        new Message(Client.request(Map.of("mention_id", "m", "legal_name", "Alder"), Hints.NONE)));
    Worker worker =
        new Worker(
            new Worker.Ports(
                queue.connect(),
                new JsonWire(new RdfContent(RdfMapping.bundled()), true),
                new HeapEngine(ResolverConfig.bundled().types(), store),
                time,
                Runnable::run,
                List.of(health)),
            BiteLimits.DEFAULT,
            false);

    while (time.nanos() < Duration.ofSeconds(310).toNanos()) {
      worker.step();
    }
    assertThat(health.isAlive()).isFalse();

    full.set(false);
    while (worker.step()) {}
    assertThat(health.isAlive()).isTrue();
    assertThat(queue.responses).hasSize(1);
  }
}
