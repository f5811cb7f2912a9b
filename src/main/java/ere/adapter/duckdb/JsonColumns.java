package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import ere.domain.cluster.Placement.Alternative;
import ere.domain.mention.Values;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The columns that hold JSON text, which plain SQL can read and which append and scan quickly. */
final class JsonColumns {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .build();

  private interface Writing {
    void to(JsonGenerator out) throws IOException;
  }

  private interface Item<T> {
    T read(JsonParser in) throws IOException;
  }

  private JsonColumns() {}

  /** An object with a string for each field, or an array where it has several values. */
  static String ofValues(Values values) {
    // One is written for each mention, and setting up a generator would be most of the work.
    StringBuilder json = new StringBuilder(128).append('{');
    for (String field : values.fields()) {
      List<@Nullable String> raw = values.raw(field);
      quote(field, json.append(json.length() == 1 ? "" : ",")).append(':');
      if (raw.size() == 1) {
        quote(requireNonNull(raw.get(0)), json);
      } else {
        json.append(ofTexts(raw));
      }
    }
    return json.append('}').toString();
  }

  private static StringBuilder quote(String text, StringBuilder json) {
    json.append('"');
    int plain = 0;
    while (plain < text.length() && !needsEscape(text.charAt(plain))) {
      plain++;
    }
    if (plain == text.length()) {
      json.append(text);
    } else {
      JsonStringEncoder.getInstance().quoteAsString(text, json);
    }
    return json.append('"');
  }

  private static boolean needsEscape(char next) {
    return next < ' ' || next == '"' || next == '\\';
  }

  static Values toValues(String json) {
    return toValues(json, field -> true);
  }

  static Values toValues(String json, Predicate<String> wanted) {
    Values.Builder values = Values.builder();
    try (JsonParser in = JSON.createParser(json)) {
      in.nextToken();
      for (String field; (field = in.nextFieldName()) != null; ) {
        JsonToken start = in.nextToken();
        if (!wanted.test(field)) {
          in.skipChildren();
        } else if (start == JsonToken.START_ARRAY) {
          values.putAll(field, items(in, JsonParser::getValueAsString));
        } else {
          values.put(field, in.getText());
        }
      }
    } catch (IOException e) {
      throw damaged();
    }
    return values.build();
  }

  /** Pairs of founder and score; null for none. */
  static @Nullable String ofAlternatives(List<Alternative> alternatives) {
    return alternatives.isEmpty()
        ? null
        : write(
            out -> {
              out.writeStartArray();
              for (Alternative near : alternatives) {
                out.writeStartArray();
                out.writeNumber(near.founder());
                out.writeNumber(near.score());
                out.writeEndArray();
              }
              out.writeEndArray();
            });
  }

  static List<Alternative> toAlternatives(@Nullable String json) {
    return json == null
        ? List.of()
        : array(
            json,
            in -> {
              int founder = in.nextIntValue(-1);
              in.nextToken();
              Alternative near = new Alternative(founder, in.getDoubleValue());
              in.nextToken();
              return near;
            });
  }

  static String ofTexts(List<? extends @Nullable String> texts) {
    return write(out -> out.writeArray(texts.toArray(new String[0]), 0, texts.size()));
  }

  static List<String> toTexts(String json) {
    return array(json, JsonParser::getText);
  }

  private static String write(Writing writing) {
    StringWriter text = new StringWriter(128);
    try (JsonGenerator out = JSON.createGenerator(text)) {
      writing.to(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static <T> List<T> array(String json, Item<T> item) {
    try (JsonParser in = JSON.createParser(json)) {
      in.nextToken();
      return items(in, item);
    } catch (IOException e) {
      throw damaged();
    }
  }

  private static <T> List<T> items(JsonParser in, Item<T> item) throws IOException {
    List<T> items = new ArrayList<>();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      items.add(item.read(in));
    }
    return items;
  }

  private static UnusableDatabase damaged() {
    return new UnusableDatabase("is damaged: a JSON column cannot be read");
  }
}
