package ere.app.store;

import java.util.List;

/**
 * The store in figures. Its only content is the names of the largest clusters.
 *
 * @param outbox the mentions whose notification is still to be sent
 * @param movedWithoutTriad those that were taken over and have moved, of which the client cannot be
 *     told
 * @param largestClusters the five with most mentions
 */
public record StoreStatus(
    String storeId,
    long erased,
    long outbox,
    long movedWithoutTriad,
    List<Type> types,
    List<Cluster> largestClusters) {
  /** {@code shortlistsCut} counts the mentions whose shortlist ran out of budget. */
  public record Type(
      String name,
      long mentions,
      long clusters,
      long curated,
      long shortlistsCut,
      int model,
      String modelOrigin,
      long modelSinceMention) {}

  /** {@code oldestMember} is the number of the mention that has the name. */
  public record Cluster(String id, String type, long size, String name, int oldestMember) {}
}
