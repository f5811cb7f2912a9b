package ere.adapter.report;

import ere.app.match.Answer;
import ere.app.match.Entity;
import ere.domain.text.OneLine;
import java.util.List;

/** Answers and found clusters, for a terminal. The last line has no end. */
public final class MatchText {
  private MatchText() {}

  public static String of(Answer answer) {
    StringBuilder text = new StringBuilder(verdict(answer));
    for (Answer.Candidate candidate : answer.candidates()) {
      Entity entity = candidate.entity();
      text.append("\n\n")
          .append(Figures.probability(candidate.score()))
          .append("  ")
          .append(OneLine.of(label(entity)));
      text.append("\n        id ")
          .append(OneLine.of(entity.id()))
          .append(", size ")
          .append(entity.size());
      reasons(candidate).forEach(reason -> text.append("\n        ").append(reason));
    }
    return text.toString();
  }

  static String verdict(Answer answer) {
    return switch (answer.verdict()) {
      case MATCH ->
          "Match: " + OneLine.of(Figures.shortened(answer.candidates().get(0).entity().name()));
      case TIE -> "No match: several fit about equally.";
      case NONE -> answer.candidates().isEmpty() ? "No match." : "No match. The nearest are:";
    };
  }

  public static String of(List<Entity> found) {
    if (found.isEmpty()) {
      return "No name has these words.";
    }
    return TextTable.of(
            List.of("id", "size", "name"),
            found.stream()
                .map(one -> List.of(one.id(), Figures.count(one.size()), label(one)))
                .toList())
        .stripTrailing();
  }

  static String label(Entity entity) {
    String details = Figures.shortened(entity.details());
    return Figures.shortened(entity.name()) + (details.isEmpty() ? "" : " (" + details + ")");
  }

  static List<String> reasons(Answer.Candidate candidate) {
    return candidate.reasons().stream()
        .map(
            reason ->
                "%s bits  %s: %s"
                    .formatted(
                        Figures.bits(reason.weight()),
                        reason.comparison(),
                        OneLine.of(reason.text())))
        .toList();
  }
}
