package ere.app.resolve;

import ere.domain.match.EntityType;
import java.util.function.Function;

/** Gives resolvers that start empty, and of which nothing is left afterwards. */
public interface TemporaryResolvers {
  <T> T use(EntityType type, Function<Resolver, T> work);
}
