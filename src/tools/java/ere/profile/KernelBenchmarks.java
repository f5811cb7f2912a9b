package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.index.PagedTables;
import ere.adapter.index.Shortlist;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.app.queue.Message;
import ere.app.queue.Request;
import ere.app.resolve.CandidateSource;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Searches;
import ere.domain.cluster.Candidate;
import ere.domain.compare.Evidence;
import ere.domain.compare.Rarity;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.domain.text.Hashes;
import ere.domain.text.JaroWinkler;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The hot kernels, for {@code make bench}. Each call takes the next of many generated mentions, and
 * pairs are those that the shortlist proposes, since random ones differ at the first glance.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class KernelBenchmarks {
  private static final int PROBES = 4_096;

  private record Probe(
      Values values,
      Profile profile,
      Terms terms,
      Message request,
      Triad triad,
      List<Candidate> candidates) {}

  private static final class Pair {
    Profile incoming;
    byte[] stored;
    byte[] incomingName;
    byte[] storedName;
  }

  /** Mentions in the index. */
  @Param("100000")
  public int stored;

  private final Corpus corpus = Corpus.generated(new Generator(1)::mention);
  private final Matcher matcher = Corpus.TYPE.matcher();
  private final JsonWire wire = new JsonWire(new RdfContent(RdfMapping.bundled()), false);
  private final Instant now = Instant.now();
  private final List<Probe> probes = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private OffHeapTables scratch;
  private Shortlist shortlist;
  private Rarity rarity;
  private int turn;

  @Setup
  public void fill() {
    scratch = PagedTables.mappedIn(Path.of(System.getProperty("java.io.tmpdir")));
    shortlist = new Shortlist(scratch, Corpus.TYPE.shortlist());
    OffHeapTables.LongMap counts = scratch.newMap();
    rarity = term -> (int) counts.get(term);
    List<Integer> entries = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (int mention = 0; mention < stored; mention++) {
      Profile profile = matcher.profile(values(mention));
      if (seen.add(Hashes.of(profile.bytes()))) {
        Terms terms = matcher.terms(profile);
        shortlist.add(entries.size(), profile, terms);
        entries.add(mention);
        Arrays.stream(terms.counted()).forEach(term -> counts.put(term, counts.get(term) + 1));
      }
    }
    for (int mention = stored; mention < stored + PROBES; mention++) {
      addProbe(mention, entries);
    }
  }

  private void addProbe(int mention, List<Integer> entries) {
    Values values = values(mention);
    Profile profile = matcher.profile(values);
    Terms terms = matcher.terms(profile);
    List<Candidate> candidates =
        IntStream.rangeClosed(0, mention % 3)
            .mapToObj(
                i ->
                    new Candidate(
                        Corpus.triad(i).id(), 1 - 1.0 / (mention - i), 1 - 2.0 / (mention - i)))
            .toList();
    probes.add(
        new Probe(
            values,
            profile,
            terms,
            new Message(corpus.request(mention, mention, Hints.NONE)),
            Corpus.triad(mention),
            candidates));
    for (int entry : Searches.in(shortlist, profile, terms).entries()) {
      Values other = values(entries.get(entry));
      Pair pair = new Pair();
      pair.incoming = profile;
      pair.stored = matcher.profile(other).bytes();
      pair.incomingName = name(values);
      pair.storedName = name(other);
      pairs.add(pair);
    }
  }

  private Values values(int mention) {
    return Corpus.TYPE.canonical(corpus.mentions().apply(mention));
  }

  private static byte[] name(Values values) {
    return values.at("legal_name", 0).toLowerCase(Locale.ROOT).getBytes(UTF_8);
  }

  private <T> T next(List<T> inputs) {
    turn = turn + 1 < inputs.size() ? turn + 1 : 0;
    return inputs.get(turn);
  }

  @TearDown
  public void free() {
    scratch.close();
  }

  @Benchmark
  public double jaroWinkler() {
    Pair pair = next(pairs);
    return JaroWinkler.similarity(pair.incomingName, pair.storedName);
  }

  @Benchmark
  public Terms profileAndTerms() {
    return matcher.terms(matcher.profile(next(probes).values()));
  }

  @Benchmark
  public Evidence decodeAndCompare() {
    Pair pair = next(pairs);
    return matcher.compare(pair.incoming, matcher.decode(pair.stored), rarity);
  }

  @Benchmark
  public CandidateSource.Proposal shortlistSearch() {
    Probe probe = next(probes);
    return Searches.in(shortlist, probe.profile(), probe.terms());
  }

  @Benchmark
  public Request requestDecode() {
    return wire.decode(next(probes).request());
  }

  @Benchmark
  public byte[] answerEncode() {
    Probe probe = next(probes);
    return wire.answer(probe.triad().requestId(), probe.triad(), probe.candidates(), now);
  }
}
