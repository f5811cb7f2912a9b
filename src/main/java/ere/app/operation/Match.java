package ere.app.operation;

import ere.app.ParallelList;
import ere.app.match.Answer;
import ere.app.match.Entities;
import ere.app.resolve.Finder;
import ere.app.resolve.Submission;
import ere.app.resolve.Verdict;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private static final int QUESTIONS_A_TURN = 256;

  private static final int CHARACTERS_A_TURN = 16_000;
  private static final int QUESTIONS_A_TASK = 16;
  private static final Triad NOBODY = new Triad("", "", "");

  private static final String UNKNOWN_COUNTRY =
      "A country is not a known code or name, and was left out. Try one such as DE, DEU or Germany.";

  @Override
  public void run(Workspace workspace, Consumer<Answer> results) {
    if (top < 0 || top > MAX_TOP) {
      throw new InvalidInputException("At most %d candidates can be asked for.".formatted(MAX_TOP));
    }
    EntityType asked = EntityType.named(type, workspace.types());
    List<Finder.Ranking> findings = find(questions, asked, workspace);
    Set<Integer> widened = findWithoutUnknownCountries(findings, asked, workspace);
    List<Finder.Place> places =
        findings.stream()
            .flatMap(one -> one.best().stream())
            .map(Finder.ScoredCluster::place)
            .toList();
    Entities entities = workspace.readRows(rows -> new Entities(rows, places, asked, columns));
    for (int i = 0; i < findings.size(); i++) {
      List<String> warnings = widened.contains(i) ? List.of(UNKNOWN_COUNTRY) : List.of();
      results.accept(answer(findings.get(i), entities, warnings));
    }
  }

  /** The answers as a list. */
  public List<Answer> on(Operations store) {
    List<Answer> answers = new ArrayList<>(questions.size());
    store.run(this, answers::add);
    return answers;
  }

  /**
   * A country that we cannot read rules out every entry but those with the same text, such as a
   * former state's code. Where none of those fits, the question is asked again without it.
   *
   * @return the positions of the questions that were asked again
   */
  private Set<Integer> findWithoutUnknownCountries(
      List<Finder.Ranking> findings, EntityType asked, Workspace workspace) {
    Map<Integer, Map<String, List<String>>> again = new LinkedHashMap<>();
    for (int i = 0; i < findings.size(); i++) {
      int position = i;
      if (findings.get(position).verdict() == Verdict.NONE) {
        Questions.withoutUnknownCountries(questions.get(position), asked)
            .ifPresent(rest -> again.put(position, rest));
      }
    }
    Iterator<Finder.Ranking> wider = find(List.copyOf(again.values()), asked, workspace).iterator();
    for (int position : again.keySet()) {
      Finder.Ranking found = wider.next();
      if (found.verdict() != Verdict.NONE || findings.get(position).best().isEmpty()) {
        findings.set(position, found);
      }
    }
    return again.keySet();
  }

  private List<Finder.Ranking> find(
      List<Map<String, List<String>>> questions, EntityType asked, Workspace workspace) {
    List<Finder.Ranking> findings = new ArrayList<>(questions.size());
    List<Submission> next = prepare(questions, 0, asked);
    while (!next.isEmpty()) {
      List<Submission> some = List.copyOf(next);
      next = prepare(questions, findings.size() + some.size(), asked);
      findings.addAll(
          workspace.withResolver(resolver -> new Finder(resolver).find(some, top, explained)));
    }
    return findings;
  }

  /** Starts to normalise one turn's questions, on cores that the turn before leaves idle. */
  private static List<Submission> prepare(
      List<Map<String, List<String>>> questions, int from, EntityType asked) {
    List<Mention> some = new ArrayList<>();
    long characters = 0;
    for (int next = from;
        next < questions.size() && some.size() < QUESTIONS_A_TURN && characters < CHARACTERS_A_TURN;
        next++) {
      Values values = Questions.values(questions.get(next), asked);
      characters += values.characters();
      some.add(new Mention(NOBODY, asked.name(), values, Mention.COLUMNS));
    }
    return ParallelList.ahead(
        some, QUESTIONS_A_TASK, mention -> new Submission(asked, mention, Hints.NONE));
  }

  private Answer answer(Finder.Ranking finding, Entities entities, List<String> warnings) {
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
    return new Answer(verdict, candidates, warnings);
  }
}
