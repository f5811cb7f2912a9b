package ere.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Sums up a flight recording's samples of running Java code. */
final class HotMethods {
  private static final int SHOWN = 40;

  /** Per cent of samples in a method itself, and in it or what it calls. */
  record Share(String method, double self, double total) {}

  private HotMethods() {}

  /** The methods that lead by either share, within a stretch of time. */
  static List<Share> read(Path recording, Instant from, Instant to) throws IOException {
    Map<String, Integer> self = new HashMap<>();
    Map<String, Integer> total = new HashMap<>();
    try (RecordingFile events = new RecordingFile(recording)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        if (event.getEventType().getName().equals("jdk.ExecutionSample")
            && event.getStackTrace() != null
            && event.getStartTime().isAfter(from)
            && event.getStartTime().isBefore(to)) {
          List<String> stack =
              event.getStackTrace().getFrames().stream()
                  .map(
                      frame ->
                          frame.getMethod().getType().getName() + "." + frame.getMethod().getName())
                  .toList();
          self.merge(stack.get(0), 1, Integer::sum);
          stack.stream()
              .distinct()
              .filter(method -> !method.contains("$$Lambda"))
              .forEach(method -> total.merge(method, 1, Integer::sum));
        }
      }
    }
    double percent = 100.0 / self.values().stream().mapToInt(count -> count).sum();
    return Stream.concat(leaders(self, ""), leaders(total, "ere."))
        .distinct()
        .map(
            method ->
                new Share(
                    method,
                    percent * self.getOrDefault(method, 0),
                    percent * total.getOrDefault(method, 0)))
        .toList();
  }

  private static Stream<String> leaders(Map<String, Integer> counts, String prefix) {
    return counts.keySet().stream()
        .filter(method -> method.startsWith(prefix))
        .sorted(Comparator.<String, Integer>comparing(counts::get).reversed())
        .limit(SHOWN);
  }
}
