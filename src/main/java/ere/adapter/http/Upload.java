package ere.adapter.http;

import ere.domain.InvalidInputException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** A request's body, read as it arrives. No thread waits for it, and it must fit in a room. */
final class Upload implements Room.Tenant {
  static final int MAX_BYTES = 1 << 20;

  private final Request request;
  private final Room room;
  private final CompletableFuture<ByteBuffer> whole = new CompletableFuture<>();

  /** Null once evicted. The room's lock guards it. */
  private byte @Nullable [] bytes = new byte[0];

  private int length;

  Upload(Request request, Room room) {
    this.request = request;
    this.room = room;
  }

  /** However it ends, the upload keeps its place until it is made to {@link Room#leave}. */
  CompletableFuture<ByteBuffer> read() {
    readAvailable();
    return whole;
  }

  private void readAvailable() {
    try {
      requireAllowed(request.getLength());
      for (Content.Chunk chunk; (chunk = request.read()) != null; ) {
        try {
          append(content(chunk));
        } finally {
          chunk.release();
        }
        if (chunk.isLast()) {
          whole.complete(settled());
          return;
        }
      }
      request.demand(this::readAvailable);
    } catch (RuntimeException failure) {
      whole.completeExceptionally(failure);
    }
  }

  private static ByteBuffer content(Content.Chunk chunk) {
    if (chunk.getFailure() instanceof TimeoutException) {
      throw new Refusal(HttpStatus.REQUEST_TIMEOUT_408, "The rest of the body did not come.");
    } else if (chunk.getFailure() != null) {
      throw new InvalidInputException("The body is not whole.");
    }
    return chunk.getByteBuffer();
  }

  private static void requireAllowed(long length) {
    if (length > MAX_BYTES) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "A request's body may have at most %d bytes.".formatted(MAX_BYTES));
    }
  }

  /** An evicted body is still read to its end, since few clients listen before that. */
  private void append(ByteBuffer piece) {
    int start = length;
    length += piece.remaining();
    requireAllowed(length);
    synchronized (room) {
      if (bytes != null && length > bytes.length) {
        // It grows by what has come, and not by what was announced.
        int size = Math.min(MAX_BYTES, Math.max(length, 2 * bytes.length));
        if (room.take(this, size - bytes.length)) {
          bytes = Arrays.copyOf(bytes, size);
        } else {
          room.leave(this);
          evict();
        }
      }
      if (bytes != null) {
        piece.get(bytes, start, length - start);
      }
    }
  }

  private ByteBuffer settled() {
    synchronized (room) {
      if (bytes == null) {
        throw Refusal.busy();
      }
      room.settle(this);
      return ByteBuffer.wrap(bytes, 0, length);
    }
  }

  @Override
  public void evict() {
    bytes = null;
  }
}
