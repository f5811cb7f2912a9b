package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.wire.JsonWire;
import ere.app.operation.Forget;
import ere.app.operation.Merge;
import ere.app.operation.Rebuild;
import ere.app.operation.Split;
import ere.app.operation.Undo;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision.Reason;
import ere.domain.encoding.Hashes;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.model.Model;
import ere.testing.Client;
import ere.testing.Death;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A client like ERS, whose curator acts in bulk on what was last read, beside healing, corrections,
 * erasures and rebuilds under changing models, while the queue and the process keep failing. {@code
 * -Dsimulation.schedules=20000} runs many more.
 */
class CuratorSimulationTest {
  private static final int SCHEDULES = Integer.getInteger("simulation.schedules", 400) / 20;
  private static final EntityType TYPE = Simulation.HEALING_TYPE;
  private static final Wire JSON = new JsonWire(new RdfContent(RdfMapping.bundled()), true);

  private final Map<Reason, Integer> seen = new EnumMap<>(Reason.class);

  @Test
  void theClientEndsWithTheStoresClustersAndNoCuratorsWordIsUndone() {
    for (int seed = 0; seed < SCHEDULES; seed++) {
      try (Workspace workspace = Databases.open(Databases.inMemory(), List.of(TYPE))) {
        new Schedule(seed, workspace).run();
        workspace
            .resolver()
            .store()
            .replay(
                0, 0, Set.of(), mention -> {}, made -> seen.merge(made.reason(), 1, Integer::sum));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
    assertThat(seen)
        .containsKeys(
            Reason.HEALED,
            Reason.FOLLOWED,
            Reason.MERGED,
            Reason.SPLIT,
            Reason.UNDONE,
            Reason.REBUILT,
            Reason.ERASED);
  }

  /** That two mentions are, or are not, to share a cluster. */
  private record Word(Triad one, Triad other, boolean together, int correction) {
    boolean holdsIn(Map<Triad, MentionId> clusters) {
      return clusters.containsKey(one)
          && clusters.containsKey(other)
          && clusters.get(one).equals(clusters.get(other)) == together;
    }
  }

  private static final class Schedule {
    private final Random random;
    private final Workspace workspace;
    private final SimulatedQueue queue;
    private final Client client = new Client();
    private final List<Request.Valid> requests = new ArrayList<>();
    private final List<Mention> stored = new ArrayList<>();
    private final List<Word> words = new ArrayList<>();
    private final Deque<Integer> corrections = new ArrayDeque<>();
    private Worker worker;

    Schedule(int seed, Workspace workspace) {
      this.random = new Random(Hashes.mix(seed + 1));
      this.workspace = workspace;
      queue = new SimulatedQueue(new Faults(random.nextLong(), 0.02));
    }

    void run() {
      arrive(8);
      for (int round = 0; round < 24; round++) {
        switch (random.nextInt(10)) {
          case 0, 1 -> automatically(() -> arrive(3));
          case 2 -> automatically(this::rebuild);
          case 3 -> correct();
          case 4 -> undoOrErase();
          case 5 -> assign();
          case 6 -> correct();
          default -> rejectInBulk();
        }
        Map<Triad, MentionId> now = clusters();
        words.removeIf(word -> !word.holdsIn(now));
      }
      drain();
      read();
      Map<Triad, MentionId> atClient = new HashMap<>();
      stored.forEach(mention -> atClient.put(mention.triad(), held(mention).get(0).cluster()));
      assertThat(atClient).isEqualTo(clusters());
      assertThat(client.answers())
          .extracting(Response::requestId)
          .isEqualTo(requests.stream().map(Request::id).toList());
      assertThat(exported()).isEqualTo(atClient);
      List<Object> live = state();
      workspace.reopen();
      assertThat(state()).as("replayed").isEqualTo(live);
    }

    private void automatically(Runnable change) {
      change.run();
      Map<Triad, MentionId> now = clusters();
      assertThat(words).allMatch(word -> word.holdsIn(now));
    }

    /** The client reads the answers to these, and so far, but not what later ones bring about. */
    private void arrive(int count) {
      for (int i = 0; i < count; i++) {
        stored.add(Simulation.mention("m" + requests.size(), random));
        send(stored.get(stored.size() - 1), Hints.NONE);
      }
      drain();
      read();
    }

    private void rejectInBulk() {
      read();
      MentionId shown = held(any()).get(0).cluster();
      List<Mention> members =
          new ArrayList<>(
              stored.stream().filter(one -> held(one).get(0).cluster().equals(shown)).toList());
      Map<Triad, MentionId> before = clusters();
      Collections.shuffle(members, random);
      List<Mention> rejected = members.subList(0, 1 + random.nextInt(Math.min(4, members.size())));
      List<Mention> others = members.subList(rejected.size(), members.size());
      List<Mention> accepted = others.subList(0, Math.min(others.size(), random.nextInt(3)));
      rejected.forEach(
          one ->
              send(
                  one,
                  new Hints(
                      List.of(),
                      held(one).stream().map(near -> near.cluster().toString()).toList())));
      accepted.forEach(one -> send(one, new Hints(List.of(shown.toString()), List.of())));
      drain();
      Map<Triad, MentionId> after = clusters();
      if (members.stream().map(one -> before.get(one.triad())).distinct().count() == 1) {
        assertThat(others.stream().map(one -> after.get(one.triad())).distinct())
            .hasSizeLessThan(2);
        for (Mention one : rejected) {
          others.forEach(
              other ->
                  words.add(requireHeld(new Word(one.triad(), other.triad(), false, 0), after)));
        }
      }
    }

    private void assign() {
      drain();
      read();
      Mention mention = any();
      List<Candidate> offered = held(mention);
      MentionId chosen = offered.get(random.nextInt(offered.size())).cluster();
      Map<Triad, MentionId> before = clusters();
      send(mention, new Hints(List.of(chosen.toString()), List.of()));
      drain();
      Map<Triad, MentionId> after = clusters();
      before.remove(mention.triad());
      if (before.containsValue(chosen) && !chosen.equals(mention.triad().id())) {
        assertThat(after)
            .as("no id changes for an assignment")
            .containsAllEntriesOf(before)
            .containsEntry(mention.triad(), chosen);
      }
    }

    private void correct() {
      Mention one = any();
      Mention other = any();
      boolean merging = !clusters().get(one.triad()).equals(clusters().get(other.triad()));
      if (!merging && one.values().equals(other.values())) {
        return;
      }
      List<String> rows =
          Stream.of(one, other).map(mention -> mention.triad().requestId()).toList();
      int number =
          workspace
              .call(merging ? new Merge(rows, "test") : new Split(rows.subList(0, 1), "test"))
              .correction();
      corrections.push(number);
      words.add(requireHeld(new Word(one.triad(), other.triad(), merging, number), clusters()));
      if (random.nextInt(4) == 0) {
        undo();
        assertThat(new Word(one.triad(), other.triad(), merging, 0).holdsIn(clusters()))
            .as("undone")
            .isFalse();
      }
    }

    private void undo() {
      int number = corrections.pop();
      workspace.call(new Undo(number, "test"));
      words.removeIf(word -> word.correction() == number);
    }

    private void undoOrErase() {
      if (!corrections.isEmpty() && random.nextBoolean()) {
        undo();
      } else if (stored.size() > 4) {
        Mention erased = stored.remove(random.nextInt(stored.size()));
        words.removeIf(
            word -> word.one().equals(erased.triad()) || word.other().equals(erased.triad()));
        automatically(() -> workspace.call(new Forget(Set.of(erased.triad().id()), "test")));
      }
    }

    private void rebuild() {
      Model model =
          new Model(
              List.of(0.001, 0.02, 0.1, 0.3).get(random.nextInt(4)),
              TYPE.startingModel().factors());
      workspace.withResolver(
          resolver -> resolver.adopt(Map.of(TYPE.name(), model), "test", "a new prior"));
      drain();
      read();
      Map<Triad, MentionId> before = clusters();
      long planned = workspace.call(new Rebuild(false, 1, "test")).moved();
      assertThat(clusters()).isEqualTo(before);
      assertThat(workspace.call(new Rebuild(true, 1, "test")).moved()).isEqualTo(planned);
      assertThat(workspace.call(new Rebuild(true, 1, "test")).moved())
          .as("a second rebuild")
          .isZero();
      Map<Triad, MentionId> after = clusters();
      int heard = client.responses().size();
      drain();
      read();
      Set<Triad> moved =
          before.keySet().stream()
              .filter(triad -> !before.get(triad).equals(after.get(triad)))
              .collect(Collectors.toSet());
      assertThat(client.responses().stream().skip(heard).map(Response::triad))
          .containsExactlyInAnyOrderElementsOf(moved);
      assertThat(moved).hasSize((int) planned);
    }

    private static Word requireHeld(Word word, Map<Triad, MentionId> clusters) {
      assertThat(word).matches(said -> said.holdsIn(clusters));
      return word;
    }

    private Mention any() {
      return stored.get(random.nextInt(stored.size()));
    }

    private List<Candidate> held(Mention mention) {
      return client.outcomes().get(mention.triad()).candidates();
    }

    private Map<Triad, MentionId> clusters() {
      return workspace.withResolver(
          resolver ->
              stored.stream()
                  .map(Mention::triad)
                  .collect(
                      Collectors.toMap(
                          triad -> triad,
                          triad ->
                              resolver
                                  .answer(resolver.find(triad.id()).orElseThrow())
                                  .get(0)
                                  .cluster())));
    }

    private Map<Triad, MentionId> exported() {
      return workspace.read(
          reader -> {
            Map<Triad, MentionId> clusters = new HashMap<>();
            reader.mentions(
                "",
                mention ->
                    clusters.put(
                        Client.triad(mention.requestId(), TYPE.name()), mention.cluster()));
            assertThat(reader.status().types().get(0).clusters())
                .isEqualTo(Set.copyOf(clusters.values()).size());
            return clusters;
          });
    }

    private List<Object> state() {
      Resolver resolver = workspace.resolver();
      return List.of(
          resolver.placements().bonds().all().toList(),
          IntStream.range(0, resolver.mentionCount())
              .filter(resolver::holds)
              .mapToObj(
                  mention ->
                      List.of(
                          resolver.answer(mention), resolver.placements().formerFounders(mention)))
              .toList());
    }

    private void send(Mention mention, Hints hints) {
      queue.push(new Message(Integer.toString(requests.size()).getBytes(UTF_8)));
      requests.add(new Request.Valid("r" + requests.size(), null, mention, hints));
    }

    private void read() {
      queue.responses.stream()
          .skip(client.responses().size())
          .map(StrictResponses::read)
          .toList()
          .forEach(client::receive);
    }

    private void drain() {
      for (int turn = 0; ; turn++) {
        assertThat(turn).isLessThan(5_000);
        try {
          worker =
              worker == null
                  ? Simulation.workerOn(
                      queue, workspace, JSON, requests, 1 + random.nextInt(8), List.of())
                  : worker;
          if (!worker.step()) {
            return;
          }
        } catch (Death killed) {
          worker = null;
          workspace.reopen();
        }
      }
    }
  }
}
