package ere.adapter.control;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Replies on their way to a command. What the command is not ready for waits in a file that has no
 * name, so a slow reader never keeps an operation, and with it the database, waiting.
 */
final class Outbox extends OutputStream {
  private final SocketChannel socket;
  private final FileChannel backlog;
  private long sent;

  Outbox(SocketChannel socket, Path folder) throws IOException {
    this.socket = socket;
    backlog =
        FileChannel.open(
            Files.createTempFile(folder, "ere-outbox-", ".tmp"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    socket.configureBlocking(false);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length);
    if (sent == backlog.position()) {
      socket.write(rest);
    }
    while (rest.hasRemaining()) {
      backlog.write(rest);
    }
    send();
  }

  private void send() throws IOException {
    if (sent < backlog.position()) {
      sent += backlog.transferTo(sent, backlog.position() - sent, socket);
    }
  }

  /** Waits for the command to take everything, now and at each later write. */
  void waitForReader() throws IOException {
    socket.configureBlocking(true);
    while (sent < backlog.position()) {
      send();
    }
  }

  @Override
  public void close() throws IOException {
    backlog.close();
  }
}
