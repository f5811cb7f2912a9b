package ere.app.operation;

import ere.app.match.Answer;
import ere.app.match.Entities;
import ere.app.resolve.Finder;
import ere.app.resolve.Submission;
import ere.app.resolve.Verdict;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.domain.text.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Who each question is, among the entities of a store: an answer for each, in their order. It
 * stores nothing, and changes no count and no later answer.
 *
 * @param type null for the first that is configured
 * @param questions each the values of some of the type's fields
 * @param top the most candidates in an answer; with 0 it has only a match
 * @param columns the values to give of each candidate, or null for all; with none, which is
 *     quickest, a candidate is described by its first member
 * @param explained whether candidates come with their reasons
 */
public record Match(
    @Nullable String type,
    List<Map<String, List<String>>> questions,
    int top,
    @Nullable List<String> columns,
    boolean explained)
    implements Operation<Answer> {
  public static final int MAX_TOP = 100;

  /** The turn is given up after so little, so that no flood of questions holds the queue up. */
  private static final int QUESTIONS_A_TURN = 64;

  private static final int CHARACTERS_A_TURN = 16_000;

  @Override
  public void run(Workspace workspace, Consumer<Answer> results) {
    if (top < 0 || top > MAX_TOP) {
      throw new InvalidInputException("At most %d candidates can be asked for.".formatted(MAX_TOP));
    }
    EntityType asked = EntityType.named(type, workspace.types());
    List<Finder.Ranking> findings = find(asked, workspace);
    List<Finder.Place> places =
        findings.stream()
            .flatMap(one -> one.best().stream())
            .map(Finder.ScoredCluster::place)
            .toList();
    Entities entities = workspace.readRows(rows -> new Entities(rows, places, asked, columns));
    findings.forEach(finding -> results.accept(answer(finding, entities)));
  }

  /** The answers as a list. */
  public List<Answer> on(Operations store) {
    List<Answer> answers = new ArrayList<>(questions.size());
    store.run(this, answers::add);
    return answers;
  }

  private List<Finder.Ranking> find(EntityType asked, Workspace workspace) {
    List<Finder.Ranking> findings = new ArrayList<>(questions.size());
    Triad nobody = new Triad("", "", "");
    while (findings.size() < questions.size()) {
      List<Submission> some = new ArrayList<>();
      long characters = 0;
      for (int next = findings.size();
          next < questions.size()
              && some.size() < QUESTIONS_A_TURN
              && characters < CHARACTERS_A_TURN;
          next++) {
        Values values = values(questions.get(next), asked);
        characters += values.characters();
        some.add(
            new Submission(
                asked, new Mention(nobody, asked.name(), values, Mention.COLUMNS), Hints.NONE));
      }
      findings.addAll(
          workspace.withResolver(resolver -> new Finder(resolver).find(some, top, explained)));
    }
    return findings;
  }

  private static Values values(Map<String, List<String>> question, EntityType type) {
    Values.Builder values = Values.builder();
    question.forEach(
        (field, texts) -> {
          if (!type.fields().contains(field)) {
            throw new InvalidInputException(
                "%s is not a field of %s%s"
                    .formatted(field, type.name(), Suggestions.among(field, type.fields())));
          }
          boolean country = type.codes().get(field) == Code.COUNTRY;
          values.putAll(field, country ? texts.stream().map(Countries::stored).toList() : texts);
        });
    return values.build();
  }

  private Answer answer(Finder.Ranking finding, Entities entities) {
    Verdict verdict = finding.verdict();
    List<Answer.Candidate> candidates = new ArrayList<>(finding.best().size());
    for (Finder.ScoredCluster found : finding.best()) {
      entities
          .at(found.place())
          .ifPresent(
              entity ->
                  candidates.add(new Answer.Candidate(entity, found.score(), found.reasons())));
      // The best was erased a moment ago, and no runner-up may pass for it.
      verdict = candidates.isEmpty() ? Verdict.NONE : verdict;
    }
    return new Answer(verdict, candidates);
  }
}
