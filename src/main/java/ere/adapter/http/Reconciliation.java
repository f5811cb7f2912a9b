package ere.adapter.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import ere.adapter.file.RegisterInput;
import ere.adapter.file.columns.Fields;
import ere.adapter.http.QueryBatch.Query;
import ere.adapter.report.EntityPreview;
import ere.adapter.report.ServicePage;
import ere.adapter.report.ServicePage.Box;
import ere.app.match.Answer;
import ere.app.match.Entity;
import ere.app.operation.DescribeType;
import ere.app.operation.FindEntities;
import ere.app.operation.Match;
import ere.app.operation.Operations;
import ere.app.operation.Search;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.text.PlainText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The answers of the Reconciliation API, whatever carries them. Any thread may ask. */
final class Reconciliation {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final int SUGGESTIONS = 10;
  private static final int MAX_CURSOR = 990;
  private static final int CANDIDATES_ON_PAGE = 5;

  /** What the page asks for besides the name, where the type has such a field. */
  private static final List<String> HINTS = List.of("Town", "Country");

  private final String name;
  private final Operations store;
  private final EntityType usual;
  private final List<EntityType> types;
  private final DataExtension extension;

  /**
   * @param usual the type of a query that names none
   */
  Reconciliation(String name, Operations store, EntityType usual, List<EntityType> types) {
    this.name = name;
    this.store = store;
    this.usual = usual;
    this.types = Stream.concat(Stream.of(usual), types.stream()).distinct().toList();
    this.extension = new DataExtension(store, this.types);
  }

  /**
   * @param base the service's address as the caller knows it, without a slash at its end
   */
  JsonNode manifest(String base) {
    ObjectNode manifest = JSON.objectNode().put("name", "ere: " + name);
    manifest.putArray("versions").add("0.2");
    // They end up in the clients' projects, so they hold no address, which may hold the token.
    manifest.put("identifierSpace", "urn:ere:entity:" + PlainText.normalise(name));
    manifest.put("schemaSpace", "urn:ere:field");
    ArrayNode defaults = manifest.putArray("defaultTypes");
    types.forEach(type -> defaults.add(named(type.name())));
    manifest.putObject("view").put("url", base + "/preview?id={{id}}");
    manifest
        .putObject("preview")
        .put("url", base + "/preview?id={{id}}")
        .put("width", 420)
        .put("height", 200);
    ObjectNode suggest = manifest.putObject("suggest");
    for (String what : List.of("entity", "property", "type")) {
      suggest.putObject(what).put("service_url", base).put("service_path", "/suggest/" + what);
    }
    manifest
        .putObject("extend")
        .putObject("propose_properties")
        .put("service_url", base)
        .put("service_path", "/properties");
    return manifest;
  }

  JsonNode reconcile(JsonNode batch) {
    List<Query> queries = QueryBatch.read(batch, usual, types);
    ObjectNode results = JSON.objectNode();
    queries.forEach(query -> results.putObject(query.key()).putArray("result"));
    for (EntityType type : types) {
      List<Query> ofType = queries.stream().filter(query -> type.equals(query.type())).toList();
      if (!ofType.isEmpty()) {
        int top = ofType.stream().mapToInt(Query::limit).max().orElseThrow();
        Match match =
            new Match(
                type.name(), ofType.stream().map(Query::fields).toList(), top, List.of(), true);
        Iterator<Query> asked = ofType.iterator();
        store.run(
            match,
            answer -> {
              Query query = asked.next();
              // As text at once: the tree of a full batch would be several times as large.
              results.putRawValue(
                  query.key(), new RawValue(result(answer, query.limit()).toString()));
            });
      }
    }
    return results;
  }

  private static JsonNode result(Answer answer, int limit) {
    ObjectNode reply = JSON.objectNode();
    ArrayNode result = reply.putArray("result");
    for (Answer.Candidate candidate : answer.candidates().stream().limit(limit).toList()) {
      ObjectNode shown = shown(candidate.entity(), "type");
      shown.put("score", Math.floor(candidate.score() * 10_000) / 100);
      shown.put("match", result.isEmpty() && answer.match().isPresent());
      ArrayNode features = shown.putArray("features");
      candidate.reasons().stream()
          .collect(
              Collectors.groupingBy(
                  Reason::comparison, LinkedHashMap::new, Collectors.summingDouble(Reason::weight)))
          .forEach(
              (id, bits) ->
                  features.addObject().put("id", id).put("value", Math.round(bits * 100) / 100.0));
      result.add(shown);
    }
    answer.warnings().forEach(warning -> reply.withArrayProperty("warnings").add(warning));
    return reply;
  }

