package ere.adapter.rdf;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdOptions;
import com.apicatalog.jsonld.document.JsonDocument;
import com.apicatalog.jsonld.processor.ExpansionProcessor;
import ere.domain.InvalidInputException;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.StringReader;
import java.net.URI;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * JSON-LD, expanded by Titanium. The triples are read off the expanded form, because Titanium's own
 * conversion is quadratic in the number of a property's values. Named graphs are merged.
 */
final class JsonLdReader {
  private static final SyntaxErrors ERRORS = new SyntaxErrors("JSON-LD");

  /** Titanium's warnings quote the content. The field keeps the logger, and its level, alive. */
  private static final Logger TITANIUM_LOG = Logger.getLogger("com.apicatalog");

  static {
    TITANIUM_LOG.setLevel(Level.OFF);
  }

  private final Triples triples;

  private JsonLdReader(Triples triples) {
    this.triples = triples;
  }

  static void read(String content, Triples triples) {
    new JsonLdReader(triples).each(expand(JsonLdCost.bounded(content, ERRORS)), term -> {});
  }

  private static JsonArray expand(String content) {
    JsonLdOptions options =
        new JsonLdOptions(
            (url, ignored) -> {
              throw new InvalidInputException(
                  "The content refers to a remote JSON-LD context, which is never fetched."
                      + " Put the context in the document.");
            });
    options.setBase(URI.create(Iris.DEFAULT_BASE));
    try {
      return ExpansionProcessor.expand(JsonDocument.of(new StringReader(content)), options, false);
    } catch (InvalidInputException e) {
      throw e;
    } catch (JsonLdError e) {
      throw new InvalidInputException("The content is not valid JSON-LD (" + e.getCode() + ").");
    } catch (RuntimeException | StackOverflowError e) {
      // Titanium meets some ill-typed keywords with a failed cast, and follows terms by recursion.
      throw ERRORS.at(0, 0);
    }
  }

  private void each(JsonValue values, Consumer<Term> action) {
    if (values instanceof JsonArray array) {
      array.forEach(value -> each(value, action));
    } else if (values instanceof JsonObject object) {
      action.accept(term(object));
    } else if (values instanceof JsonString name) {
      action.accept(named(name.getString()));
    }
  }

  private Term term(JsonObject object) {
    JsonValue value = object.get("@value");
    if (value != null) {
      return Term.literal(value instanceof JsonString text ? text.getString() : value.toString());
    }
    JsonValue items = object.get("@list");
    if (items != null) {
      RdfList list = new RdfList(triples);
      each(items, list::add);
      return list.end();
    }
    Term node =
        object.get("@id") instanceof JsonString id ? named(id.getString()) : triples.newBlankNode();
    object.forEach((key, values) -> property(node, key, values));
    return node;
  }

  private void property(Term node, String key, JsonValue values) {
    if (!key.startsWith("@")) {
      each(values, object -> triples.add(node, key, object));
    } else if (key.equals("@type")) {
      each(values, type -> triples.add(node, Iris.RDF_TYPE, type));
    } else if (key.equals("@graph") || key.equals("@included")) {
      each(values, other -> {});
    } else if (key.equals("@reverse") && values instanceof JsonObject reverse) {
      reverse.forEach(
          (predicate, subjects) ->
              each(subjects, subject -> triples.add(subject, predicate, node)));
    }
  }

  private static Term named(String name) {
    return name.startsWith("_:") ? Term.blank(name.substring(2)) : Term.iri(name);
  }
}
