package ere.app.match;

import ere.app.resolve.Verdict;
import ere.app.review.Ruling;
import ere.app.review.Rulings;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.RegisterRow;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entries that a person chose or refused for some rows. They hold for every identical row. */
public final class LinkChoices {
  private static final class Choice {
    private @Nullable String chosen;
    private final Set<String> refused = new HashSet<>();
  }

  private final EntityType type;
  private final Map<ByteBuffer, Choice> byRow = new HashMap<>();
  private long followed;
  private long absent;

  /** Of two rulings on one row, the later holds. */
  public LinkChoices(List<Ruling> rulings, EntityType type) {
    this.type = type;
    for (Ruling ruling : rulings) {
      String id =
          RegisterRow.in(ruling.pair().b().toValues())
              .orElseThrow(
                  () ->
                      new InvalidInputException(
                          Ruling.places(List.of(ruling))
                              + " names no entry of a register. Use a sheet that the page of ere link --html saved, with its keys."))
              .id();
      Choice choice =
          byRow.computeIfAbsent(
              Rulings.profile(ruling.pair().a().toValues(), type), first -> new Choice());
      if (ruling.same()) {
        choice.chosen = id;
        choice.refused.remove(id);
      } else {
        choice.chosen = id.equals(choice.chosen) ? null : choice.chosen;
        choice.refused.add(id);
      }
    }
  }

  public boolean isEmpty() {
    return byRow.isEmpty();
  }

  /** A chosen entry is the match, with a score of 1. A refused one is no candidate. */
  public RowLinker.Linked applyTo(RowLinker.Linked row) {
    Answer answer = row.answer();
    Choice choice =
        answer == null || isEmpty() ? null : byRow.get(Rulings.profile(row.question().get(), type));
    if (answer == null || choice == null) {
      return row;
    }
    List<Answer.Candidate> left = new ArrayList<>();
    boolean found = false;
    for (Answer.Candidate next : answer.candidates()) {
      if (next.entity().id().equals(choice.chosen)) {
        left.add(0, new Answer.Candidate(next.entity(), 1, next.reasons()));
        found = true;
      } else if (!choice.refused.contains(next.entity().id())) {
        left.add(next);
      }
    }
    boolean lost = choice.chosen != null && !found;
    absent += lost ? 1 : 0;
    followed += lost ? 0 : 1;
    // A row that was given one entry must not pass to another without a word.
    boolean stands = !lost && answer.match().filter(left::contains).isPresent();
    Verdict verdict = found || stands ? Verdict.MATCH : Verdict.NONE;
    return new RowLinker.Linked(
        row.row(), row.question(), new Answer(verdict, left, answer.warnings()));
  }

  /** How many rows were answered as a person decided. */
  public long followed() {
    return followed;
  }

  /** How many got no match, since their chosen entry is no candidate any more. */
  public long absent() {
    return absent;
  }
}
