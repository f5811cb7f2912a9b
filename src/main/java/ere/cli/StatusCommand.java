package ere.cli;

import ere.adapter.redis.QueueProbe;
import ere.app.operation.Status;
import ere.app.queue.QueueFault;
import ere.app.store.StoreStatus;
import ere.domain.text.OneLine;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "status",
    description =
        "Shows the state of the store and the queue. That is the counts, the models, the largest clusters, how often the search for candidates was cut short, the queue's depth and its dead letters.",
    footer = {"%nExample:", "  ere status --json | jq .queue.dead_letters"})
final class StatusCommand implements Action {
  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin private StoreOption storeOption;

  record Report(StoreStatus store, @Nullable Map<String, Long> queue) {}

  /**
   * A store that is filled from files has no Redis, so its absence is reported and is no failure.
   */
  @Override
  public int run(Invocation invocation) {
    StoreStatus store = storeOption.applyTo(invocation).store().call(new Status());
    Map<String, Long> queue = null;
    try {
      queue = QueueProbe.lengths(invocation.settings().redis());
    } catch (QueueFault fault) {
      invocation.err().println("ere: The queue is left out. " + fault.getMessage());
    }
    if (json) {
      invocation.out().println(JsonOutput.of(new Report(store, queue)));
    } else {
      print(store, queue, invocation.out());
    }
    return 0;
  }

  private static void print(StoreStatus store, @Nullable Map<String, Long> queue, PrintStream out) {
    out.println("Database " + store.storeId());
    row(out, "erased", store.erased());
    row(out, "outbox", store.outbox());
    if (store.movedWithoutTriad() > 0) {
      row(
          out,
          "cannot be told",
          store.movedWithoutTriad() + " (taken over, and moved before their request_id was known)");
    }
    for (StoreStatus.Type type : store.types()) {
      out.println(OneLine.of(type.name()));
      row(out, "mentions", type.mentions());
      row(out, "clusters", type.clusters());
      row(out, "curated", type.curated());
      row(
          out,
          "shortlists cut",
          String.format(
              Locale.ROOT,
              "%d (%.1f%%)",
              type.shortlistsCut(),
              100.0 * type.shortlistsCut() / Math.max(1, type.mentions())));
      row(
          out,
          "model",
          "%d, %s, since mention %d"
              .formatted(type.model(), type.modelOrigin(), type.modelSinceMention()));
    }
    if (!store.largestClusters().isEmpty()) {
      out.println("Largest clusters");
      store
          .largestClusters()
          .forEach(
              cluster ->
                  row(
                      out,
                      cluster.size() + " mentions",
                      cluster.id() + " " + OneLine.of(cluster.type() + " " + cluster.name())));
    }
    if (queue != null) {
      out.println("Queue");
      queue.forEach((list, length) -> row(out, list.replace('_', ' '), length));
    }
  }

  private static void row(PrintStream out, String label, Object value) {
    out.println("  %-16s %s".formatted(label, value));
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
