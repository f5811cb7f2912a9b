package ere.testing;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.app.review.LabelledMention;
import ere.app.review.Trial;
import ere.app.store.NoStore;
import ere.domain.match.EntityType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Labelled rows put through a resolver on the heap. */
public final class Trials {
  /** A configuration whose starting values training should improve. */
  public static final ConfigFile TIMID =
      ConfigFile.read(Path.of("src/test/resources/ere/timid-resolver.yaml"));

  private Trials() {}

  public static EntityType timid() {
    return ResolverConfig.read(TIMID, List.of()).types().get(0);
  }

  /** The type must have a shortlist, and the rows an {@code entity_id}. */
  public static Trial of(EntityType type, List<Map<String, String>> rows) {
    Trial trial = new Trial(Resolvers.onHeap(List.of(type), new NoStore()));
    rows.forEach(row -> trial.add(labelled(type, row)));
    return trial;
  }

  public static double bCubedF1(EntityType type, List<Map<String, String>> rows) {
    return of(type, rows)
        .evaluation(
            numbers ->
                numbers.stream()
                    .collect(
                        Collectors.toMap(
                            number -> number, number -> labelled(type, rows.get(number)))))
        .accuracy()
        .bCubed()
        .f1();
  }

  private static LabelledMention labelled(EntityType type, Map<String, String> row) {
    return new LabelledMention(0, row.get("entity_id"), Resolvers.mention(type, row).values());
  }
}
