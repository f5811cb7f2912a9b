package ere.app.review;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A mention to explain: a stored one, or one typed as a value for each of some fields.
 *
 * @param id of a stored mention, in hexadecimal
 */
public record Subject(@Nullable String id, Map<String, List<String>> fields) {}
