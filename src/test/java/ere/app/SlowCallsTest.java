package ere.app;

import static org.assertj.core.api.Assertions.assertThat;

import ere.runtime.Logs;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlowCallsTest {
  private final TreeMap<Long, Runnable> timers = new TreeMap<>();
  private long now;
  private final SlowCalls calls =
      new SlowCalls("Redis", () -> now, (delay, task) -> timers.put(now + delay, task));

  private void pass(long seconds) {
    long end = now + TimeUnit.SECONDS.toNanos(seconds);
    while (!timers.isEmpty() && timers.firstKey() <= end) {
      now = timers.firstKey();
      timers.pollFirstEntry().getValue().run();
    }
    now = end;
  }

  private void call(long seconds) {
    calls.begin();
    pass(seconds);
    calls.end();
  }

  private static List<String> warnedAt(Runnable work) {
    return Logs.logged("WARNING", work)
        .lines()
        .map(
            line ->
                line.replaceAll(
                    ".* WARNING .* A call to Redis has been running for (\\d+) s\\.", "$1"))
        .toList();
  }

  @Test
  void warnsWithBackOffWhileACallLastsAndAfreshForTheNext() {
    assertThat(
            warnedAt(
                () -> {
                  call(100);
                  call(6);
                  pass(100);
                }))
        .containsExactly("5", "15", "35", "65", "95", "5");
    assertThat(timers).isEmpty();
  }

  @Test
  void quickCallsInARowAreNotOneSlowCall() {
    assertThat(warnedAt(() -> IntStream.range(0, 20).forEach(i -> call(4)))).isEmpty();
    assertThat(timers).hasSize(1);
  }
}
