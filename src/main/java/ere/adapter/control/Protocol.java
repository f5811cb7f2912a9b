package ere.adapter.control;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ere.app.match.Answer;
import ere.app.match.Entity;
import ere.app.operation.Adopt;
import ere.app.operation.BackfillProgress;
import ere.app.operation.Backup;
import ere.app.operation.Corrected;
import ere.app.operation.Decide;
import ere.app.operation.DescribeMentions;
import ere.app.operation.DescribeType;
import ere.app.operation.Explain;
import ere.app.operation.ExplainJoins;
import ere.app.operation.Export;
import ere.app.operation.FindEntities;
import ere.app.operation.FindMentions;
import ere.app.operation.FinishRows;
import ere.app.operation.Forget;
import ere.app.operation.History;
import ere.app.operation.ListDoubts;
import ere.app.operation.ListOrganisations;
import ere.app.operation.Match;
import ere.app.operation.MentionDetails;
import ere.app.operation.Merge;
import ere.app.operation.Operation;
import ere.app.operation.Ping;
import ere.app.operation.PlaceRows;
import ere.app.operation.Rebuild;
import ere.app.operation.Search;
import ere.app.operation.Show;
import ere.app.operation.Split;
import ere.app.operation.Status;
import ere.app.operation.Train;
import ere.app.operation.TrainOnCuration;
import ere.app.operation.Undo;
import ere.app.review.CuratedPairs;
import ere.app.review.Decider;
import ere.app.review.Explanation;
import ere.app.review.Organisation;
import ere.app.store.StoreReader;
import ere.app.store.StoreStatus;
import ere.app.table.Cell;
import ere.app.table.Journal;
import ere.app.table.Totals;
import ere.domain.compare.Factor;
import ere.domain.compare.Model;
import ere.domain.match.Fit;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a command and a worker say to each other, as JSON. The worker greets with a line break, and
 * the command sends one {@code {"operation": NAME, "request": {...}}} on one line. It keeps its
 * side open for as long as it wants the work done. The worker replies with a {@code {"result":
 * ...}} for each result, and ends with {@code {"done": true}}, {@code {"mistake": TEXT}} or {@code
 * {"fault": TEXT}}.
 */
final class Protocol {
  /** The worker's first byte, by which a command knows that the two speak alike. */
  static final byte GREETING = '3';

  static final String OPERATION = "operation";
  static final String REQUEST = "request";
  static final String RESULT = "result";
  static final String DONE = "done";
  static final String MISTAKE = "mistake";
  static final String FAULT = "fault";

  /**
   * An operation that a worker runs for others. Those that read a user's file are not among them.
   */
  record Entry<R>(String name, Class<? extends Operation<R>> request, Class<R> result) {}

  private static final List<Entry<?>> ENTRIES =
      List.of(
          new Entry<>("adopt", Adopt.class, Adopt.Adoption.class),
          new Entry<>("backfill-progress", BackfillProgress.class, Journal.class),
          new Entry<>("backup", Backup.class, byte[].class),
          new Entry<>("decide", Decide.class, Decider.Applied.class),
          new Entry<>("explain", Explain.class, Explanation.class),
          new Entry<>("export", Export.class, Export.Page.class),
          new Entry<>("find", FindMentions.class, FindMentions.Findings.class),
          new Entry<>("describe-mentions", DescribeMentions.class, MentionDetails.class),
          new Entry<>("forget", Forget.class, Forget.Erasure.class),
          new Entry<>("history", History.class, StoreReader.Event.class),
          new Entry<>("entities", FindEntities.class, FindEntities.FoundEntity.class),
          new Entry<>("ping", Ping.class, Boolean.class),
          new Entry<>("match", Match.class, Answer.class),
          new Entry<>("describe-type", DescribeType.class, DescribeType.TypeContents.class),
          new Entry<>("place", PlaceRows.class, PlaceRows.PlacedRows.class),
          new Entry<>("placed", FinishRows.class, FinishRows.Move.class),
          new Entry<>("search", Search.class, Entity.class),
          new Entry<>("merge", Merge.class, Corrected.class),
          new Entry<>("rebuild", Rebuild.class, Rebuild.Differences.class),
          new Entry<>("review", ListDoubts.class, ListDoubts.StoredDoubt.class),
          new Entry<>("organisations", ListOrganisations.class, Organisation.class),
          new Entry<>("joins", ExplainJoins.class, ExplainJoins.Joins.class),
          new Entry<>("show", Show.class, Show.Membership.class),
          new Entry<>("split", Split.class, Corrected.class),
          new Entry<>("status", Status.class, StoreStatus.class),
          new Entry<>("undo", Undo.class, Corrected.class),
          new Entry<>("train-curated", TrainOnCuration.class, CuratedPairs.CuratedFit.class),
          new Entry<>("train", Train.class, Fit.class));

  static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
          .withConfigOverride(
              Cell.class, cell -> cell.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)))
          .withConfigOverride(
              Totals.Total.class,
              total -> total.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)))
          // As a number, an amount would pass through a double.
          .withConfigOverride(
              BigDecimal.class,
              amount -> amount.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.STRING)))
          .addMixIn(Model.class, ModelShape.class)
          .addMixIn(Values.class, ValuesShape.class)
          .withConfigOverride(
              MentionId.class,
              id -> id.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)))
          .build();

  /** A model is no record, so Jackson is told what makes one. */
  @SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // Jackson reads only the annotations
  private abstract static class ModelShape {
    @JsonCreator
    ModelShape(
        @JsonProperty("prior") double prior, @JsonProperty("factors") List<Factor> factors) {}

    @JsonProperty
    abstract double prior();

    @JsonProperty
    abstract List<Factor> factors();
  }

  @SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // as above
  private abstract static class ValuesShape {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Values ofRaw(Map<String, List<@Nullable String>> raw) {
      return Values.ofRaw(raw);
    }

    @JsonValue
    abstract Map<String, List<@Nullable String>> asRaw();
  }

  private Protocol() {}

  static Optional<Entry<?>> named(String name) {
    return ENTRIES.stream().filter(entry -> entry.name().equals(name)).findFirst();
  }

  @SuppressWarnings("unchecked") // an entry's constructor ties its request to its result
  static <R> Entry<R> of(Operation<R> operation) {
    return (Entry<R>)
        ENTRIES.stream()
            .filter(entry -> entry.request().isInstance(operation))
            .findFirst()
            .orElseThrow();
  }
}
