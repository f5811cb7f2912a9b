package ere.adapter.redis;

import static ere.adapter.redis.NotPlainException.require;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.redis.Envelope.Body;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual request, a valid one without hints, straight from its bytes. It gives what {@link
 * EnvelopeReader} would, or throws {@link NotPlainException}. A backlog is 5% quicker for it.
 */
final class PlainEnvelope {
  private enum Key {
    TYPE,
    ERE_REQUEST_ID,
    TIMESTAMP,
    ENTITY_MENTION,
    IDENTIFIED_BY("identifiedBy"),
    SOURCE_ID,
    REQUEST_ID,
    ENTITY_TYPE,
    CONTENT_TYPE,
    CONTENT,
    PARSED_REPRESENTATION,
    CONTEXT,
    PROPOSED_CLUSTER_IDS,
    EXCLUDED_CLUSTER_IDS,
    OBJECT_DESCRIPTION,
    AT_TYPE("@type");

    @SuppressWarnings("ImmutableEnumChecker") // Never written to.
    private final byte[] name;

    Key() {
      this.name = name().toLowerCase(Locale.ROOT).getBytes(US_ASCII);
    }

    Key(String name) {
      this.name = name.getBytes(US_ASCII);
    }
  }

  private static final Key[] KEYS = Key.values();
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  private final byte[] message;
  private int at;
  private boolean justOpened;
  private byte @Nullable [] unescaped;

  private PlainEnvelope(byte[] message) {
    this.message = message;
  }

  static Envelope read(byte[] message) {
    require(message.length <= NotPlainException.MAX_LENGTH);
    PlainEnvelope reader = new PlainEnvelope(message);
    Envelope envelope = reader.request();
    reader.peek();
    require(reader.at == message.length);
    return envelope;
  }

  private Envelope request() {
    boolean typed = false;
    String id = null;
    Instant sentAt = null;
    Body body = null;
    open();
    for (Key key; (key = nextKey()) != null; ) {
      switch (key) {
        case TYPE -> {
          require(text().equals(Json.REQUEST));
          typed = true;
        }
        case ERE_REQUEST_ID -> id = text();
        case TIMESTAMP -> sentAt = given(Timestamps.parse(text()));
        case ENTITY_MENTION -> body = body();
        case PROPOSED_CLUSTER_IDS, EXCLUDED_CLUSTER_IDS -> {
          expect('[');
          expect(']');
        }
        default -> throw new NotPlainException();
      }
    }
    require(typed);
    return new Envelope(given(id), sentAt, given(body), Hints.NONE);
  }

  private Body body() {
    Triad triad = null;
    String content = null;
    String contentType = null;
    open();
    for (Key key; (key = nextKey()) != null; ) {
      switch (key) {
        case IDENTIFIED_BY -> {
          require(triad == null);
          triad = triad();
        }
        case CONTENT -> content = text();
        case CONTENT_TYPE -> contentType = text();
        case PARSED_REPRESENTATION, CONTEXT -> text();
        default -> throw new NotPlainException();
      }
    }
    return new Body(given(triad), given(content), given(contentType));
  }

  private Triad triad() {
    String sourceId = null;
    String requestId = null;
    String entityType = null;
    open();
    for (Key key; (key = nextKey()) != null; ) {
      switch (key) {
        case SOURCE_ID -> sourceId = text();
        case REQUEST_ID -> requestId = text();
        case ENTITY_TYPE -> entityType = text();
        default -> throw new NotPlainException();
      }
    }
    return new Triad(given(sourceId), given(requestId), given(entityType));
  }

  private void open() {
    expect('{');
    justOpened = true;
  }

  /** Moves to the next value that matters. Null at the object's end. */
  private @Nullable Key nextKey() {
    while (true) {
      boolean first = justOpened;
      justOpened = false;
      if (peek() == '}') {
        at++;
        return null;
      }
      if (!first) {
        expect(',');
      }
      Key key = key();
      expect(':');
      if (peek() == 'n') {
        require(byteAt(at + 1) == 'u' && byteAt(at + 2) == 'l' && byteAt(at + 3) == 'l');
        at += 4;
      } else if (key == Key.AT_TYPE || key == Key.OBJECT_DESCRIPTION) {
        text();
      } else {
        return key;
      }
    }
  }

  private Key key() {
    expect('"');
    int start = at;
    int end = endOfRun(start);
    require(byteAt(end) == '"');
    at = end + 1;
    for (Key key : KEYS) {
      if (key.name.length == end - start
          && Arrays.equals(key.name, 0, key.name.length, message, start, end)) {
        return key;
      }
    }
    throw new NotPlainException();
  }

  private String text() {
    expect('"');
    int start = at;
    at = endOfRun(start);
    String text =
        byteAt(at) == '"' ? new String(message, start, at - start, UTF_8) : textWithEscapes(start);
    at++;
    // Bytes that are not UTF-8 have become this character.
    require(text.indexOf('\uFFFD') < 0);
    return text;
  }

  private String textWithEscapes(int start) {
    if (unescaped == null) {
      unescaped = new byte[message.length - start];
    }
    byte[] text = unescaped;
    int length = 0;
    for (int run = start; ; run = at, at = endOfRun(run)) {
      System.arraycopy(message, run, text, length, at - run);
      length += at - run;
      if (byteAt(at) == '"') {
        return new String(text, 0, length, UTF_8);
      }
      require(byteAt(at) == '\\');
      int escape = byteAt(at + 1);
      at += 2;
      switch (escape) {
        case '"', '\\', '/' -> text[length++] = (byte) escape;
        case 'n' -> text[length++] = '\n';
        case 'r' -> text[length++] = '\r';
        case 't' -> text[length++] = '\t';
        case 'u' -> {
          for (byte part : String.valueOf(escapedCharacter()).getBytes(UTF_8)) {
            text[length++] = part;
          }
        }
        default -> throw new NotPlainException();
      }
    }
  }

  private char escapedCharacter() {
    int code = 0;
    for (int end = at + 4; at < end; at++) {
      require(HexFormat.isHexDigit(byteAt(at)));
      code = code << 4 | HexFormat.fromHexDigit(byteAt(at));
    }
    require(!Character.isSurrogate((char) code));
    return (char) code;
  }

  /** Finds the next quote, backslash or control character, eight bytes at a time. */
  private int endOfRun(int from) {
    int end = from;
    for (; end <= message.length - Long.BYTES; end += Long.BYTES) {
      long word = (long) WORDS.get(message, end);
      // Each subtraction sets the top bit of the first byte that is below what is subtracted.
      long found =
          ((word - EACH_BYTE * ' ')
                  | ((word ^ EACH_BYTE * '"') - EACH_BYTE)
                  | ((word ^ EACH_BYTE * '\\') - EACH_BYTE))
              & ~word
              & TOP_BITS;
      if (found != 0) {
        return end + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (byteAt(end) >= ' ' && byteAt(end) != '"' && byteAt(end) != '\\') {
      end++;
    }
    return end;
  }

  private void expect(char c) {
    require(peek() == c);
    at++;
  }

  /** Moves past white space. */
  private int peek() {
    int c = byteAt(at);
    while (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      c = byteAt(++at);
    }
    return c;
  }

  /** Zero past the end. */
  private int byteAt(int index) {
    return index < message.length ? message[index] & 0xFF : 0;
  }

  private static <T> T given(@Nullable T value) {
    if (value == null) {
      throw new NotPlainException();
    }
    return value;
  }
}
