package ere.domain.match;

import org.jspecify.annotations.Nullable;

/**
 * One row of the exhaustive join. Two mentions can pass a blocking rule only if they have rows with
 * an equal key whose texts, where given, reach the similarity.
 */
public record JoinKey(long key, @Nullable String text, double minJaroWinkler) {}
