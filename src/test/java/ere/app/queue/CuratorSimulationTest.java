package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.app.operation.Decide;
import ere.app.operation.Forget;
import ere.app.operation.Merge;
import ere.app.operation.PlaceRows;
import ere.app.operation.Rebuild;
import ere.app.operation.Split;
import ere.app.operation.Undo;
import ere.app.operation.Workspace;
import ere.app.resolve.Loading;
import ere.app.resolve.Resolver;
import ere.app.review.Pair;
import ere.app.review.Ruling;
import ere.app.store.Position;
import ere.app.table.RowResult;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Statement;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import ere.domain.text.Hashes;
import ere.testing.Client;
import ere.testing.Death;
import ere.testing.Resolvers;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A client like ERS, whose curator acts in bulk on what was last read, beside healing, merges,
 * splits, sheets, undos, updates, erasures and rebuilds under changing models, while the process
 * keeps dying and Redis keeps losing its state. After each step every {@link LatestWords latest
 * word} must hold. {@code -Dsimulation.schedules=20000} runs many more.
 */
class CuratorSimulationTest {
  private static final int SCHEDULES = Integer.getInteger("simulation.schedules", 400) / 20;
  private static final EntityType TYPE = Simulation.HEALING_TYPE;
  private static final Wire JSON = new JsonWire(new RdfContent(RdfMapping.bundled()), true);

  private final Map<Enum<?>, Integer> seen = new HashMap<>();
  private int spokenOfLarge;
  private int undosRefused;

  @Test
  void theLatestWordHoldsAndTheClientEndsWithTheStoresClusters() {
    for (int seed = 0; seed < SCHEDULES; seed++) {
      try (Workspace workspace = Databases.open(Databases.inMemory(), List.of(TYPE))) {
        Schedule schedule = new Schedule(seed, workspace);
        try {
          schedule.run();
        } catch (AssertionError | RuntimeException e) {
          throw new AssertionError("seed " + seed + " after " + schedule.steps, e);
        }
        Resolvers.of(workspace)
            .store()
            .replay(
                Position.START,
                Set.of(),
                mention -> {},
                made -> seen.merge(made.reason(), 1, Integer::sum),
                said -> seen.merge(said.kind(), 1, Integer::sum));
      }
    }
    assertThat(seen)
        .containsKeys(Statement.Kind.values())
        .containsKeys(
            Reason.FOLLOWED,
            Reason.UNDONE,
            Reason.REBUILT,
            Reason.UPDATED,
            Reason.RESENT,
            Reason.ERASED);
    assertThat(seen.get(Reason.HEALED)).isGreaterThan(2 * SCHEDULES);
    assertThat(spokenOfLarge).as("words on clusters of more than 32").isGreaterThan(2 * SCHEDULES);
    assertThat(undosRefused).isPositive();
  }

  /** {@code events} counts the steps up to and with it. */
  private record Made(int correction, int wordsBefore, int events, Map<String, MentionId> before) {}

  private final class Schedule {
    private final Random random;
    private final Workspace workspace;
    private final SimulatedQueue queue;
    private final Client client = new Client();
    private final List<Request.Valid> requests = new ArrayList<>();
    private final Map<String, Mention> stored = new LinkedHashMap<>();
    private final LatestWords words = new LatestWords();
    private final List<Made> corrections = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();

    /** For each mention, those that have left a cluster while it stayed there. */
    private final Map<String, Set<String>> leftBy = new HashMap<>();

    private boolean answersLost;
    private Worker worker;

    Schedule(int seed, Workspace workspace) {
      this.random = new Random(Hashes.mix(seed + 1));
      this.workspace = workspace;
      queue = new SimulatedQueue(new Faults(random.nextLong(), 0.02));
    }

    void run() {
      arrive(8, 12);
      arrive(random.nextBoolean() ? 50 : 0, 2);
      for (int round = 0; round < 30; round++) {
        switch (random.nextInt(14)) {
          case 0, 1, 2 -> arrive(4, 12);
          case 3, 4 -> rebuild();
          case 5, 6 -> mergeOrSplit();
          case 7 -> sheet();
          case 8 -> undo();
          case 9 -> erase();
          case 10 -> update();
          case 11 -> assign();
          case 12 -> loseRedis();
          default -> rejectInBulk();
        }
        check();
      }
      catchUp();
      Map<String, MentionId> atClient = new HashMap<>();
      stored.keySet().forEach(name -> atClient.put(name, held(name).get(0).cluster()));
      assertThat(atClient).isEqualTo(clusters());
      List<String> answered = client.answers().stream().map(Response::requestId).toList();
      List<String> asked = requests.stream().map(Request::id).toList();
      assertThat(answered)
          .isEqualTo(answersLost ? asked.stream().filter(answered::contains).toList() : asked);
      assertThat(exported()).isEqualTo(atClient);
      List<Object> live = state();
      workspace.reopen();
      assertThat(state()).as("replayed").isEqualTo(live);
    }

