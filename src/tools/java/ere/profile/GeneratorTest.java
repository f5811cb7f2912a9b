package ere.profile;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.app.queue.Message;
import ere.app.queue.Request;
import ere.domain.mention.Hints;
import ere.domain.mention.Values;
import ere.testing.SharedData;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  private static final int COUNT = 20_000;
  private static final List<Values> MENTIONS = first(COUNT, new Generator(1)::mention);

  @Test
  void theSeedAloneDecides() {
    assertThat(new Generator(1).mention(COUNT - 1)).isEqualTo(MENTIONS.get(COUNT - 1));
    assertThat(first(100, new Generator(1)::mention)).isEqualTo(MENTIONS.subList(0, 100));
    assertThat(first(100, new Generator(2)::mention))
        .doesNotContainAnyElementsOf(MENTIONS.subList(0, 100));
  }

  @Test
  void countriesAreSkewedAndPrefixesShared() {
    List<Long> countries = counts(MENTIONS.stream().map(values -> values.at("country_code", 0)));
    assertThat(countries).hasSize(12);
    assertThat(countries.get(0)).isGreaterThan(5 * countries.get(11));
    assertThat(
            MENTIONS.stream()
                .map(GeneratorTest::name)
                .distinct()
                .filter(name -> name.startsWith("Commune de ")))
        .hasSizeGreaterThan(200);
  }

  @Test
  void aFewBuyersRepeatOftenAndSomeRepeatsAreMistyped() {
    List<Long> sizes = counts(MENTIONS.stream().map(values -> values.at(Generator.ENTITY, 0)));
    assertThat(sizes).hasSizeBetween(COUNT / 2, COUNT * 6 / 10);
    assertThat(sizes.get(0)).isGreaterThan(100);
    assertThat(sizes.get(sizes.size() / 2)).isOne();
    LevenshteinDistance distance = new LevenshteinDistance(1);
    assertThat(
            MENTIONS.stream()
                .filter(
                    values -> {
                      Values founder =
                          MENTIONS.get(
                              Integer.parseInt(values.at(Generator.ENTITY, 0).substring(1)));
                      return distance.apply(name(values), name(founder)) == 1;
                    }))
        .hasSizeBetween(COUNT / 200, COUNT / 20);
    assertThat(MENTIONS.stream().filter(values -> values.fields().contains("thoroughfare")))
        .hasSizeBetween(COUNT * 8 / 10, COUNT * 9 / 10);
  }

  @Test
  void newWordsKeepComingAtFourMillion() {
    Set<String> early = words(MENTIONS).collect(Collectors.toSet());
    assertThat(early.size())
        .isGreaterThan(
            3 * words(MENTIONS.subList(0, COUNT / 5)).collect(Collectors.toSet()).size());
    List<String> late =
        words(first(2_000, number -> new Generator(1).mention(4_000_000 + number))).toList();
    assertThat(late.stream().filter(word -> !early.contains(word)))
        .hasSizeBetween(late.size() / 10, late.size() / 2);
  }

  @Test
  void theAwkwardShapesDifferWhereTheySay() {
    Generator generator = new Generator(1);
    assertThat(first(2_000, generator::branch))
        .doesNotHaveDuplicates()
        .extracting(GeneratorTest::name)
        .containsOnly(name(generator.branch(0)));
    assertThat(first(2_000, generator::prefixed))
        .extracting(GeneratorTest::name)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.startsWith("Communauté de communes de "));

    JsonWire wire = new JsonWire(new RdfContent(RdfMapping.bundled()), false);
    Corpus plain = Corpus.generated(generator::mention);
    byte[] padded = plain.withPadding().request(0, 7, Hints.NONE);
    assertThat(padded).hasSizeBetween(20_000, 23_000);
    assertThat(((Request.Valid) wire.decode(new Message(padded))).mention())
        .isEqualTo(
            ((Request.Valid) wire.decode(new Message(plain.request(0, 7, Hints.NONE)))).mention());
  }

  @Test
  void crowdedMentionsHaveAsManyNamesAndNumbersAsAreKept() {
    Generator generator = new Generator(1);
    for (Values values : List.of(generator.manyNames(3), generator.lookAlikes(3))) {
      assertThat(values.present("legal_name")).hasSize(32);
      assertThat(values.present("identifier")).hasSize(32);
    }
    Corpus alike = Corpus.generated(generator::lookAlikes);
    int length = alike.documents().apply(3).length();
    assertThat(Corpus.generated(generator::mention).asLongAs(alike).documents().apply(3))
        .hasSizeBetween(length, length + 60);
  }

  @Test
  void realOrganisationsTakeTheCorpussNamesInBothSyntaxes() {
    JsonWire wire = new JsonWire(new RdfContent(RdfMapping.bundled()), false);
    Path folder = SharedData.path("data/ted-rdf");
    Corpus names =
        Corpus.generated(number -> Values.of(Map.of("legal_name", "\"A\" & <$" + number + ">")));
    for (Corpus corpus :
        List.of(Notices.asTurtle(folder, names, 1), Notices.asRdfXml(folder, names, 1))) {
      for (int mention = 0; mention < 300; mention++) {
        Request request = wire.decode(new Message(corpus.request(0, mention, Hints.NONE)));
        assertThat(((Request.Valid) request).mention().values().present("legal_name"))
            .contains(name(names.mentions().apply(mention)));
      }
    }
  }

  private static List<Values> first(int count, IntFunction<Values> mentions) {
    return IntStream.range(0, count).mapToObj(mentions).toList();
  }

  private static String name(Values values) {
    return values.at("legal_name", 0);
  }

  private static Stream<String> words(List<Values> mentions) {
    return mentions.stream()
        .flatMap(values -> Stream.of(name(values).toLowerCase(Locale.ROOT).split(" ")));
  }

  /** The largest first. */
  private static List<Long> counts(Stream<String> keys) {
    return keys.collect(groupingBy(key -> key, counting())).values().stream()
        .sorted(Comparator.reverseOrder())
        .toList();
  }
}
