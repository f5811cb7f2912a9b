package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.store.Notice;
import ere.domain.cluster.Candidate;
import ere.domain.mention.MentionId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * What has become of a file's rows since they were placed, for {@link ServedRows}. It changes
 * nothing.
 */
public record FinishRows(int afterDecision) implements Operation<FinishRows.Move> {
  private static final int MOVES_A_TURN = 2_000;

  public record Move(MentionId mention, Candidate placement) {}

  @Override
  public void run(Workspace workspace, Consumer<Move> results) {
    List<Move> moves = new ArrayList<>();
    for (int after = afterDecision; after >= 0; ) {
      int from = after;
      after = workspace.withResolver(resolver -> collect(from, resolver, moves));
    }
    moves.forEach(results);
  }

  /** Returns the decision that it came to, or -1 at the end. */
  private static int collect(int after, Resolver resolver, List<Move> moves) {
    List<Notice> page = resolver.store().notices(after, resolver.decisionCount(), MOVES_A_TURN);
    page.stream()
        .map(Notice::mention)
        .filter(resolver::holds)
        .forEach(
            mention -> moves.add(new Move(resolver.id(mention), resolver.answer(mention).get(0))));
    return page.size() < MOVES_A_TURN ? -1 : page.get(MOVES_A_TURN - 1).decision();
  }
}
