package ere.app.operation;

import ere.app.match.NameIndex;
import ere.app.match.NameSearch;
import ere.app.resolve.Resolver;
import ere.domain.cluster.Placements;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The stored mentions that a name fits, as far as is needed to tell whether it is ambiguous. */
final class NameBearers {
  private final FindMentions.Names wanted;

  /** For each cluster, or each set of twins, the first mention that fits. */
  private final Map<Integer, Integer> choices = new LinkedHashMap<>();

  private final List<MentionId> ids = new ArrayList<>();

  private NameBearers(FindMentions.Names wanted) {
    this.wanted = wanted;
  }

  /** A whole name wins over longer ones with its words, or nothing could pick the shorter. */
  static NameBearers of(String name, FindMentions.Names wanted, Workspace workspace) {
    NameSearch search = new NameSearch(name);
    NameBearers bearers = new NameBearers(wanted);
    bearers.collect(search, NameSearch.SAME_WORDS, workspace);
    if (bearers.ids.isEmpty() && wanted != FindMentions.Names.TO_ERASE) {
      bearers.collect(search, NameSearch.WHOLE_WORDS, workspace);
    }
    return bearers;
  }

  /** By number, and at most one more than are shown. */
  List<Integer> choices() {
    return List.copyOf(choices.values());
  }

  /** All of them for an erasure, and else the first. */
  List<MentionId> ids() {
    return ids.stream().distinct().toList();
  }

  private void collect(NameSearch search, int worst, Workspace workspace) {
    for (EntityType type : workspace.types()) {
      for (NameIndex.Range page : Search.pages(type, workspace)) {
        if (hasEnoughChoices()) {
          return;
        }
        int[] mentions =
            Search.hits(search, worst, page, workspace).values().stream()
                .flatMapToInt(IntStream.Builder::build)
                .sorted()
                .toArray();
        workspace.through(
            mentions.length, (resolver, some) -> some.forAMoment(i -> add(mentions[i], resolver)));
      }
    }
  }

  private void add(int mention, Resolver resolver) {
    if (hasEnoughChoices() || !resolver.holds(mention)) {
      return;
    }
    Placements placements = resolver.placements();
    int kind =
        wanted == FindMentions.Names.OF_A_ROW
            ? placements.oldestTwin(mention)
            : placements.clusters().of(mention);
    choices.putIfAbsent(kind, mention);
    if (ids.isEmpty() || wanted == FindMentions.Names.TO_ERASE) {
      ids.add(resolver.id(mention));
    }
  }

  private boolean hasEnoughChoices() {
    return choices.size() > FindMentions.CHOICES_SHOWN;
  }
}
