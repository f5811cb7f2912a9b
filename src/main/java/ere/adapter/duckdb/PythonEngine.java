package ere.adapter.duckdb;

import ere.domain.match.EntityType;
import java.util.List;
import org.slf4j.LoggerFactory;

/**
 * Recognises the Python engine's database, and takes it over.
 *
 * @param mainType the type of its mentions, which the file does not say
 */
public record PythonEngine(EntityType mainType) implements Importer {
  @Override
  public boolean recognises(List<String> tables) {
    return tables.containsAll(List.of("mentions", "clusters", "similarities"));
  }

  @Override
  public void copy(Sql former, Sql next, String author) {
    LoggerFactory.getLogger(PythonEngine.class)
        .info(
            "Taking over the Python engine's database. The original is kept beside it, as a file that ends in .original");
    new PythonEngineImport(former, next, mainType).run(author);
  }
}
