package ere.app.operation;

import ere.app.store.StoreReader;
import ere.app.store.StoreReader.Event;
import ere.app.store.StoreReader.Identity;
import ere.domain.mention.Triad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What was done to the store, the oldest first. The stored lines outlive an erasure, and so hold
 * only mentions' numbers. The user's ids are put in their place as they are read.
 */
public record History() implements Operation<Event> {
  /** As {@link ere.app.store.Changes.HistoryEntry#rows} writes them. */
  private static final Pattern NUMBERS =
      Pattern.compile("(?<= ROWS=)\\d{1,9}(,\\d{1,9})*(?=(,\\.{3})?$)");

  private static final int EVENTS_A_LOOK_UP = 200;

  @Override
  public void run(Workspace workspace, Consumer<Event> results) {
    List<Event> all = workspace.read(StoreReader::history);
    for (int first = 0; first < all.size(); first += EVENTS_A_LOOK_UP) {
      List<Event> events = all.subList(first, Math.min(all.size(), first + EVENTS_A_LOOK_UP));
      Set<Integer> mentions =
          events.stream()
              .flatMap(event -> NUMBERS.matcher(event.message()).results())
              .flatMap(list -> numbers(list.group()))
              .collect(Collectors.toSet());
      Map<Integer, String> references =
          mentions.isEmpty() ? Map.of() : workspace.read(reader -> references(mentions, reader));
      events.forEach(event -> results.accept(named(event, references)));
    }
  }

  private static Event named(Event event, Map<Integer, String> references) {
    String message =
        NUMBERS
            .matcher(event.message())
            .replaceFirst(
                list ->
                    Matcher.quoteReplacement(
                        numbers(list.group())
                            .map(
                                mention ->
                                    references.getOrDefault(mention, "(erased:" + mention + ")"))
                            .collect(Collectors.joining(","))));
    return new Event(event.time(), event.author(), message);
  }

  private static Stream<Integer> numbers(String list) {
    return Stream.of(list.split(",", -1)).map(Integer::valueOf);
  }

  /** What to type for each of the mentions that is not erased. */
  private static Map<Integer, String> references(Set<Integer> mentions, StoreReader reader) {
    Map<Integer, Identity> identities = reader.identities(mentions);
    Set<String> rowIds =
        identities.values().stream()
            .flatMap(identity -> Stream.ofNullable(identity.triad()))
            .map(Triad::requestId)
            .collect(Collectors.toSet());
    Map<String, Long> bearers =
        reader.triads(rowIds).stream()
            .distinct()
            .collect(Collectors.groupingBy(Triad::requestId, Collectors.counting()));
    Map<Integer, String> references = new HashMap<>();
    identities.forEach(
        (mention, identity) ->
            references.put(mention, FindMentions.quoted(reference(identity, bearers))));
    return references;
  }

  private static String reference(Identity identity, Map<String, Long> bearers) {
    Triad triad = identity.triad();
    if (triad == null) {
      return identity.id().toString();
    }
    return bearers.getOrDefault(triad.requestId(), 0L) > 1
        ? FindMentions.inFull(triad)
        : triad.requestId();
  }
}