    private void check() {
      assertThat(words.broken(clusters())).isEmpty();
    }

    /** A name or a town alone joins mentions, so with few of each, clusters heal often. */
    private Mention invent(String name, int variety) {
      Values values =
          Values.of(
              Map.of(
                  "country_code", "NLD",
                  "legal_name", "name" + random.nextInt(variety),
                  "post_name", "town" + random.nextInt(variety),
                  "thoroughfare", "street" + random.nextInt(2)));
      return new Mention(Client.triad(name, TYPE.name()), TYPE.name(), values, "simulation");
    }

    private void arrive(int count, int variety) {
      steps.add("arrive");
      for (int i = 0; i < count; i++) {
        String name = "m" + requests.size();
        stored.put(name, invent(name, variety));
        send(name, Hints.NONE);
      }
      drain();
    }

    private void rejectInBulk() {
      catchUp();
      Map<String, MentionId> before = clusters();
      String shown = before.get(any()).toString();
      List<String> members =
          new ArrayList<>(
              stored.keySet().stream()
                  .filter(name -> before.get(name).toString().equals(shown))
                  .toList());
      Collections.shuffle(members, random);
      List<String> rejected = members.subList(0, 1 + random.nextInt(Math.min(4, members.size())));
      List<String> others = members.subList(rejected.size(), members.size());
      List<String> accepted = others.subList(0, Math.min(others.size(), random.nextInt(2)));
      boolean offeredToo = random.nextBoolean();
      steps.add("reject " + rejected + " accept " + accepted);
      Map<String, List<String>> excluded = new HashMap<>();
      for (String name : rejected) {
        excluded.put(
            name,
            offeredToo
                ? held(name).stream().map(near -> near.cluster().toString()).toList()
                : List.of(shown));
        send(name, new Hints(List.of(), excluded.get(name)));
      }
      accepted.forEach(name -> send(name, new Hints(List.of(shown), List.of())));
      drain();
      Map<String, MentionId> after = clusters();
      for (int i = 0; i < rejected.size(); i++) {
        String name = rejected.get(i);
        say(false, List.of(name), members.subList(i, members.size()), 0);
        if (rejected.size() == 1) {
          say(
              false,
              List.of(name),
              stored.keySet().stream()
                  .filter(other -> excluded.get(name).contains(before.get(other).toString()))
                  .toList(),
              0);
        }
        // Those that reject one cluster may find each other.
        leftBy.getOrDefault(name, Set.of()).forEach(other -> words.excuse(name, other, after));
      }
      if (!accepted.isEmpty()) {
        say(true, others, others, 0);
      }
    }

    private void assign() {
      catchUp();
      String name = any();
      // So that no id is taken for a former one of its own cluster.
      send(name, Hints.NONE);
      catchUp();
      Map<String, MentionId> before = clusters();
      MentionId chosen = before.get(random.nextBoolean() ? name : any());
      if (chosen.equals(stored.get(name).triad().id()) && !chosen.equals(before.get(name))) {
        return;
      }
      steps.add("assign " + name + " to " + chosen.toString().substring(0, 4));
      send(name, new Hints(List.of(chosen.toString()), List.of()));
      drain();
      say(false, List.of(name), fellows(name, before), 0);
      before.put(name, chosen);
      assertThat(clusters()).as("no id changes for an assignment").isEqualTo(before);
      say(true, fellows(name, before), fellows(name, before), 0);
    }

