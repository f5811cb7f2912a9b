package ere.app.store;

import ere.domain.cluster.Link;
import java.util.List;

/**
 * The links that a mention got when it was stored. Those of the Python engine have no levels.
 *
 * @param model the number of the model that scored them, or -1 if none of ours did
 */
public record StoredLinks(int model, List<Link> links) {}
