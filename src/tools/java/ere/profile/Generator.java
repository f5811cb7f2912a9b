package ere.profile;

import ere.domain.mention.Values;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Invents mentions of organisations. Each is a pure function of the seed and its number, so a
 * corpus takes no memory, and a short one is the start of a long one.
 *
 * <p>Words, towns and streets follow a Zipf-Mandelbrot law with no last rank, so the vocabulary
 * keeps growing. A repeat copies the entity of an earlier mention, which gives a few very large
 * clusters and a long tail of small ones.
 */
final class Generator {
  /** The field that holds the truth. No mapping sends it to the worker. */
  static final String ENTITY = "entity_id";

  private record Country(
      String code, String nuts, List<String> prefixes, List<String> forms, String street) {
    Country(String code, String nuts, String prefixes, String forms, String street) {
      this(code, nuts, List.of(prefixes.split(",")), List.of(forms.split(",")), street);
    }
  }

  /** The most frequent first. */
  private static final List<Country> COUNTRIES =
      List.of(
          new Country(
              "FRA",
              "FR",
              "Commune de,Association,Communauté de communes de,Centre hospitalier de",
              "SAS,SARL,SA",
              "rue de "),
          new Country(
              "DEU", "DE", "Stadt,Gemeinde,Stadtwerke,Landratsamt", "GmbH,GmbH & Co. KG,AG", "Am "),
          new Country(
              "POL",
              "PL",
              "Gmina,Powiat,Przedsiębiorstwo Usługowe,Szpital Powiatowy w",
              "Sp. z o.o.,S.A.",
              "ul. "),
          new Country(
              "ITA",
              "IT",
              "Comune di,Associazione,Istituto Comprensivo,Azienda Sanitaria di",
              "S.r.l.,S.p.A.",
              "Via "),
          new Country(
              "ESP", "ES", "Ayuntamiento de,Fundación,Construcciones", "S.L.,S.A.", "Calle "),
          new Country("ROU", "RO", "Comuna,Municipiul,Spitalul Județean", "SRL,SA", "Strada "),
          new Country("CZE", "CZ", "Obec,Město,Základní škola", "s.r.o.,a.s.", "náměstí "),
          new Country("BGR", "BG", "Община,Основно училище", "ЕООД,ООД,АД", "ул. "),
          new Country("NLD", "NL", "Gemeente,Stichting", "B.V.,N.V.", "Laan van "),
          new Country("PRT", "PT", "Município de,Agrupamento de Escolas de", "Lda,S.A.", "Rua "),
          new Country("SWE", "SE", "Region,Stiftelsen", "AB", "Stora "),
          new Country("FIN", "FI", "Kiinteistö,Rakennus", "Oy,Oyj", "Vanha "));

  private static final List<String> TRADES =
      List.of(
          "Services,Group,Medical,Consulting,Transport,Energy,Systems,Engineering,International,Pharma,Logistics,Software"
              .split(","));
  private static final List<String> ONSETS =
      List.of("b,c,d,f,g,h,k,l,l,m,m,n,p,r,r,s,s,t,t,v,z,br,ch,gr,pl,st,tr".split(","));
  private static final String VOWELS = "aaaaaaeeeeeeiiiiooooouuuyéö";
  private static final String CODAS = "lnnrrst";
  private static final int CROWD = 32;

  private enum Draw {
    REPEAT,
    ENTITY,
    VARIANT,
    WORD,
    TOWN
  }

  private final long seed;

  Generator(long seed) {
    this.seed = seed;
  }

  Values mention(int number) {
    int founder = founder(number);
    SplittableRandom entity = random(Draw.ENTITY, founder);
    SplittableRandom variant = random(Draw.VARIANT, number);
    Country country = skewed(COUNTRIES, entity);
    long town = Math.floorMod(rank(entity, 30, 0.5), 40_000);
    Values.Builder values =
        Values.builder().put(ENTITY, "e" + founder).put("country_code", country.code());
    values.put("legal_name", name(country, town, entity, variant));
    boolean registered = entity.nextInt(3) == 0;
    long registration = entity.nextLong(100_000_000, 1_000_000_000);
    if (registered && variant.nextInt(4) > 0) {
      values.put("identifier", Long.toString(registration));
    }
    if (variant.nextInt(100) < 85) {
      address(values, country, town, variant.nextInt(12) == 0 ? variant : entity);
    }
    return values.build();
  }

  /** The same name in the same country, at an address of its own. */
  Values branch(int number) {
    Values.Builder values =
        Values.builder().put("legal_name", "Norvalis Logistik GmbH").put("country_code", "DEU");
    address(values, COUNTRIES.get(1), number, random(Draw.ENTITY, number));
    return values.build();
  }

  /** A name of its own, in the same country and behind the same long prefix. */
  Values prefixed(int number) {
    Country france = COUNTRIES.get(0);
    String town = word(france, number);
    Values.Builder values =
        Values.builder()
            .put("country_code", france.code())
            .put(
                "legal_name",
                "Communauté de communes de " + town + "-" + word(france, -1L - number));
    address(values, france, number, random(Draw.ENTITY, number));
    return values.build();
  }