    private void mergeOrSplit() {
      String one = any();
      Map<String, MentionId> before = clusters();
      List<String> fellows = fellows(one, before);
      List<String> twins = fellows.stream().filter(other -> areTwins(one, other)).toList();
      int wordsBefore = words.count();
      int correction;
      if (random.nextBoolean() || twins.equals(fellows)) {
        String other = any();
        correction = workspace.call(new Merge(List.of(one, other), "test")).correction();
        steps.add(correction + ": merge " + one + " " + other);
        List<String> both =
            Stream.concat(fellows.stream(), fellows(other, before).stream()).toList();
        say(true, correction == 0 ? List.of() : both, both, correction);
      } else {
        correction = workspace.call(new Split(List.of(one), "test")).correction();
        steps.add(correction + ": split " + one);
        say(
            false,
            twins,
            fellows.stream().filter(other -> !twins.contains(other)).toList(),
            correction);
      }
      made(correction, wordsBefore, before);
    }

    /** The sheet is about values, so it is asked only of mentions whose twins are all with them. */
    private void sheet() {
      Map<String, MentionId> before = clusters();
      String one = any();
      List<String> fellows = fellows(one, before);
      String other = random.nextBoolean() ? any() : fellows.get(random.nextInt(fellows.size()));
      if (areTwins(one, other)
          || Stream.of(one, other)
              .anyMatch(
                  named ->
                      stored.keySet().stream()
                          .anyMatch(
                              twin ->
                                  areTwins(named, twin)
                                      && !before.get(twin).equals(before.get(named))))) {
        return;
      }
      boolean same = random.nextBoolean();
      Pair pair = new Pair(TYPE.name(), side(one), side(other));
      int correction =
          workspace
              .call(new Decide(List.of(new Ruling("sheet", 2, same, pair)), "test"))
              .correction();
      steps.add(correction + ": sheet " + one + (same ? " = " : " / ") + other);
      Map<String, MentionId> after = clusters();
      assertThat(after.get(one).equals(after.get(other))).isEqualTo(same);
      int wordsBefore = words.count();
      say(
          same,
          correction == 0 ? List.of() : fellows(one, after),
          fellows(other, after),
          correction);
      made(correction, wordsBefore, before);
    }

    private Pair.Side side(String name) {
      return Pair.Side.of(stored.get(name).triad().id(), stored.get(name).values());
    }

    private void made(int correction, int wordsBefore, Map<String, MentionId> before) {
      if (correction > 0) {
        corrections.add(new Made(correction, wordsBefore, steps.size(), before));
        check();
        if (random.nextInt(5) == 0) {
          undo(corrections.get(corrections.size() - 1));
        }
      }
    }

    private void undo() {
      if (!corrections.isEmpty()) {
        undo(
            corrections.get(
                random.nextBoolean()
                    ? corrections.size() - 1
                    : random.nextInt(corrections.size())));
      }
    }

    private void undo(Made made) {
      Map<String, MentionId> before = clusters();
      List<String> since = List.copyOf(steps.subList(made.events(), steps.size()));
      steps.add("undo " + made.correction());
      try {
        workspace.call(new Undo(made.correction(), "test"));
      } catch (InvalidInputException refused) {
        assertThat(refused).hasMessageContaining("builds on");
        assertThat(made).isNotEqualTo(corrections.get(corrections.size() - 1));
        assertThat(clusters()).isEqualTo(before);
        undosRefused++;
        return;
      }
      corrections.remove(made);
      boolean undisturbed = Set.of("arrive", "lose Redis", "erase", "rebuild").containsAll(since);
      words.undo(made.correction(), made.wordsBefore(), undisturbed, clusters());
      if (since.isEmpty()) {
        assertThat(clusters()).as("clusters and ids after an undo").isEqualTo(made.before());
      }
    }

    private void erase() {
      if (stored.size() > 4) {
        steps.add("erase");
        String name = any();
        words.erase(name);
        workspace.call(new Forget(Set.of(stored.remove(name).triad().id()), "test"));
      }
    }

    private void update() {
      String name = any();
      steps.add("update " + name);
      stored.put(name, invent(name, 12));
      Loading updating = new Loading(true, false, List.of(), "test");
      assertThat(
              workspace
                  .call(new PlaceRows(TYPE.name(), List.of(stored.get(name)), updating))
                  .rows())
          .allMatch(RowResult::isResolved);
    }

    /** With what the client has not read, which is some of the answers and notifications. */
    private void loseRedis() {
      steps.add("lose Redis");
      if (random.nextBoolean()) {
        drain();
      }
      read(random.nextInt(1 + queue.responses.size() - queue.taken));
      answersLost |= queue.taken < queue.responses.size();
      queue.lose();
      if (random.nextBoolean()) {
        worker = null;
        workspace.reopen();
      }
    }

