package ere.app.operation;

import ere.app.store.StoredMention;
import ere.domain.match.EntityType;
import ere.domain.mention.RegisterRow;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A stored mention as a person knows it. One that was taken over may have no triad yet.
 *
 * @param requestId also the id of a file's row
 */
public record MentionDetails(
    String mentionId,
    @Nullable String sourceId,
    @Nullable String requestId,
    String entityType,
    String name,
    Map<String, List<String>> fields) {
  static MentionDetails of(StoredMention mention, List<EntityType> types) {
    List<String> naming =
        types.stream()
            .filter(type -> type.name().equals(mention.entityType()))
            .map(EntityType::nameFields)
            .findAny()
            .orElseGet(() -> mention.values().fields().stream().limit(1).toList());
    return new MentionDetails(
        mention.id().toString(),
        mention.sourceId(),
        mention.requestId(),
        mention.entityType(),
        mention.values().name(naming),
        RegisterRow.fieldsIn(mention.values()));
  }

  /** Looks mentions up by number. Those that have been erased are left out. */
  static Map<Integer, MentionDetails> all(Collection<Integer> mentions, Workspace workspace) {
    return workspace.read(
        reader -> {
          IntFunction<@Nullable StoredMention> stored = reader.numbered(mentions);
          Map<Integer, MentionDetails> shown = new HashMap<>();
          for (int number : mentions) {
            StoredMention mention = stored.apply(number);
            if (mention != null) {
              shown.put(number, of(mention, workspace.types()));
            }
          }
          return shown;
        });
  }

  /** All its values, on a line. */
  public String summary() {
    return fields.values().stream()
        .map(values -> String.join(" / ", values))
        .collect(Collectors.joining(" | "));
  }

  /** What to type to name it. */
  public String reference() {
    return requestId == null ? mentionId : requestId;
  }
}
