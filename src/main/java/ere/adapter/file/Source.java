package ere.adapter.file;

import ere.domain.InvalidInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A file that can be read more than once. What comes through a pipe is kept in a temporary one. */
public final class Source implements AutoCloseable {
  private static final int BUFFER = 1 << 16;
  private static final String GZIP_START = "\u001f\u008b";
  private static final String XLS_START = "\u00d0\u00cf\u0011\u00e0";
  private static final Pattern HTML_START =
      Pattern.compile(
          "(?i)[^\\p{Alnum}\"]*(MIME-Version:|(<\\?xml[^>]*>\\s*)?<(!doctype html|!--|(html|head|body|table|meta|style|div)\\b))");
  private static final Pattern XML_START = Pattern.compile("[^\\p{Alnum}\"]*<(\\?xml|Workbook)");

  /** A brace and a quotation mark before any letter: a byte-order mark may come first. */
  private static final Pattern JSON_START = Pattern.compile("[^\\p{Alnum}\"]*\\{[\\s\\x00]*\"");

  private final String name;
  private Charset encoding;
  private Path path;
  private boolean gzipped;
  private String location = "";
  private String stamp = "";
  private Format format = Format.CSV;
  private @Nullable TempFolder copies;

  private Source(String name, Path path, Charset encoding) {
    this.name = name;
    this.path = path;
    this.encoding = encoding;
  }

  /** The file {@code -} is {@code standardInput}. */
  public static Source open(Path file, InputStream standardInput, Charset encoding) {
    return open(file, standardInput, List.of(encoding));
  }

  /** Text is read in the first of the encodings in which all of it is valid. */
  public static Source open(Path file, InputStream standardInput, List<Charset> encodings) {
    boolean piped = file.toString().equals("-");
    Source source = new Source(piped ? "Standard input" : file.toString(), file, encodings.get(0));
    try {
      if (piped) {
        source.keep(standardInput, "input");
      } else if (Files.isDirectory(file)) {
        throw new InvalidInputException(file + " is a folder, not a file.");
      } else if (!Files.isRegularFile(file)) {
        try (InputStream in = Files.newInputStream(file)) {
          source.keep(in, "input");
        }
      }
      source.recognise(encodings);
      source.stamp = source.stamp();
      source.location = source.path.equals(file) ? file.toRealPath().toString() : source.name;
      return source;
    } catch (IOException e) {
      source.close();
      throw FileFaults.reading(source.name, e);
    } catch (RuntimeException e) {
      source.close();
      throw e;
    }
  }

  /** A place for a file that is removed when this is closed. */
  Path temporary(String fileName) {
    if (copies == null) {
      copies = TempFolder.create();
    }
    return copies.resolve(fileName);
  }

  private void keep(InputStream in, String copyName) throws IOException {
    Path copy = temporary(copyName);
    Files.copy(in, copy);
    path = copy;
  }

  private void recognise(List<Charset> encodings) throws IOException {
    gzipped = start().startsWith(GZIP_START);
    String start = start();
    if (start.isEmpty()) {
      throw new InvalidInputException(name + " is empty.");
    }

    refuseOtherKinds(start);
    if (start.startsWith("PK\u0003\u0004") || start.startsWith(XLS_START)) {
      format = Format.XLSX;
    } else if (start.startsWith("PAR1")) {
      format = Format.PARQUET;
    } else if (JSON_START.matcher(start).lookingAt()
        || Format.named(name).orElse(Format.CSV) == Format.JSONL) {
      format = Format.JSONL;
    }
    if (gzipped && !format.isText()) {
      try (InputStream in = bytes()) {
        keep(in, "unpacked");
      }
      gzipped = false;
    }
    Iterator<Charset> choices = markedEncoding().map(List::of).orElse(encodings).iterator();
    do {
      encoding = choices.next();
    } while (choices.hasNext() && format.isText() && !decodes());
  }

  private boolean decodes() throws IOException {
    try (Reader text = text()) {
      text.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  /** A byte-order mark says more than an option, which a script gives for all its files. */
  private Optional<Charset> markedEncoding() throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes())
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get()) {
      return Optional.ofNullable(in.getBOMCharsetName()).map(Charset::forName);
    }
  }

  /** Web sites often give such a file the extension xls or csv. */
  private void refuseOtherKinds(String start) {
    String text = start.replace("\0", "");
    String kind = null;
    if (HTML_START.matcher(text).lookingAt()) {
      kind = "a web page (HTML), whatever its name says";
    } else if (XML_START.matcher(text).lookingAt()) {
      kind = "XML, such as Excel's XML Spreadsheet 2003";
    } else if (text.startsWith("%PDF-")) {
      throw new InvalidInputException(name + " is a PDF document. Extract its table as CSV first.");
    }
    if (kind != null) {
      throw new InvalidInputException(
          "%s is %s. Open it in Excel or LibreOffice, and save it as xlsx or CSV."
              .formatted(name, kind));
    }
  }

  /** The first bytes, one character each. */
  private String start() throws IOException {
    try (InputStream in = bytes()) {
      return new String(in.readNBytes(512), StandardCharsets.ISO_8859_1);
    }
  }

  private InputStream bytes() throws IOException {
    InputStream in = Files.newInputStream(path);
    try {
      return gzipped ? new GZIPInputStream(in, BUFFER) : in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  Lines lines() {
    try {
      return new Lines(text(), this);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** With any byte-order mark. */
  Reader text() throws IOException {
    return new InputStreamReader(bytes(), encoding.newDecoder());
  }

  /** A failure of its {@link #text}, in words for the user. */
  InvalidInputException unreadable(IOException cause) {
    return cause instanceof CharacterCodingException
        ? new InvalidInputException(
            "%s is not %s text (line %d). Name its encoding, as in --encoding windows-1252 (Western Europe), windows-1250 (Central Europe) or UTF-16."
                .formatted(name, encoding, undecodableLine()))
        : FileFaults.reading(name, cause);
  }

  /** The line on which decoding fails. A reader that fills its buffer fails lines ahead of it. */
  private long undecodableLine() {
    CharsetDecoder marking =
        encoding
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith("\uffff");
    long line = 1;
    try (Reader text = new BufferedReader(new InputStreamReader(bytes(), marking))) {
      for (int last = 0, next; (next = text.read()) >= 0 && next != '\uffff'; last = next) {
        line += next == '\r' || (next == '\n' && last != '\r') ? 1 : 0;
      }
    } catch (IOException e) {
      throw FileFaults.reading(name, e);
    }
    return line;
  }

  private String stamp() throws IOException {
    return Files.size(path) + " " + Files.getLastModifiedTime(path);
  }

  void requireUnchanged() {
    try {
      if (!stamp.equals(stamp())) {
        throw new InvalidInputException(name + " has changed while it was being read.");
      }
    } catch (IOException e) {
      throw FileFaults.reading(name, e);
    }
  }

  String location() {
    return location;
  }

  /** What messages call it. */
  public String name() {
    return name;
  }

  public Path path() {
    return path;
  }

  /**
   * By content. Any separated text is {@link Format#CSV}, any JSON {@link Format#JSONL}, and any
   * workbook {@link Format#XLSX}.
   */
  public Format format() {
    return format;
  }

  Charset encoding() {
    return encoding;
  }

  @Override
  public void close() {
    if (copies != null) {
      copies.close();
    }
  }
}
