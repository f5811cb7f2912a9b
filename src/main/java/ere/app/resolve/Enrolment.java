package ere.app.resolve;

import ere.app.ledger.Ledger;
import ere.domain.cluster.Placement;
import java.util.List;

/**
 * Where a row of a register goes. The register says which rows are one entity, so nothing is
 * scored: the first row with an id founds a cluster, and the others with that id join it.
 *
 * @param submission the row, under an id of its own if an earlier row has the register's
 * @param first the earlier row with the register's id, or -1
 */
record Enrolment(Submission submission, int first) {
  static Enrolment of(Submission row, Ledger ledger) {
    int first = ledger.find(row.id);
    return first < 0 || ledger.digest(first) == row.digest
        ? new Enrolment(row, -1)
        : new Enrolment(row.asFurtherRow(), first);
  }

  Placement placement(int mention, Ledger ledger) {
    return first < 0
        ? new Placement(mention, 0, 0, List.of())
        : new Placement(ledger.clusters().founderOf(first), 1, 1, List.of());
  }
}