    private void rebuild() {
      steps.add("rebuild");
      Model model =
          new Model(
              List.of(0.001, 0.02, 0.1, 0.3).get(random.nextInt(4)),
              TYPE.startingModel().factors());
      workspace.withResolver(
          resolver -> resolver.adopt(Map.of(TYPE.name(), model), "test", "a new prior"));
      catchUp();
      Map<String, MentionId> before = clusters();
      long planned = workspace.call(new Rebuild(false, 1, "test")).moved();
      assertThat(clusters()).isEqualTo(before);
      int decisions = Resolvers.of(workspace).decisionCount();
      assertThat(workspace.call(new Rebuild(true, 1, "test")).moved()).isEqualTo(planned);
      assertThat(workspace.call(new Rebuild(true, 1, "test")).moved())
          .as("a second rebuild")
          .isZero();
      Map<String, MentionId> after = clusters();
      int heard = client.responses().size();
      catchUp();
      List<String> moved =
          before.keySet().stream()
              .filter(name -> !before.get(name).equals(after.get(name)))
              .toList();
      assertThat(client.responses().stream().skip(heard).map(told -> told.triad().requestId()))
          .containsExactlyInAnyOrderElementsOf(moved);
      // The others are in a cluster that had to give its id back to a founder who ended up alone.
      assertThat(
              Databases.<Long>query(
                  workspace,
                  sql ->
                      sql.number(
                          "SELECT count(*) FROM decision_log WHERE reason = 'REBUILT' AND decision > ?",
                          decisions)))
          .isEqualTo(planned);
    }

    private void say(boolean together, List<String> some, List<String> others, int correction) {
      words.say(together, some, others, correction);
      spokenOfLarge += !some.isEmpty() && others.size() > 32 ? 1 : 0;
      if (!together) {
        others.forEach(other -> leftBy.computeIfAbsent(other, any -> new HashSet<>()).addAll(some));
        if (correction > 0) {
          some.forEach(one -> leftBy.computeIfAbsent(one, any -> new HashSet<>()).addAll(others));
        }
      }
    }

    private List<String> fellows(String name, Map<String, MentionId> clusters) {
      return stored.keySet().stream()
          .filter(other -> clusters.get(other).equals(clusters.get(name)))
          .toList();
    }

    private boolean areTwins(String one, String other) {
      return stored.get(one).values().equals(stored.get(other).values());
    }

    private String any() {
      return List.copyOf(stored.keySet()).get(random.nextInt(stored.size()));
    }

    private List<Candidate> held(String name) {
      return client.outcomes().get(stored.get(name).triad()).candidates();
    }

    private Map<String, MentionId> clusters() {
      Map<String, MentionId> clusters = new HashMap<>();
      Resolver resolver = Resolvers.of(workspace);
      stored.forEach(
          (name, mention) ->
              clusters.put(
                  name,
                  resolver
                      .answer(resolver.find(mention.triad().id()).orElseThrow())
                      .get(0)
                      .cluster()));
      return clusters;
    }

    private Map<String, MentionId> exported() {
      return workspace.read(
          reader -> {
            Map<String, MentionId> clusters = new HashMap<>();
            reader.mentions("", mention -> clusters.put(mention.requestId(), mention.cluster()));
            assertThat(reader.status().types().get(0).clusters())
                .isEqualTo(Set.copyOf(clusters.values()).size());
            return clusters;
          });
    }

    private List<Object> state() {
      Resolver resolver = Resolvers.of(workspace);
      Placements placements = resolver.placements();
      return List.of(
          placements.statements().all().toList(),
          IntStream.range(0, resolver.mentionCount())
              .filter(resolver::holds)
              .mapToObj(
                  mention ->
                      List.of(
                          resolver.answer(mention),
                          placements.formerFounders(mention),
                          placements.statements().stays(mention)))
              .toList());
    }

    private void send(String name, Hints hints) {
      queue.push(new Message(Integer.toString(requests.size()).getBytes(UTF_8)));
      requests.add(new Request.Valid("r" + requests.size(), null, stored.get(name), hints));
    }

    private void read(int count) {
      for (int left = count; left > 0; left--) {
        client.receive(StrictResponses.read(queue.responses.get(queue.taken++)));
      }
    }

    private void catchUp() {
      do {
        read(queue.responses.size() - queue.taken);
        drain();
      } while (queue.taken < queue.responses.size());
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
