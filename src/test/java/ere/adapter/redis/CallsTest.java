package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.app.diagnostics.Time;
import ere.app.queue.QueueFault;
import ere.testing.Await;
import ere.testing.RedisServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.SetParams;

@Timeout(120)
class CallsTest {
  private final RedisServer server = RedisServer.shared();
  private final Jedis redis = server.connect();
  private final RedisSettings settings = RedisSettings.local(server.port());
  private final String address = UUID.randomUUID().toString();
  private final CallKeys keys = new CallKeys(settings, address);
  private final RedisLink link = new RedisLink(settings);
  private final CallServer worker = new CallServer(settings, address, Thread::new);

  @AfterEach
  void close() {
    worker.close();
    link.close();
    redis.close();
  }

  private void serve(CallServer.Handler handler) {
    worker.start(handler);
    Await.until("the worker to listen", () -> redis.exists(keys.presence()));
  }

  private static CallServer.Handler writing(byte[] chunk, long times) {
    return (call, out) -> {
      try {
        for (long i = 0; i < times; i++) {
          out.write(chunk);
        }
        return Optional.empty();
      } catch (IOException e) {
        return Optional.of(e.getMessage());
      }
    };
  }

  private boolean call(OutputStream out) throws IOException {
    return new CallClient(link, address).call(new byte[] {1}, out);
  }

  private static OutputStream onEachFrame(Runnable action) {
    return new ByteArrayOutputStream() {
      @Override
      public synchronized void write(byte[] bytes, int offset, int length) {
        action.run();
      }
    };
  }

  private Set<String> replies() {
    return redis.keys("*" + address + ":reply:*");
  }

  @Test
  void longOutputArrivesWholeAndLeavesNoKeys() throws IOException {
    byte[] output = new byte[20 * CallServer.CHUNK_BYTES + 17];
    new Random(1).nextBytes(output);
    serve(writing(output, 1));
    ByteArrayOutputStream received = new ByteArrayOutputStream();

    assertThat(call(received)).isTrue();

    assertThat(Arrays.mismatch(received.toByteArray(), output)).isEqualTo(-1);
    assertThat(redis.keys("*" + address + "*")).containsExactly(new String(keys.presence(), UTF_8));
  }

  @Test
  void endlessOutputWaitsForItsReaderAndEndsWhenItGoes() {
    CompletableFuture<Optional<String>> ended = new CompletableFuture<>();
    serve(
        (call, out) -> {
          ended.complete(writing(new byte[1000], Long.MAX_VALUE).serve(call, out));
          return ended.join();
        });
    AtomicInteger frames = new AtomicInteger();

    assertThatThrownBy(
            () ->
                call(
                    onEachFrame(
                        () -> {
                          Await.until(
                              "the worker to run ahead",
                              () -> replies().stream().anyMatch(key -> redis.llen(key) >= 8));
                          assertThat(replies()).allMatch(key -> redis.llen(key) == 8);
                          assertThat(redis.keys("*" + address + "*"))
                              .allMatch(key -> redis.ttl(key) > 0);
                          if (frames.incrementAndGet() == 20) {
                            throw new IllegalStateException("closed pipe");
                          }
                        })))
        .hasMessage("closed pipe");

    Await.until("the call to end", ended::isDone);
    assertThat(ended.join()).contains("Its caller has gone.");
  }

  @Test
  void aLostFrameIsAFailureAndNotShortOutput() {
    serve(writing(new byte[10], Long.MAX_VALUE));

    assertThatThrownBy(
            () ->
                call(
                    onEachFrame(
                        () ->
                            Await.until(
                                "a frame to lose",
                                () ->
                                    replies().stream().anyMatch(key -> redis.lpop(key) != null)))))
        .isInstanceOf(QueueFault.class)
        .hasMessageContaining("lost part");
  }

  @Test
  void aCallThatALiveWorkerHasLostEndsTheWait() {
    serve(
        (call, out) -> {
          throw new QueueFault("a lost connection");
        });

    assertThatThrownBy(
            () ->
                new CallClient(link, address, Duration.ofSeconds(2))
                    .call(new byte[] {1}, OutputStream.nullOutputStream()))
        .hasMessageContaining("stopped answering");
  }

  @Test
  void aLongCallWithoutOutputIsWaitedFor() throws IOException {
    serve(
        (call, out) -> {
          Time.SYSTEM.sleep(Duration.ofSeconds(3));
          return Optional.empty();
        });

    assertThat(
            new CallClient(link, address, Duration.ofSeconds(2))
                .call(new byte[] {1}, OutputStream.nullOutputStream()))
        .isTrue();
  }

  @Test
  void aCallWhoseCallerGaveUpIsNotRun() throws IOException {
    AtomicInteger runs = new AtomicInteger();
    redis.lpush(keys.inbox(), "expired".getBytes(UTF_8));
    serve(
        (call, out) -> {
          runs.incrementAndGet();
          return Optional.empty();
        });

    call(OutputStream.nullOutputStream());
    worker.close();

    assertThat(runs).hasValue(1);
  }

  @Test
  void aCallThatADeadWorkerNeverTookMayBeMadeAgain() throws IOException {
    assertThat(call(OutputStream.nullOutputStream())).isFalse();

    redis.set(keys.presence(), new byte[] {1}, SetParams.setParams().px(300));

    assertThat(call(OutputStream.nullOutputStream())).isFalse();
    assertThat(redis.keys("*" + address + "*")).isEmpty();
  }

  @Test
  void aWorkerThatDiesDuringACallEndsTheWait() {
    redis.set(keys.presence(), new byte[] {1});
    CompletableFuture<?> dying =
        CompletableFuture.runAsync(
            () -> {
              redis.brpop(60.0, keys.inbox());
              redis.del(keys.presence());
            });

    assertThatThrownBy(() -> call(OutputStream.nullOutputStream()))
        .hasMessageContaining("may or may not have taken effect");
    dying.join();
  }
}
