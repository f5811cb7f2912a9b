package ere.app.store;

import java.util.List;

/**
 * The store in figures. It holds no content.
 *
 * @param largestClusters the five with most mentions
 */
public record StoreStatus(
    String storeId, long erased, List<Type> types, List<Cluster> largestClusters) {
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

  public record Cluster(String id, String type, long size) {}
}
