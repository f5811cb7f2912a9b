package ere.app.store;

import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads one snapshot of the store. Where an entity type is asked for, the empty string means all.
 */
public interface StoreReader extends AutoCloseable {
  /** A line of the history. Its time is ISO 8601 in UTC. */
  record Event(String time, String author, String message) {}

  /** A mention with the id of the cluster that it is in. */
  record Member(MentionId cluster, String entityType, Values values) {}

  /** What a mention is known by. One that was taken over may have no triad yet. */
  record Identity(MentionId id, @Nullable Triad triad) {}

  StoreStatus status();

  /** As in the status. */
  long outbox();

  List<Event> history();

  /** The fields of the stored mentions, which today's configuration may lack. */
  List<String> fields(String type);

  /** In order of arrival. */
  void mentions(String type, Consumer<StoredMention> action);

  /** Cluster by cluster, in order of their founders' arrival. */
  void members(String type, Consumer<Member> action);

  /**
   * Looks up a few hundred mentions by number. A mention's values are put together when it is asked
   * for, so that only one need be in memory. An erased one gives null.
   */
  IntFunction<@Nullable StoredMention> numbered(Collection<Integer> mentions);

  /** Of the stored mentions that have one of these request ids. */
  List<Triad> triads(Set<String> requestIds);

  /** No more than so many of the stored ids that start with some hexadecimal digits. */
  List<MentionId> idsStartingWith(String digits, int most);

  /** Of a few thousand mentions, by number. Erased ones are left out, and replaced ones are not. */
  Map<Integer, Identity> identities(Set<Integer> mentions);

  /** Of a few thousand mentions, by number. */
  Map<Integer, Provenance> provenances(Set<Integer> mentions);

  /** Those of the ids that are stored, by their mention's number. */
  SortedMap<Integer, MentionId> find(Set<MentionId> ids);

  @Override
  void close();
}
