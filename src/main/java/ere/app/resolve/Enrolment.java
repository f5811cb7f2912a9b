package ere.app.resolve;

import ere.domain.cluster.Placement;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import java.util.List;

/**
 * Where a row of a register goes. The register says which rows are one entity, so nothing is
 * scored: the first row with an id founds a cluster, and the others with that id join it.
 *
 * @param submission the row, under an id of its own if an earlier row has the register's
 * @param first the earlier row with the register's id, or -1
 */
record Enrolment(Submission submission, int first) {
  static final Linker.Linked UNSCORED = new Linker.Linked(List.of(), 0, false, -1);

  static Enrolment of(Submission row, Ledger ledger) {
    int first = ledger.find(row.id);
    // By the fields that the register was first stored with, so that a new field makes no new row.
    long digest = first < 0 ? 0 : row.values.digest(ledger.schemaOf(first).fields());
    if (first < 0 || ledger.digest(first) == digest) {
      return new Enrolment(row, -1);
    }
    String request = row.triad.requestId() + "#" + Long.toHexString(digest);
    Triad own = new Triad(row.triad.sourceId(), request, row.triad.entityType());
    Mention further = new Mention(own, row.type, row.values, row.extractor);
    return new Enrolment(
        new Submission(ledger.population(row.type).type(), further, row.hints), first);
  }

  Placement placement(int mention, Ledger ledger) {
    return first < 0
        ? new Placement(mention, 0, 0, List.of())
        : new Placement(ledger.clusters().founderOf(first), 1, 1, List.of());
  }
}
