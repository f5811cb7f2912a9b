package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads mentions through an RDF mapping. Nothing in a document makes it open a file or a URL.
 * Thread-safe.
 */
public final class RdfContent {
  private final RdfMapping mapping;

  public RdfContent(RdfMapping mapping) {
    this.mapping = mapping;
  }

  /**
   * Reads the one entity that a document describes.
   *
   * @param mediaType in lower case, without parameters
   * @throws InvalidInputException if the entity type or the content cannot be used
   */
  public Mention read(Triad triad, String content, String mediaType) {
    TypeMapping type = mapping.type(triad.entityType());
    Syntax syntax = Syntax.of(mediaType);
    Consumer<Triples> document = triples -> syntax.read(content, triples);
    MentionGraph graph = new MentionGraph(type, content.length());
    document.accept(graph);
    Term entity = EntityChoice.among(graph.instances(), type.rdfClass(), document);
    Values values = Extraction.values(graph, entity, type, new ValueTable(content.length()));
    return new Mention(triad, type.name(), values, type.digest());
  }

  /** The fields of the triad's entity type. */
  public List<String> fields(Triad triad) {
    return mapping.fields(triad.entityType());
  }

  /** Lays out values that came by field exactly as those of the same mention in RDF. */
  public Mention arrange(
      Triad triad, Map<String, List<@Nullable String>> given, int contentLength) {
    TypeMapping type = mapping.type(triad.entityType());
    ValueTable table = new ValueTable(contentLength);
    for (FieldGroup group : type.groups()) {
      List<List<@Nullable String>> columns = new ArrayList<>();
      for (String field : group.fields()) {
        columns.add(given.getOrDefault(field, Collections.emptyList()));
      }
      table.addRows(columns);
      table.endGroup(group);
    }
    return new Mention(triad, type.name(), table.build(), type.digest());
  }
}
