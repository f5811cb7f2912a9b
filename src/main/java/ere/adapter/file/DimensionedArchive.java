package ere.adapter.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.poi.ss.util.CellReference;

/**
 * Packs a drafted workbook, with the true extent of each sheet. The library declares every sheet to
 * be one cell, and readers that stream, such as openpyxl's, believe it.
 */
final class DimensionedArchive {
  private static final String DECLARED = "<dimension ref=\"A1\"/>";

  /** The declaration stands within so many bytes of a sheet's start. */
  private static final int HEAD = 4_096;

  private final OutputStream out;
  private final FileChannel draft;
  private final OutputStream drafting;
  private final Map<String, String> extentByPart = new HashMap<>();

  /** Leaves the stream open. */
  DimensionedArchive(OutputStream out) throws IOException {
    this.out = out;
    draft =
        FileChannel.open(
            Files.createTempFile("ere-draft-", ".tmp"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    drafting = new BufferedOutputStream(Channels.newOutputStream(draft), 1 << 16);
  }

  /** For the workbook as the library writes it, into a file that has no name. */
  OutputStream draft() {
    return drafting;
  }

  /** For each sheet, in order. */
  void addSheet(int rows, int columns) {
    extentByPart.put(
        "xl/worksheets/sheet%d.xml".formatted(extentByPart.size() + 1),
        "A1:" + CellReference.convertNumToColString(Math.max(0, columns - 1)) + rows);
  }

  void finish() throws IOException {
    drafting.flush();
    try (draft;
        ZipFile parts = ZipFile.builder().setSeekableByteChannel(draft).get();
        ZipOutputStream packed = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
      // Packing is most of the work, and the default level takes twice as long.
      packed.setLevel(Deflater.BEST_SPEED);
      for (ZipArchiveEntry part : Collections.list(parts.getEntries())) {
        packed.putNextEntry(new ZipEntry(part.getName()));
        try (InputStream in = parts.getInputStream(part)) {
          String extent = extentByPart.get(part.getName());
          if (extent != null) {
            String head = new String(in.readNBytes(HEAD), ISO_8859_1);
            packed.write(
                head.replace(DECLARED, DECLARED.replace("A1", extent)).getBytes(ISO_8859_1));
          }
          in.transferTo(packed);
        }
      }
    }
  }
}
