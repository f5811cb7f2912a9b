package ere.app.queue;

import ere.app.LogLine;
import ere.app.resolve.Outcome;
import ere.domain.mention.MentionId;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Logs each request's way through a bite, once it is answered, so a rollback logs nothing twice.
 */
public final class RequestLog implements Observer {
  /** The Python engine's name, which operators' filters know. */
  public static final String LOGGER = "ere.entrypoints.queue_worker";

  /** The event that follows the lines of a bite's requests. */
  public static final String END_OF_BITE = "ere.batch";

  private static final Logger LOG = LoggerFactory.getLogger(LOGGER);

  private boolean announced;

  @Override
  public void serving(boolean serving) {
    if (serving && !announced) {
      announced = true;
      LOG.info("ERE service ready, listening for requests");
    }
  }

  @Override
  public void finished(BiteReport bite) {
    if (!LOG.isInfoEnabled()) {
      return;
    }
    ThreadLocalRandom random = ThreadLocalRandom.current();
    String batchId =
        HexFormat.of().toHexDigits(random.nextLong())
            + HexFormat.of().toHexDigits(random.nextLong());
    long bytes = 0;
    for (RequestJob job : bite.jobs()) {
      summarise(job, bite, batchId);
      bytes += job.payloadBytes();
    }
    LOG.info(
        "{}",
        new LogLine(END_OF_BITE)
            .add("batch_id", batchId)
            .add("batch_size", bite.size())
            .addNanos("total_ms", bite.totalNanos())
            .add("bite_limit", bite.limit())
            .add("payload_bytes", bytes)
            .addNanos("parse_ms", bite.parseNanos())
            .addNanos("resolve_ms", bite.resolveNanos() + bite.persistNanos())
            .addNanos("respond_ms", bite.respondNanos()));
  }

  private static void summarise(RequestJob job, BiteReport bite, String batchId) {
    LogLine line =
        new LogLine("ere.summary")
            .add("ere_request_id", job.requestId())
            .add("batch_id", batchId)
            .add("batch_size", bite.size())
            .add("payload_bytes", job.payloadBytes());
    bite.queueWait(job)
        .ifPresent(
            wait ->
                line.add(
                    "queue_wait_ms",
                    new LogLine.Millis(wait.toSeconds() * 1_000_000 + wait.toNanosPart() / 1000)));
    stage("ere.dequeued", line);
    MentionId mentionId = job.mentionId();
    if (mentionId != null) {
      stage("ere.parsed", line.add("mention_id", mentionId));
    }
    Outcome outcome = job.outcome();
    Outcome.Scoring scoring = outcome == null ? null : outcome.scoring();
    if (outcome != null) {
      stage("ere.guard", line.add("guard", outcome.guard().name().toLowerCase(Locale.ROOT)));
    }
    if (outcome != null && scoring != null) {
      line.add("links", scoring.links());
      stage(
          "ere.scored",
          scoring.links() == 0
              ? line
              : line.add("best_score", Math.round(scoring.bestScore() * 1e6) / 1e6));
      stage(
          "ere.clustered",
          line.add("decision", scoring.joined() ? "join" : "new")
              .add("cluster_id", outcome.placement().cluster()));
      stage("ere.persisted", line);
    }
    Refusal refusal = job.refusal();
    stage(
        "ere.responded",
        refusal == null ? line : line.add("error", refusal.name().toLowerCase(Locale.ROOT)));

    line.addNanos("total_ms", bite.claimNanos() + job.totalNanos())
        .addNanos("dequeued_ms", bite.claimNanos());
    if (mentionId != null) {
      line.addNanos("parsed_ms", job.parseNanos());
    }
    if (scoring != null) {
      line.addNanos("guard_ms", job.decideNanos() - scoring.scoreNanos() - scoring.clusterNanos())
          .addNanos("scored_ms", scoring.scoreNanos())
          .addNanos("clustered_ms", scoring.clusterNanos())
          .addNanos("persisted_ms", job.persistNanos());
    } else if (outcome != null) {
      line.addNanos("guard_ms", job.decideNanos());
    }
    LOG.info("{}", line.addNanos("responded_ms", job.respondNanos()));
  }

  private static void stage(String event, LogLine fields) {
    if (LOG.isDebugEnabled()) {
      LOG.debug("{}", fields.as(event));
    }
  }
}
