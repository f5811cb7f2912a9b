package ere.app.queue;

import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.store.Store;
import ere.domain.match.EntityType;
import ere.testing.Resolvers;
import java.util.List;
import java.util.function.Function;

/** A resolver on the heap, which a reopening builds anew from its store. */
final class HeapEngine implements Turns {

  private final List<EntityType> types;
  private final Store store;
  private Resolver resolver;

  HeapEngine(List<EntityType> types, Store store) {
    this.types = types;
    this.store = store;
  }

  @Override
  public <T> T withResolver(Function<Resolver, T> work) {
    resolver = resolver == null ? Resolvers.onHeap(types, store) : resolver;
    return work.apply(resolver);
  }

  @Override
  public void recover() {
    resolver = null;
  }
}
