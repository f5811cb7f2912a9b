package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every stored value short. DuckDB reads and writes 2,048 rows at a time whatever their size,
 * so a hundred values of 2 MB would need more memory than it has. A mention's row holds the first
 * thousand characters of a text, and {@code long_texts} the rest, a thousand to a row.
 *
 * <p>An instance puts texts together again. It is quickest when asked in the order of the mentions.
 */
final class LongTexts implements AutoCloseable {
  static final String FIELDS = "fields";

  /** A longer profile is not stored, but made again from the fields at each start. */
  private static final int MAX_PROFILE_BYTES = 3_000;

  private static final int PIECE = 1_000;
  private static final List<String> TRIAD = List.of("source_id", "request_id", "type_as_sent");

  record Piece(int mention, String name, int number, String text) {}

  private final Sql source;
  private @Nullable Sql lookUps;
  private @Nullable Sql scanning;
  private Sql.@Nullable OpenResult scan;
  private int scanAt = -1;

  /** Opens connections of its own, and only once it meets a long text. */
  LongTexts(Sql source) {
    this.source = source;
  }

  /** Returns the start of a text, and adds the rest to the pieces. */
  static String cut(int mention, String name, String text, List<Piece> pieces) {
    int head = endOfPiece(text, 0);
    for (int from = head, number = 1, to; from < text.length(); from = to) {
      to = endOfPiece(text, from);
      pieces.add(new Piece(mention, name, number++, text.substring(from, to)));
    }
    return text.substring(0, head);
  }

  /** In code points, as SQL counts them. */
  private static int endOfPiece(String text, int from) {
    if (text.length() - from <= PIECE) {
      return text.length();
    }
    int end = from;
    for (int count = 0; count < PIECE && end < text.length(); count++) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }

  static byte @Nullable [] ifShort(byte[] profile) {
    return profile.length > MAX_PROFILE_BYTES ? null : profile;
  }

  static void write(Sql sql, List<Piece> pieces) {
    sql.append(
        "long_texts",
        pieces,
        (row, piece) ->
            row.append(piece.mention())
                .append(piece.name())
                .append(piece.number())
                .append(piece.text()));
  }

  /** Cuts the texts of a database of format 1, which held them whole. */
  static void cutStored(Sql sql) {
    cutStored(sql, "mention_log", FIELDS);
    for (String name : TRIAD) {
      cutStored(sql, "mention_log", name);
      cutStored(sql, "learned_triads", name);
    }
    sql.execute(
        "UPDATE mention_log SET profile = NULL WHERE octet_length(profile) > ?", MAX_PROFILE_BYTES);
  }

  private static void cutStored(Sql sql, String table, String name) {
    String isLong = "length(%s) > %s".formatted(name, PIECE);
    List<Piece> pieces = new ArrayList<>();
    try (Sql reader = sql.duplicate()) {
      reader.forEach(
          "SELECT mention, encode(%s) FROM %s WHERE %s".formatted(name, table, isLong),
          row -> {
            cut(row.getInt(1), name, requireNonNull(Sql.text(row, 2)), pieces);
            if (pieces.size() >= 2_000) {
              write(sql, pieces);
              pieces.clear();
            }
          });
    }
    write(sql, pieces);
    sql.execute(
        "UPDATE %s SET %s = left(%s, %s) WHERE %s".formatted(table, name, name, PIECE, isLong));
  }

  /** A text of any mention, from the start that its row holds. */
  @Nullable String whole(int mention, String name, @Nullable String head) {
    if (head == null || head.length() < PIECE) {
      return head;
    }
    if (lookUps == null) {
      lookUps = source.duplicate();
    }
    StringBuilder text = new StringBuilder(head);
    lookUps.forEach(
        "SELECT encode(text) FROM long_texts WHERE mention = ? AND name = ?",
        row -> text.append(Sql.text(row, 1)),
        mention,
        name);
    return text.toString();
  }

  Values values(int mention, String head) {
    return JsonColumns.toValues(requireNonNull(whole(mention, FIELDS, head)));
  }

  static boolean mayGoOn(String head) {
    return head.length() >= PIECE;
  }

  /** As {@link #values}, by one query for a few hundred mentions in rising order. */
  void values(
      List<Integer> mentions, IntFunction<String> heads, BiConsumer<Integer, Values> action) {
    if (mentions.isEmpty()) {
      return;
    }
    try (Sql own = source.duplicate();
        Sql.OpenResult pieces =
            own.cursor(
                "SELECT mention, encode(text) FROM long_texts WHERE mention BETWEEN ? AND ? AND name = ? AND list_contains(?::INTEGER[], mention)",
                mentions.get(0),
                mentions.get(mentions.size() - 1),
                FIELDS,
                mentions.toString())) {
      boolean more = pieces.next();
      for (int mention : mentions) {
        StringBuilder text = new StringBuilder(heads.apply(mention));
        for (; more && pieces.row().getInt(1) == mention; more = pieces.next()) {
          text.append(Sql.text(pieces.row(), 2));
        }
        action.accept(mention, JsonColumns.toValues(text.toString()));
      }
    } catch (SQLException e) {
      throw source.fault(e);
    }
  }

  /**
   * As {@link #values}, by one scan for all calls. Each must be for a later mention than the last.
   */
  Values nextValues(int mention, String head) throws SQLException {
    return JsonColumns.toValues(nextFields(mention, head));
  }

  /** As {@link #nextValues}, as JSON. */
  String nextFields(int mention, String head) throws SQLException {
    if (head.length() < PIECE) {
      return head;
    }
    if (scan == null) {
      scanning = source.duplicate();
      scan =
          scanning.cursor(
              "SELECT mention, encode(text) FROM long_texts WHERE mention >= ? AND name = ?",
              mention,
              FIELDS);
    }
    StringBuilder text = new StringBuilder(head);
    for (; scanAt <= mention; scanAt = scan.next() ? scan.row().getInt(1) : Integer.MAX_VALUE) {
      if (scanAt == mention) {
        text.append(Sql.text(scan.row(), 2));
      }
    }
    return text.toString();
  }

  Triad triad(int mention, String sourceId, String requestId, String type) {
    return new Triad(
        requireNonNull(whole(mention, TRIAD.get(0), sourceId)),
        requireNonNull(whole(mention, TRIAD.get(1), requestId)),
        requireNonNull(whole(mention, TRIAD.get(2), type)));
  }

  @Override
  public void close() {
    Stream.of(lookUps, scanning).filter(Objects::nonNull).forEach(Sql::close);
  }
}
