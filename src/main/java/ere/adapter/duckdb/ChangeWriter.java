package ere.adapter.duckdb;

import ere.app.store.Changes;
import ere.app.store.NewMention;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import ere.domain.cluster.Placement;
import ere.domain.mention.Triad;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Appends a transaction's changes to the tables of the {@link Schema}. */
final class ChangeWriter {
  private ChangeWriter() {}

  public static void write(Sql sql, Changes changes) {
    List<LongTexts.Piece> pieces = new ArrayList<>();
    sql.append("mention_log", changes.mentions, (row, mention) -> mention(row, mention, pieces));
    writeLinks(sql, changes.mentions);
    sql.append("decision_log", changes.decisions, ChangeWriter::decision);
    sql.append(
        "statement_log",
        changes.statements,
        (row, said) ->
            row.append(said.afterMentions())
                .append(said.afterDecisions())
                .append(said.kind().name())
                .append(said.mention())
                .append(said.other())
                .append(said.correction()));
    sql.append(
        "delivery_log",
        changes.deliveries,
        (row, told) ->
            row.append(told.sent())
                .append(told.read().mentions())
                .append(told.read().decisions())
                .append(told.read().statements()));
    sql.append(
        "learned_triads",
        changes.triads.entrySet(),
        (row, learned) ->
            triad(row.append(learned.getKey()), learned.getKey(), learned.getValue(), pieces));
    LongTexts.write(sql, pieces);
    sql.append("hinted_requests", changes.hintedRequests, InsertedRow::append);
    sql.append(
        "tombstones",
        changes.tombstones,
        (row, tombstone) ->
            row.append(tombstone.key())
                .append(LocalDateTime.ofInstant(tombstone.erasedAt(), ZoneOffset.UTC)));
    sql.append(
        "shapes",
        changes.schemas,
        (row, shape) ->
            row.append(shape.number())
                .append(shape.type())
                .append(JsonColumns.ofTexts(shape.fields()))
                .append(shape.extractor())
                .append(shape.normaliser())
                .append(shape.settings()));
    changes.models.forEach(version -> ModelTables.write(sql, version));
    sql.append(
        "history",
        changes.history,
        (row, entry) ->
            row.append(LocalDateTime.now(ZoneOffset.UTC))
                .append(entry.author())
                .append(entry.message()));
    sql.append(
        "notes",
        changes.notes.entrySet(),
        (row, note) -> row.append(note.getKey()).append(note.getValue()));
    if (!changes.keptAnswers.isEmpty()) {
      replaceKeptAnswers(sql, changes.keptAnswers);
    }
  }

  private static void mention(InsertedRow row, NewMention mention, List<LongTexts.Piece> pieces) {
    int number = mention.number();
    triad(row.append(number).append(mention.id().bytes()), number, mention.triad(), pieces);
    Placement placement = mention.placement();
    row.append(mention.shape())
        .append(
            LongTexts.cut(number, LongTexts.FIELDS, JsonColumns.ofValues(mention.values()), pieces))
        .append(mention.digest())
        .append(LongTexts.ifShort(mention.profile()))
        .append(mention.model())
        .append(placement.founder())
        .append(placement.similarity())
        .append(JsonColumns.ofAlternatives(placement.alternatives()))
        .append(mention.shortlistCut())
        .append(mention.request() == 0 ? null : mention.request());
  }

  private static void triad(
      InsertedRow row, int mention, @Nullable Triad triad, List<LongTexts.Piece> pieces) {
    if (triad == null) {
      row.append(null).append(null).append(null);
    } else {
      row.append(LongTexts.cut(mention, "source_id", triad.sourceId(), pieces))
          .append(LongTexts.cut(mention, "request_id", triad.requestId(), pieces))
          .append(LongTexts.cut(mention, "type_as_sent", triad.entityType(), pieces));
    }
  }

  private static void writeLinks(Sql sql, List<NewMention> mentions) {
    record Linked(int mention, Link link) {}
    List<Linked> rows = new ArrayList<>();
    for (NewMention mention : mentions) {
      for (Link link : mention.links()) {
        rows.add(new Linked(mention.number(), link));
      }
    }
    sql.append(
        "link_log",
        rows,
        (row, next) ->
            row.append(next.mention())
                .append(next.link().other())
                .append(next.link().weight())
                .append(next.link().evidence().toBytes()));
  }

  private static void decision(InsertedRow row, Decision decision) {
    Placement placement = decision.placement();
    row.append(decision.number())
        .append(decision.afterMentions())
        .append(decision.mention())
        .append(decision.reason().name())
        .append(placement.founder())
        .append(placement.confidence())
        .append(placement.similarity())
        .append(JsonColumns.ofAlternatives(placement.alternatives()))
        .append(decision.other())
        .append(decision.correction());
  }

  private static void replaceKeptAnswers(Sql sql, List<Changes.KeptAnswer> answers) {
    record Ranked(Changes.KeptAnswer answer, int rank) {}
    sql.execute("DELETE FROM kept_answers");
    List<Ranked> rows =
        answers.stream()
            .flatMap(
                answer ->
                    IntStream.range(0, Math.max(1, answer.candidates().size()))
                        .mapToObj(rank -> new Ranked(answer, rank)))
            .toList();
    sql.append(
        "kept_answers",
        rows,
        (row, next) -> {
          List<Candidate> candidates = next.answer().candidates();
          row.append(next.answer().queue()).append(next.answer().position()).append(next.rank());
          if (candidates.isEmpty()) {
            // An error keeps its position too: a gap would read as the end of the kept answers.
            row.append(null).append(null).append(null);
          } else {
            Candidate candidate = candidates.get(next.rank());
            row.append(candidate.cluster().bytes())
                .append(candidate.confidence())
                .append(candidate.similarity());
          }
          row.append(next.answer().decisions()).append(next.answer().before());
        });
  }
}
