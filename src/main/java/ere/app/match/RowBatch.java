package ere.app.match;

import ere.app.Lists;
import ere.app.table.MentionRow;
import ere.app.table.Row;
import ere.domain.mention.Mention;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Rows that wait for their answers, and their distinct questions. They are kept as bytes: as
 * objects they are ten times the size, and each collection would copy them.
 */
final class RowBatch {
  private static final int UNASKED = -1;

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Waiting(
      byte[] row, @Nullable String problem, @Nullable String doubt, int question) {}

  private final List<Waiting> rows = new ArrayList<>();
  private final List<byte[]> questions = new ArrayList<>();

  /** A ledger names the same supplier again and again. */
  private final Map<ByteBuffer, Integer> numberByQuestion = new HashMap<>();

  private long rowBytes;
  private long questionBytes;

  void add(MentionRow next) {
    Row row = next.row();
    Mention mention = next.mention();
    byte[] cells = row.writeTo(new ByteWriter()).toBytes();
    int question = mention == null ? UNASKED : number(encoded(mention.values()));
    rows.add(new Waiting(cells, row.problem(), row.doubt(), question));
    rowBytes += cells.length;
  }

  private int number(byte[] question) {
    return numberByQuestion.computeIfAbsent(
        ByteBuffer.wrap(question),
        unused -> {
          questions.add(question);
          questionBytes += question.length;
          return questions.size() - 1;
        });
  }

  int size() {
    return rows.size();
  }

  long rowBytes() {
    return rowBytes;
  }

  long questionBytes() {
    return questionBytes;
  }

  /** Gaps are kept, since the parts of an address line up by position. */
  private static byte[] encoded(Values values) {
    ByteWriter out = new ByteWriter().count(values.fields().size());
    for (String field : values.fields()) {
      List<@Nullable String> texts = values.raw(field);
      out.text(field).count(texts.size());
      texts.forEach(text -> out.text(Objects.toString(text, "")));
    }
    return out.toBytes();
  }

  /** Each is decoded when it is read. */
  List<Map<String, List<String>>> questions() {
    return Lists.view(questions, RowBatch::decoded);
  }

  private static Values values(byte[] question) {
    Values.Builder values = Values.builder();
    decoded(question).forEach(values::putAll);
    return values.build();
  }

  private static Map<String, List<String>> decoded(byte[] question) {
    ByteReader in = new ByteReader(question);
    Map<String, List<String>> fields = new HashMap<>();
    for (int left = in.count(); left > 0; left--) {
      String field = in.text();
      String[] texts = new String[in.count()];
      Arrays.setAll(texts, unused -> in.text());
      fields.put(field, Arrays.asList(texts));
    }
    return fields;
  }

  /**
   * @param answers one for each of the {@link #questions}
   */
  void answer(List<Answer> answers, Consumer<RowLinker.Linked> results) {
    for (Waiting next : rows) {
      Row row = Row.readFrom(new ByteReader(next.row()));
      results.accept(
          new RowLinker.Linked(
              new Row(row.line(), row.cells(), next.problem(), next.doubt()),
              () -> values(questions.get(next.question())),
              next.question() == UNASKED ? null : answers.get(next.question())));
    }
  }
}
