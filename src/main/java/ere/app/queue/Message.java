package ere.app.queue;

/** One element of the request list. */
public final class Message {
  /** Longer messages are refused without being fetched. */
  public static final int MAX_BYTES = 8 * 1024 * 1024;

  private final byte[] bytes;
  private final int size;

  public Message(byte[] bytes) {
    this(bytes, bytes.length);
  }

  public Message(byte[] bytes, int size) {
    this.bytes = bytes;
    this.size = size;
  }

  /**
   * The whole message. If it is oversized, only the kilobyte that starts with the key {@code
   * "ere_request_id"}, or nothing when it has no such key.
   */
  public byte[] bytes() {
    return bytes;
  }

  public int size() {
    return size;
  }

  public boolean oversized() {
    return size > MAX_BYTES;
  }
}