  /** As many names and numbers as a mention keeps. The names are those of unrelated entities. */
  Values manyNames(int number) {
    return crowded(number, random -> name(COUNTRIES.get(1), number, random, random));
  }

  /** The same, but all names of all mentions differ in one word of four. */
  Values lookAlikes(int number) {
    return crowded(
        number,
        random -> "Norvalis Logistik " + word(COUNTRIES.get(1), rank(random, 200, 0.3)) + " GmbH");
  }

  private Values crowded(int number, Function<SplittableRandom, String> name) {
    SplittableRandom random = random(Draw.ENTITY, number);
    Values.Builder values =
        Values.builder()
            .put("country_code", "DEU")
            .putAll(
                "legal_name",
                Stream.generate(() -> name.apply(random)).distinct().limit(CROWD).toList())
            .putAll(
                "identifier",
                random.longs(CROWD, 100_000_000, 1_000_000_000).mapToObj(Long::toString).toList());
    address(values, COUNTRIES.get(1), number, random);
    return values.build();
  }

  /** The first mention of this one's entity. */
  private int founder(int number) {
    int at = number;
    while (at > 0) {
      SplittableRandom random = random(Draw.REPEAT, at);
      double kind = random.nextDouble();
      if (kind >= 0.45) {
        break;
      }
      // The earliest mentions stand for the buyers who publish every day.
      at = kind < 0.15 ? (int) Math.pow(at, random.nextDouble()) - 1 : random.nextInt(at);
    }
    return at;
  }

  private String name(
      Country country, long town, SplittableRandom entity, SplittableRandom variant) {
    String name = word(country, rank(entity, 200, 0.3));
    for (int more = entity.nextInt(3); more > 0; more--) {
      name += " " + word(country, rank(entity, 20, 0.4));
    }
    String form = "";
    if (entity.nextInt(10) < 3) {
      name =
          skewed(country.prefixes(), entity)
              + " "
              + (entity.nextInt(3) == 0 ? town(country, town) : name);
    } else {
      name += entity.nextBoolean() ? " " + skewed(TRADES, entity) : "";
      form = " " + skewed(country.forms(), entity);
    }
    return switch (variant.nextInt(20)) {
      case 0, 1 -> (name + form).toUpperCase(Locale.ROOT);
      case 2 -> name;
      case 3 -> mistyped(name, variant) + form;
      case 4 -> name + form + " - " + word(country, rank(variant, 20, 0.4));
      default -> name + form;
    };
  }

  private void address(Values.Builder values, Country country, long town, SplittableRandom random) {
    int postCode = random(Draw.TOWN, town * 31 + country.code().hashCode()).nextInt(10_000, 99_000);
    values
        .put("nuts_code", country.nuts() + postCode / 100)
        .put("post_code", Integer.toString(postCode))
        .put("post_name", town(country, town))
        .put(
            "thoroughfare",
            country.street() + word(country, rank(random, 50, 0.5)) + " " + random.nextInt(1, 120));
  }

  private String town(Country country, long rank) {
    return word(country, -1 - rank);
  }

  /** Frequent words are short. */
  private String word(Country country, long rank) {
    SplittableRandom random = random(Draw.WORD, rank * 1_000_003 + country.code().hashCode());
    StringBuilder word = new StringBuilder();
    for (int left = (Math.abs(rank) < 2_000 ? 2 : 3) + random.nextInt(2); left > 0; left--) {
      word.append(ONSETS.get(random.nextInt(ONSETS.size())))
          .append(VOWELS.charAt(random.nextInt(VOWELS.length())));
      if (random.nextInt(3) == 0) {
        word.append(CODAS.charAt(random.nextInt(CODAS.length())));
      }
    }
    return StringUtils.capitalize(
        country.code().equals("BGR")
            ? StringUtils.replaceChars(
                word.toString(), "abcdefghiklmnoprstuvyzéö", "абцдефгхиклмнопрстувъзяю")
            : word.toString());
  }

  /** Drops a letter, doubles one or swaps two. */
  private static String mistyped(String name, SplittableRandom random) {
    int at = random.nextInt(1, name.length() - 1);
    String pair = name.substring(at, at + 2);
    List<String> slips =
        List.of(pair.substring(1), pair.charAt(0) + pair, StringUtils.reverse(pair));
    return name.substring(0, at) + slips.get(random.nextInt(slips.size())) + name.substring(at + 2);
  }

  /** About {@code head} ranks are common, and the chance of a rank past r falls as r^-tail. */
  private static long rank(SplittableRandom random, int head, double tail) {
    return (long)
        Math.min(
            1e12 * (1 + random.nextDouble()),
            head * (Math.pow(1 - random.nextDouble(), -1 / tail) - 1));
  }

  /** The k-th comes about 1/k as often as the first. */
  private static <T> T skewed(List<T> choices, SplittableRandom random) {
    return choices.get((int) Math.pow(choices.size() + 1, random.nextDouble()) - 1);
  }

  private SplittableRandom random(Draw draw, long key) {
    return new SplittableRandom(
        new SplittableRandom(seed * 31 + draw.name().hashCode()).nextLong() + key);
  }
}
