package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The two mentions of a case, as they can be found again in a store or in another file.
 *
 * @param type the name of their entity type
 */
public record Pair(String type, Side a, Side b) {
  /** Of a side's text, so that a key fits into a spreadsheet's cell. */
  private static final int MAX_BYTES = 10_000;

  /** Says which form a key has, and keeps a spreadsheet from taking it for a number or formula. */
  private static final String PREFIX = "k2";

  /** Earlier releases wrote both sides into one word. */
  private static final String WHOLE = "k1";

  /**
   * @param id null for a side that a person has typed
   * @param values with their gaps; none if they are too long to be carried
   * @param lacking the fields for which a typed side's sheet has no column, and which do not count
   */
  public record Side(
      @Nullable MentionId id, Map<String, List<@Nullable String>> values, List<String> lacking) {
    public static Side of(MentionId id, Values values) {
      return new Side(id, values.asRaw(), List.of());
    }

    public Values toValues() {
      return Values.ofRaw(values);
    }

    /** The page joins any two such halves into a key. */
    public String half(String type) {
      byte[] content = new ByteWriter().text(type).bytes(encoded()).toBytes();
      byte[] checked =
          ByteBuffer.allocate(Integer.BYTES + content.length)
              .putInt(check(content))
              .put(content)
              .array();
      return PREFIX + Base64.getEncoder().withoutPadding().encodeToString(checked);
    }

    private byte[] encoded() {
      ByteWriter out = new ByteWriter().bytes(requireNonNull(id).bytes()).count(values.size());
      values.forEach(
          (field, texts) -> {
            out.text(field).count(texts.size());
            texts.forEach(text -> out.count(text == null ? 0 : 1).text(text == null ? "" : text));
          });
      byte[] bytes = out.toBytes();
      return bytes.length <= MAX_BYTES ? bytes : new Side(id, Map.of(), List.of()).encoded();
    }

    private static Side decode(byte[] bytes) {
      ByteReader in = new ByteReader(bytes);
      MentionId id = MentionId.of(in.bytes());
      Map<String, List<@Nullable String>> values = new LinkedHashMap<>();
      for (int fields = in.count(); fields > 0; fields--) {
        List<@Nullable String> texts = new ArrayList<>();
        values.put(in.text(), texts);
        for (int left = in.count(); left > 0; left--) {
          boolean present = in.count() == 1;
          String text = in.text();
          texts.add(present ? text : null);
        }
      }
      return new Side(id, values, List.of());
    }
  }

  /**
   * All of it as one word. A spreadsheet drops leading zeros, rounds long numbers and loses letters
   * that its encoding lacks, but it leaves such a word alone.
   */
  public String key() {
    return key(a.half(type), b.half(type));
  }

  static String key(String half, String otherHalf) {
    return half + "." + otherHalf;
  }

  /** Empty if the key is damaged. */
  public static Optional<Pair> ofKey(String key) {
    String[] halves = key.split("\\.", -1);
    if (halves.length != 2) {
      return content(key, WHOLE)
          .map(in -> new Pair(in.text(), Side.decode(in.bytes()), Side.decode(in.bytes())));
    }
    ByteReader a = content(halves[0], PREFIX).orElse(null);
    ByteReader b = content(halves[1], PREFIX).orElse(null);
    if (a == null || b == null) {
      return Optional.empty();
    }
    String type = a.text();
    return type.equals(b.text())
        ? Optional.of(new Pair(type, Side.decode(a.bytes()), Side.decode(b.bytes())))
        : Optional.empty();
  }

  private static Optional<ByteReader> content(String word, String prefix) {
    if (!word.startsWith(prefix)) {
      return Optional.empty();
    }
    byte[] checked;
    try {
      checked = Base64.getDecoder().decode(word.substring(prefix.length()));
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
    if (checked.length <= Integer.BYTES) {
      return Optional.empty();
    }
    byte[] content = Arrays.copyOfRange(checked, Integer.BYTES, checked.length);
    return ByteBuffer.wrap(checked).getInt() == check(content)
        ? Optional.of(new ByteReader(content))
        : Optional.empty();
  }

  private static int check(byte[] content) {
    CRC32 sum = new CRC32();
    sum.update(content);
    return (int) sum.getValue();
  }
}
