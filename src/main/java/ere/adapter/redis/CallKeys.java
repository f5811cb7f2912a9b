package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * The keys through which a command calls a worker. All of them expire.
 *
 * <p>The worker keeps {@link #presence} alive. A caller stores its call under {@link #call}, which
 * is also its lease, and pushes the call's id to the {@link #inbox}. The worker pushes numbered
 * frames to {@link #reply}, a few ahead of the reader, for as long as the lease lasts.
 */
record CallKeys(RedisSettings settings, String address) {
  static final byte OUTPUT = 'o';
  static final byte FAILED = 'f';
  static final byte DONE = 'd';

  /** A frame without a number, by which a worker says that it still has the call. */
  static final byte BUSY = 'b';

  /** A frame's kind and number. */
  static final int FRAME_HEAD = 1 + Long.BYTES;

  static final int MAX_CALL_BYTES = 16 * 1024 * 1024;

  /** How long a side that has died is taken for alive. */
  static final long LEASE_SECONDS = 10;

  /** How long a caller may take over one frame, as behind a pager. */
  static final long READING_SECONDS = 60;

  static final double WAIT_SECONDS = 0.5;

  byte[] presence() {
    return key("worker");
  }

  byte[] inbox() {
    return key("inbox");
  }

  byte[] call(String id) {
    return key("call:" + id);
  }

  byte[] reply(String id) {
    return key("reply:" + id);
  }

  private byte[] key(String name) {
    return settings.key("commands:" + address + ":" + name).getBytes(UTF_8);
  }
}
