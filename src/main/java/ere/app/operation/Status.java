package ere.app.operation;

import ere.app.store.StoreReader;
import ere.app.store.StoreStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The store in figures. */
public record Status() implements Operation.Single<StoreStatus> {
  @Override
  public StoreStatus run(Workspace workspace) {
    StoreStatus figures = workspace.read(StoreReader::status);
    Map<Integer, MentionDetails> members =
        MentionDetails.all(
            figures.largestClusters().stream().map(StoreStatus.Cluster::oldestMember).toList(),
            workspace);
    List<StoreStatus.Cluster> named = new ArrayList<>();
    for (StoreStatus.Cluster one : figures.largestClusters()) {
      MentionDetails member = members.get(one.oldestMember());
      named.add(
          new StoreStatus.Cluster(
              one.id(),
              one.type(),
              one.size(),
              member == null ? "" : member.name(),
              one.oldestMember()));
    }
    return new StoreStatus(
        figures.storeId(),
        figures.erased(),
        figures.outbox(),
        figures.movedWithoutTriad(),
        figures.types(),
        named);
  }
}
