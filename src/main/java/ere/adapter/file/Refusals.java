package ere.adapter.file;

import ere.app.table.Row;
import ere.domain.InvalidInputException;
import java.util.concurrent.Callable;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.jspecify.annotations.Nullable;

/** Why a workbook is not read, in words for the user. */
record Refusals(String file) {
  /** The library's messages quote cells, and it throws all kinds of exception. */
  <T extends @Nullable Object> T guard(Callable<T> reading) {
    try {
      return reading.call();
    } catch (InvalidInputException e) {
      throw e;
    } catch (EncryptedDocumentException e) {
      throw passwordProtected();
    } catch (OldFileFormatException e) {
      throw otherKind("a workbook of Excel 95 or earlier");
    } catch (Exception e) {
      throw new InvalidInputException(
          file + " is not an Excel workbook or ods file, or is damaged. Save it as xlsx or CSV.");
    }
  }

  InvalidInputException passwordProtected() {
    return new InvalidInputException(file + " is protected by a password. Save it without one.");
  }

  InvalidInputException otherKind(String kind) {
    return new InvalidInputException(
        "%s is %s. Open it in Excel or LibreOffice, and save it as xlsx or CSV."
            .formatted(file, kind));
  }

  void requireShortRow(long characters) {
    if (characters > Row.MAX_LENGTH) {
      throw new InvalidInputException(
          "%s has a row of more than %d characters.".formatted(file, Row.MAX_LENGTH));
    }
  }

  /** Refuses what would not fit the heap, once it is objects. */
  void requireRoom(long bytes) {
    long room = Runtime.getRuntime().maxMemory() / 4;
    if (bytes > room) {
      throw new InvalidInputException(
          "%s has more than %d MB of text, a quarter of the heap. Save it as CSV, or raise -Xmx."
              .formatted(file, room >> 20));
    }
  }
}
