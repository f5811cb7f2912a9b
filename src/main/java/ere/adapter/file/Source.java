package ere.adapter.file;

import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A file that can be read more than once. What comes through a pipe is kept in a temporary one. */
public final class Source implements AutoCloseable {
  private static final int BUFFER = 1 << 16;
  private static final String GZIP_START = "\u001f\u008b";

  /** A brace and a quotation mark before any letter: a byte-order mark may come first. */
  private static final Pattern JSON_START = Pattern.compile("[^\\p{Alnum}\"]*\\{[\\s\\x00]*\"");

  private final String name;
  private final Charset encoding;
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
    boolean piped = file.toString().equals("-");
    Source source = new Source(piped ? "Standard input" : file.toString(), file, encoding);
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
      source.recognise();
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

  private void keep(InputStream in, String copyName) throws IOException {
    if (copies == null) {
      copies = TempFolder.create();
    }
    Path copy = copies.resolve(copyName);
    Files.copy(in, copy);
    path = copy;
  }

  private void recognise() throws IOException {
    gzipped = start().startsWith(GZIP_START);
    String start = start();
    if (start.isEmpty()) {
      throw new InvalidInputException(name + " is empty.");
    } else if (start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
      throw new InvalidInputException(
          name + " is an old or password-protected Excel file. Save it as plain xlsx or CSV.");
    } else if (start.startsWith("PK\u0003\u0004")) {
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
  }

  /** The first bytes, one character each. */
  private String start() throws IOException {
    try (InputStream in = bytes()) {
      return new String(in.readNBytes(64), StandardCharsets.ISO_8859_1);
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
      return new Lines(new InputStreamReader(bytes(), encoding.newDecoder()), this);
    } catch (IOException e) {
      throw FileFaults.reading(name, e);
    }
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

  /** By content. Any separated text is {@link Format#CSV}. */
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
