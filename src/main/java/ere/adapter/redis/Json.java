package ere.adapter.redis;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import ere.domain.InvalidInputException;

/** The JSON settings and names that both sides of the protocol share. */
final class Json {
  static final String REQUEST = "EntityMentionResolutionRequest";
  static final String RESOLUTION = "EntityMentionResolutionResponse";
  static final String ERROR = "EREErrorResponse";

  static final int MAX_NESTING = 64;

  /** Keys are not pooled, so that no message leaves anything behind. Numbers stay text. */
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          // The shortest digits that read back exactly, the same on every Java version.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_NESTING)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private Json() {}

  /** Gives the position alone, because Jackson's messages quote the text. */
  static InvalidInputException invalid(String what, JsonParser parser) {
    JsonLocation at = parser.currentLocation();
    return new InvalidInputException(
        "The %s is not valid JSON (line %d, column %d)."
            .formatted(what, at.getLineNr(), at.getColumnNr()));
  }
}
