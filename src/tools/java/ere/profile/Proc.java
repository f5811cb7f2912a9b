package ere.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What Linux tells of a process. Figures are NaN elsewhere, and once the process has ended. */
final class Proc {
  private Proc() {}

  /** A line of {@code /proc/PID/status}, such as RssAnon. */
  static double megabytes(long pid, String name) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(pid), "status")).stream()
          .filter(line -> line.startsWith(name + ":"))
          .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
          .findFirst()
          .orElse(Double.NaN);
    } catch (IOException gone) {
      return Double.NaN;
    }
  }

  /** Of the processes that this one has started and seen end. */
  static double cpuSecondsOfEndedChildren() {
    try {
      String stat = Files.readString(Path.of("/proc/self/stat"));
      // After the name come the fields from the third on. The 16th and 17th are in hundredths.
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / 100.0;
    } catch (IOException notLinux) {
      return Double.NaN;
    }
  }

  static double cpuSeconds(long pid) {
    return ProcessHandle.of(pid)
        .flatMap(process -> process.info().totalCpuDuration())
        .map(time -> time.toNanos() / 1e9)
        .orElse(Double.NaN);
  }
}
