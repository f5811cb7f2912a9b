package ere.app.operation;

import ere.app.store.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** A consistent copy of the database's file, a piece at a time. */
public record Backup() implements Operation<byte[]> {
  private static final int PIECE_BYTES = 1 << 18;

  @Override
  public void run(Workspace workspace, Consumer<byte[]> results) {
    try (InputStream copy = workspace.withStorage(Storage::backup)) {
      for (byte[] piece = copy.readNBytes(PIECE_BYTES);
          piece.length > 0;
          piece = copy.readNBytes(PIECE_BYTES)) {
        results.accept(piece);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
