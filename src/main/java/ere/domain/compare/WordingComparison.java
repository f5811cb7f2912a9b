package ere.domain.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The comparison {@code wording}, for titles and descriptions. Only equal wording counts, since one
 * changed year or lot makes another thing, and the longer it is the less likely it is a stock
 * phrase. A profile holds a hash and the first words, so a text of any length costs the same.
 *
 * @param besides a text that this field also holds is left out, so as not to count twice; may be
 *     empty
 */
public record WordingComparison(String field, String besides)
    implements Comparison<WordingComparison.Wording[]> {
  private static final int LONG_LETTERS = 200;
  private static final int MEDIUM_LETTERS = 40;
  private static final int SHOWN_LETTERS = 16;
  private static final int DIFFERENT = 3;

  /** One text: the hash, number and start of its letters. */
  public record Wording(long hash, int letters, String start) {}

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return List.of(
        Level.ofShare("same long wording", 0.3, 11),
        Level.ofShare("same wording", 0.35, 7),
        Level.ofShare("same short wording", 0.2, 3.5),
        Level.ofShare("different", 0.15, -2.7));
  }

  @Override
  public String definition() {
    return "wording " + field + " besides " + besides;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    List<byte[]> records = new ArrayList<>();
    List<String> counted = TextComparison.texts(values, besides, true);
    for (String value : values.present(field)) {
      String text = PlainText.normalise(value);
      int letters = text.codePointCount(0, text.length());
      if (letters > 0 && !counted.contains(text)) {
        String start =
            text.substring(0, text.offsetByCodePoints(0, Math.min(letters, SHOWN_LETTERS)));
        records.add(new ByteWriter().word(Hashes.of(text)).count(letters).text(start).toBytes());
      }
    }
    out.sortedRecords(records, MAX_COMPARED);
  }

  @Override
  public Wording[] decode(ByteReader in) {
    Wording[] wordings = new Wording[in.count()];
    for (int i = 0; i < wordings.length; i++) {
      wordings[i] = new Wording(in.word(), in.count(), new String(in.bytes(), UTF_8));
    }
    return wordings;
  }

  @Override
  public int level(Wording[] incoming, Wording[] stored, Counts counts, NameAgreement names) {
    int level = incoming.length == 0 || stored.length == 0 ? Model.MISSING : DIFFERENT;
    for (Wording left : incoming) {
      for (Wording right : stored) {
        if (left.hash == right.hash) {
          level =
              Math.min(
                  level, left.letters >= LONG_LETTERS ? 0 : left.letters >= MEDIUM_LETTERS ? 1 : 2);
        }
      }
    }
    return level;
  }

  @Override
  public void index(Wording[] wordings, TermSink terms) {
    for (Wording wording : wordings) {
      terms.word(wording.hash);
      terms.wholeName(wording.hash, 0);
    }
  }

  @Override
  public long[] blockingKeys(Wording[] wordings) {
    return Arrays.stream(wordings).mapToLong(Wording::hash).toArray();
  }

  @Override
  public String describe(Wording[] wordings) {
    return Arrays.stream(wordings)
        .map(wording -> "%s… (%d letters)".formatted(wording.start, wording.letters))
        .collect(Collectors.joining(" | "));
  }
}
