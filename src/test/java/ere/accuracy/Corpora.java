package ere.accuracy;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Databases;
import ere.app.operation.Workspace;
import ere.app.review.Accuracy;
import ere.app.store.Changes;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.text.PlainText;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The evaluation data, and the default model's clusters of it. */
public final class Corpora {
  public static final EntityType ORGANISATION = ResolverConfig.bundled().types().get(0);

  /** Lists of typed names, labelled by legal entity. */
  public static final List<String> LEGAL_ENTITIES =
      List.of(
          "germany-vat",
          "germany-web-id",
          "italy-tenderers",
          "nhs-suppliers",
          "ror-names",
          "ted-notices",
          "boamp-buyers",
          "base-portugal",
          "brazil-expenses",
          "spain-suppliers");

  /** Each has one row for each body, so that every join in it is wrong. */
  public static final List<String> REGISTERS =
      List.of("register-netherlands", "register-italy", "register-croatia", "register-us");

  /** They label sites and company groups, and nothing is fitted to them. */
  public static final List<String> SITES_AND_GROUPS =
      List.of("chicago-sites", "patstat-applicants", "fodors-zagat");

  private static final List<String> NAMES =
      List.of(
          "eu-funds", "france-associations", "italy-5x1000", "procurement", "ror", "uk-charities");

  private Corpora() {}

  public static List<Map<String, String>> rows(String set) {
    return SharedData.rows("data/" + set + (REGISTERS.contains(set) ? ".csv.gz" : ".csv"));
  }

  /** The 423,743 real names, shuffled. */
  public static List<Map<String, String>> names() {
    List<Map<String, String>> rows = new ArrayList<>();
    NAMES.forEach(set -> rows.addAll(SharedData.rows("data/names-" + set + ".csv.gz")));
    Collections.shuffle(rows, new Random(1));
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).put("mention_id", "n" + i);
    }
    return rows;
  }

  /** The cluster of each row, resolved in order with the source that the type asks for. */
  public static List<MentionId> clusters(EntityType type, List<Map<String, String>> rows) {
    if (type.shortlist() != null) {
      return Resolvers.clusters(Resolvers.onHeap(List.of(type), new Forgetful()), type, rows);
    }
    try (Workspace workspace =
        Databases.open(DatabaseSettings.of(null, "2GB", 0, null), List.of(type))) {
      return Resolvers.clusters(Resolvers.of(workspace), type, rows);
    }
  }

  public static Accuracy accuracy(EntityType type, List<Map<String, String>> rows) {
    return accuracy(rows, clusters(type, rows));
  }

  public static Accuracy exactNameAccuracy(List<Map<String, String>> rows) {
    return accuracy(rows, rows.stream().map(Corpora::exactName).toList());
  }

  public static Accuracy accuracy(List<Map<String, String>> rows, List<?> clusters) {
    return Accuracy.of(numbered(column(rows, "entity_id")), numbered(clusters));
  }

  private static long[] numbered(List<?> groups) {
    Map<Object, Integer> numbers = new HashMap<>();
    return groups.stream()
        .mapToLong(group -> numbers.computeIfAbsent(group, unused -> numbers.size()))
        .toArray();
  }

  public static List<String> column(List<Map<String, String>> rows, String name) {
    return rows.stream().map(row -> row.get(name)).toList();
  }

  /** Country and normalised name, which is what exact-name matching joins on. */
  public static String exactName(Map<String, String> row) {
    return row.get("country_code") + " " + PlainText.normalise(row.get("legal_name"));
  }

  /** Keeps the heap small, where nothing is read back. */
  public static final class Forgetful extends MemoryStore {
    @Override
    public void commit(Changes changes) {}
  }
}