  JsonNode extend(JsonNode query) {
    return extension.extend(query);
  }

  JsonNode proposeProperties(String typeName, int limit) {
    return extension.propose(typeOrUsual(typeName), limit);
  }

  private EntityType typeOrUsual(String typeName) {
    return types.stream()
        .filter(one -> one.name().equalsIgnoreCase(typeName))
        .findFirst()
        .orElse(usual);
  }

  JsonNode suggestEntities(String prefix, String typeName, int cursor) {
    EntityType type = typeOrUsual(typeName);
    List<Entity> found = new ArrayList<>();
    if (cursor <= MAX_CURSOR) {
      store.run(new Search(type.name(), prefix, cursor + SUGGESTIONS), found::add);
    }
    return result(found.stream().skip(cursor).map(entity -> shown(entity, "notable")));
  }

  JsonNode suggestProperties(String prefix, int cursor) {
    List<String> fields = types.stream().flatMap(type -> type.fields().stream()).toList();
    return suggest(
        Stream.concat(Fields.meantBy(prefix, fields).stream(), holding(prefix, fields)), cursor);
  }

  JsonNode suggestTypes(String prefix, int cursor) {
    return suggest(holding(prefix, types.stream().map(EntityType::name).toList()), cursor);
  }

  private static Stream<String> holding(String prefix, List<String> ids) {
    String wanted = PlainText.normalise(prefix);
    return ids.stream().filter(id -> PlainText.normalise(id).contains(wanted));
  }

  private static JsonNode suggest(Stream<String> ids, int cursor) {
    return result(ids.distinct().skip(cursor).map(Reconciliation::named));
  }

  /** A page of HTML. */
  Optional<String> preview(String id) {
    List<Entity> found = new ArrayList<>(1);
    store.run(new FindEntities(List.of(id), null), one -> found.add(one.entity()));
    return found.stream().findFirst().map(EntityPreview::of);
  }

  /**
   * The HTML for a person at the service's address.
   *
   * @param typed gives each parameter of the page's form, or the empty string
   */
  String page(String base, UnaryOperator<String> typed) {
    EntityType type = typeOrUsual(typed.apply("type"));
    List<Box> boxes = new ArrayList<>(List.of(new Box("name", "Name", typed.apply("name"))));
    Map<String, List<String>> question = RegisterInput.named(typed.apply("name"), type);
    for (String label : HINTS) {
      Fields.meantBy(label, type.fields())
          .ifPresent(
              field -> {
                boxes.add(new Box(field, label, typed.apply(field)));
                RegisterInput.add(question, field, List.of(typed.apply(field)), type);
              });
    }
    Match match = new Match(type.name(), List.of(question), CANDIDATES_ON_PAGE, null, true);
    DescribeType.TypeContents contents = store.call(new DescribeType(type.name()));
    return new ServicePage(
            name,
            base,
            types.stream().map(EntityType::name).toList(),
            type.name(),
            contents.mentions(),
            DataExtension.proposed(contents),
            boxes,
            boxes.stream().allMatch(box -> box.typed().isBlank()) ? null : match.on(store).get(0))
        .html();
  }

  private static ObjectNode shown(Entity entity, String keyOfTypes) {
    ObjectNode shown = JSON.objectNode().put("id", entity.id()).put("name", entity.name());
    if (!entity.details().isEmpty()) {
      shown.put("description", entity.details());
    }
    shown.putArray(keyOfTypes).add(named(entity.type()));
    return shown;
  }

  private static ObjectNode named(String id) {
    return JSON.objectNode()
        .put("id", id)
        .put("name", StringUtils.capitalize(id.toLowerCase(Locale.ROOT).replace('_', ' ')));
  }

  private static JsonNode result(Stream<ObjectNode> items) {
    ObjectNode reply = JSON.objectNode();
    items.forEach(reply.putArray("result")::add);
    return reply;
  }
}
