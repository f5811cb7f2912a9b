package ere.app.table;

import ere.domain.cluster.Candidate;
import ere.domain.mention.MentionId;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import org.jspecify.annotations.Nullable;

/**
 * A row and where it was placed.
 *
 * @param cluster null for a row that was not resolved
 * @param mention its number in the resolver, or -1 where a worker resolved it
 * @param idWord the first word of its mention's id
 */
public record PlacedRow(
    Row row, @Nullable MentionId cluster, double score, int mention, long idWord) {
  static PlacedRow of(RowResult result) {
    MentionId id = result.id();
    return id == null
        ? new PlacedRow(result.row(), null, 0, -1, 0)
        : new PlacedRow(
            result.row(),
            result.placement().cluster(),
            result.placement().confidence(),
            result.mention(),
            id.first());
  }

  /** Where it is now. */
  static PlacedRow readFrom(ByteReader in, MovedMentions moved) {
    MentionId cluster =
        in.count() == 0 ? null : new MentionId(in.word(), in.word(), in.word(), in.word());
    double score = in.real();
    int mention = in.count() - 1;
    long idWord = in.word();
    Candidate later = moved.placement(idWord);
    return later == null
        ? new PlacedRow(Row.readFrom(in), cluster, score, mention, idWord)
        : new PlacedRow(Row.readFrom(in), later.cluster(), later.confidence(), mention, idWord);
  }

  ByteWriter writeTo(ByteWriter out) {
    out.count(cluster == null ? 0 : 1);
    if (cluster != null) {
      out.word(cluster.first()).word(cluster.second()).word(cluster.third()).word(cluster.fourth());
    }
    return row.writeTo(out.real(score).count(mention + 1).word(idWord));
  }
}
