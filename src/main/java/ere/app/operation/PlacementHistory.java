package ere.app.operation;

import ere.app.store.Provenance;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Says in words why a mention is in its cluster. */
record PlacementHistory(Map<Integer, MentionDetails> shown) {
  /** The other mentions that the words may name. */
  static List<Integer> mentionsIn(Provenance provenance) {
    return Stream.concat(
            Stream.ofNullable(provenance.joinedBy()).map(Link::other),
            provenance.decisions().stream().map(Decision::other))
        .toList();
  }

  /** Only a register's row arrives as surely as a curator would place it. */
  String of(Provenance provenance, String reasons, double confidence) {
    return confidence == 1 && provenance.model() >= 0 && provenance.decisions().isEmpty()
        ? "has the same id in the register"
        : of(provenance, reasons);
  }

  /** What last put the mention into a cluster, and then what happened to that cluster. */
  private String of(Provenance provenance, String reasons) {
    List<String> story = new ArrayList<>(List.of(arrival(provenance, reasons)));
    Map<Integer, List<String>> beforeCorrection = new HashMap<>();
    for (Decision decision : provenance.decisions()) {
      beforeCorrection.putIfAbsent(decision.correction(), List.copyOf(story));
      String event = event(decision);
      switch (decision.reason()) {
        case ANSWERED, RESENT, FOLLOWED, RENUMBERED, PARTED, REPLACED, ERASED -> {}
        case HEALED, MERGED -> story.add(event);
        case UNDONE ->
            story = new ArrayList<>(beforeCorrection.getOrDefault(decision.correction(), story));
        default -> story = new ArrayList<>(List.of(event));
      }
    }
    return String.join("; then ", story);
  }

  private String arrival(Provenance provenance, String reasons) {
    Link link = provenance.joinedBy();
    if (!provenance.joined()) {
      return "came first";
    } else if (provenance.model() < 0) {
      return "was placed by the Python engine";
    } else if (link == null) {
      return "matched a mention that has been erased";
    }
    return String.format(
        Locale.ROOT,
        "matched %s at %.3f (%s)",
        named(link.other()),
        Math.min(0.999, link.probability()),
        reasons);
  }

  private String event(Decision decision) {
    return switch (decision.reason()) {
      case PROPOSED -> "a curator chose this cluster";
      case EXCLUDED, DETACHED -> "placed after a curator's exclusion";
      case HEALED ->
          "its cluster merged with this one, since %s matched both"
              .formatted(named(decision.other()));
      case MERGED ->
          "joined with %s by correction %d"
              .formatted(named(decision.other()), decision.correction());
      case SPLIT -> "split off by correction " + decision.correction();
      case BOUND -> "identical to %s, which a curator placed".formatted(named(decision.other()));
      case REBUILT -> "placed by a rebuild";
      case UPDATED ->
          decision.other() < 0
              ? "placed again when its values were updated"
              : "updated, and kept with %s as a curator had decided"
                  .formatted(named(decision.other()));
      default -> "";
    };
  }

  private String named(int mention) {
    MentionDetails other = shown.get(mention);
    return other == null ? "a mention that is no longer stored" : other.reference();
  }
}
