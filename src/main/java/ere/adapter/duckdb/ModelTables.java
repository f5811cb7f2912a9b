package ere.adapter.duckdb;

import ere.app.store.ModelVersion;
import ere.domain.InvalidInputException;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Models as rows, one for each level, so that SQL can show the weights. */
final class ModelTables {
  private ModelTables() {}

  static void write(Sql sql, ModelVersion version) {
    sql.execute(
        "INSERT INTO models VALUES (?, ?, ?, ?, ?)",
        version.number(),
        version.type(),
        version.origin().name(),
        version.firstMention(),
        version.model().prior());
    record At(int factor, int level) {}
    List<Factor> factors = version.model().factors();
    List<At> rows =
        IntStream.range(0, factors.size())
            .boxed()
            .flatMap(
                factor ->
                    IntStream.range(0, factors.get(factor).levels().size())
                        .mapToObj(level -> new At(factor, level)))
            .toList();
    sql.append(
        "model_levels",
        rows,
        (row, at) -> {
          Factor factor = factors.get(at.factor());
          Level level = factor.levels().get(at.level());
          row.append(version.number())
              .append(at.factor())
              .append(factor.name())
              .append(at.level())
              .append(level.label())
              .append(level.m())
              .append(level.u());
        });
  }

  static List<ModelVersion> read(Sql sql) {
    try {
      Map<Integer, Map<String, List<Level>>> levels = new HashMap<>();
      sql.forEach(
          "SELECT model, comparison, label, m, u FROM model_levels ORDER BY model, factor, level",
          row ->
              levels
                  .computeIfAbsent(row.getInt(1), unused -> new LinkedHashMap<>())
                  .computeIfAbsent(row.getString(2), unused -> new ArrayList<>())
                  .add(new Level(row.getString(3), row.getDouble(4), row.getDouble(5))));
      return sql.list(
          "SELECT model, entity_type, origin, first_mention, prior FROM models ORDER BY model",
          row -> {
            List<Factor> factors =
                levels.getOrDefault(row.getInt(1), Map.of()).entrySet().stream()
                    .map(factor -> new Factor(factor.getKey(), factor.getValue()))
                    .toList();
            return new ModelVersion(
                row.getInt(1),
                row.getString(2),
                ModelVersion.Origin.valueOf(row.getString(3)),
                row.getInt(4),
                new Model(row.getDouble(5), factors));
          });
    } catch (InvalidInputException | IllegalArgumentException e) {
      throw new UnusableDatabase("holds a damaged model: " + e.getMessage());
    }
  }
}
