package ere.app.operation;

import ere.domain.mention.MentionId;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What a few hundred mentions hold, the oldest first. It changes nothing. */
public record DescribeMentions(Set<MentionId> ids) implements Operation<MentionDetails> {
  @Override
  public void run(Workspace workspace, Consumer<MentionDetails> results) {
    Set<Integer> numbers = workspace.read(reader -> reader.find(ids)).keySet();
    new TreeMap<>(MentionDetails.all(numbers, workspace)).values().forEach(results);
  }
}
