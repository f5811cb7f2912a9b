package ere.app.table;

import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.mention.MentionId;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The latest placement of each mention that moved while a file was being resolved. */
public final class MovedMentions {
  /** By the first word of the mention's id. */
  private final Map<Long, Candidate> latest = new HashMap<>();

  /** For each transaction, before it commits. */
  public void note(Resolver resolver, Changes changes) {
    for (Decision decision : changes.decisions) {
      if (decision.reason().isNotified()) {
        MentionId id = resolver.id(decision.mention());
        moved(id, resolver.answer(resolver.find(id).orElseThrow()).get(0));
      }
    }
  }

  public void moved(MentionId mention, Candidate placement) {
    latest.put(mention.first(), placement);
  }

  /** An answer outdates any earlier move. */
  void answered(MentionId mention, Candidate placement) {
    latest.replace(mention.first(), placement);
  }

  /** Null if the mention with this first word has not moved. */
  public @Nullable Candidate placement(long firstWord) {
    return latest.isEmpty() ? null : latest.get(firstWord);
  }
}
