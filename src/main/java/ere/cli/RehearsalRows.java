package ere.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Invented organisations for {@link ClassArchiveWarmup}. The JVM compiles for the branches that it
 * has seen taken, so they vary as real ones do: in script, form, spelling and missing parts.
 */
final class RehearsalRows {
  static final List<String> FIELDS =
      List.of("legal_name", "country_code", "post_code", "post_name", "thoroughfare", "identifier");

  /** A country, a street, and the patterns of names. */
  private static final List<String> STYLES =
      List.of(
          "FRA|12 rue de l'%s|Commune de %s|%s SARL|Association des Amis de Saint-%s|Société %s et Fils|SAS %s",
          "DEU|%sstraße 7a|Stadt %s|%s GmbH & Co. KG|%s Bau GmbH|Universität %s|%s e.V.",
          "GBR|3 %s Road|The %s Trust|%s Services Ltd.|1st %s Scout Group|St Mary's School, %s|%s (UK) Limited",
          "ITA|Via %s, 21|Comune di %s|%s S.r.l.|A.S.D. %s 2000|Associazione \"%s\" ONLUS|%s S.p.A.",
          "POL|ul. %s 4/2|Gmina %s|%s Sp. z o.o.|Szkoła Podstawowa nr 3 w %s|P.H.U. %s|%s S.A.",
          "ESP|Calle %s s/n|Ayuntamiento de %s|%s, S.L.|Fundación %s|%s - Departamento II|%s",
          "BGR|ул. %s 5|Община %s|%s ЕООД|Училище Свети %s|Δήμος %s|%s 大学");

  private static final List<String> SYLLABLES =
      List.of(
          "ba ber ca chi dor el fa gen ha in jo ka lé lin mar mü no or pa qui ro san ta ul ver wi xa zo"
              .split(" ", -1));

  private RehearsalRows() {}

  /** A third of the rows repeat an earlier organisation, some with a difference. */
  static List<Map<String, String>> invent(int count) {
    Random random = new Random(1);
    List<Map<String, String>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      rows.add(
          row > 0 && random.nextInt(3) == 0
              ? variant(rows.get(random.nextInt(row)), random)
              : fresh(random));
    }
    return rows;
  }

  private static Map<String, String> fresh(Random random) {
    String[] style = STYLES.get(random.nextInt(STYLES.size())).split("\\|", -1);
    StringBuilder words = new StringBuilder(word(random));
    while (random.nextBoolean()) {
      words.append(' ').append(word(random));
    }
    Map<String, String> row = new LinkedHashMap<>();
    row.put("legal_name", style[2 + random.nextInt(style.length - 2)].replace("%s", words));
    row.put("country_code", style[0]);
    if (random.nextInt(3) == 0) {
      row.put("post_code", Integer.toString(10_000 + random.nextInt(5_000)));
      row.put("post_name", word(random));
      row.put("thoroughfare", style[1].replace("%s", word(random)));
    }
    if (random.nextInt(6) == 0) {
      row.put("identifier", Integer.toString(100_000_000 + random.nextInt(900_000_000)));
    }
    return row;
  }

  private static Map<String, String> variant(Map<String, String> earlier, Random random) {
    Map<String, String> row = new LinkedHashMap<>(earlier);
    String name = earlier.getOrDefault("legal_name", "");
    int at = random.nextInt(name.length());
    row.put(
        "legal_name",
        switch (random.nextInt(5)) {
          case 0 -> name.toUpperCase(Locale.ROOT);
          case 1 -> name.substring(0, at) + "e" + name.substring(at + 1);
          case 2 -> name + " " + word(random);
          default -> name;
        });
    if (random.nextInt(4) == 0) {
      row.remove(FIELDS.get(2 + random.nextInt(FIELDS.size() - 2)));
    }
    return row;
  }

  private static String word(Random random) {
    StringBuilder word = new StringBuilder();
    for (int left = 2 + random.nextInt(3); left > 0; left--) {
      word.append(SYLLABLES.get(random.nextInt(SYLLABLES.size())));
    }
    word.setCharAt(0, Character.toUpperCase(word.charAt(0)));
    return word.toString();
  }
}
