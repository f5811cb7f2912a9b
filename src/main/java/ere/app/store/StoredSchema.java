package ere.app.store;

import java.util.List;

/**
 * The settings under which some mentions were stored.
 *
 * @param extractor see {@link ere.domain.mention.Mention}
 * @param normaliser see {@link ere.domain.match.Matcher#definition}
 * @param settings see {@link ere.domain.match.Matcher#settings}
 */
public record StoredSchema(
    int number,
    String type,
    List<String> fields,
    String extractor,
    String normaliser,
    String settings) {}
