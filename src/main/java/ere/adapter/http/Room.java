package ere.adapter.http;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A bound on the memory that bodies hold, however many callers there are. When it runs out, those
 * that have been on their way for longest are given up: to refuse the newcomer would let a few
 * stalled callers shut out everyone else.
 */
final class Room {
  /** A body that is being received or sent. */
  interface Tenant {
    /** Lets go of its memory. It is called under the room's lock, on any thread. */
    void evict();
  }

  private final long capacity;
  private final Map<Tenant, Long> onTheirWay = new LinkedHashMap<>();
  private final Map<Tenant, Long> arrived = new HashMap<>();
  private long used;

  Room(long capacity) {
    this.capacity = capacity;
  }

  /** Adds to what a tenant holds. Returns false if that is too much even with the others gone. */
  synchronized boolean take(Tenant tenant, long bytes) {
    onTheirWay.merge(tenant, bytes, Long::sum);
    used += bytes;
    while (used > capacity && onTheirWay.size() > 1) {
      Tenant oldest =
          onTheirWay.keySet().stream().filter(one -> !one.equals(tenant)).findFirst().orElseThrow();
      leave(oldest);
      oldest.evict();
    }
    return used <= capacity;
  }

  /** From now on the tenant waits for us and not for its caller, so it is never evicted. */
  synchronized void settle(Tenant tenant) {
    arrived.put(tenant, onTheirWay.getOrDefault(tenant, 0L));
    onTheirWay.remove(tenant);
  }

  /** May be called again. */
  synchronized void leave(Tenant tenant) {
    used -= onTheirWay.getOrDefault(tenant, 0L) + arrived.getOrDefault(tenant, 0L);
    onTheirWay.remove(tenant);
    arrived.remove(tenant);
  }
}
