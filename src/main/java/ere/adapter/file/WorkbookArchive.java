package ere.adapter.file;

import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;

/** The ZIP archive of an xlsx or ods workbook: its parts, and the relations between them. */
final class WorkbookArchive implements AutoCloseable {
  /**
   * @param kind the last word of its type, which both dialects share
   */
  record Relation(String id, String kind, String part) {}

  private final ZipFile zip;
  private final Refusals refusals;
  private final Map<String, ZipEntry> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  WorkbookArchive(Path file, Refusals refusals) throws IOException {
    this.refusals = refusals;
    zip = new ZipFile(file.toFile());
    zip.stream().forEach(part -> parts.put(part.getName().replace('\\', '/'), part));
  }

  boolean isOpenDocument() {
    return has("mimetype") && has("content.xml");
  }

  boolean has(String part) {
    return parts.containsKey(part);
  }

  void requireXlsx() {
    if (parts.containsKey("xl/workbook.bin")) {
      throw refusals.otherKind("a binary workbook (xlsb)");
    } else if (!parts.containsKey("[Content_Types].xml")) {
      throw new InvalidInputException(
          refusals.file()
              + " is a ZIP archive. Unpack it, and name the file that holds the table.");
    }
  }

  /**
   * Those that lead from a part, or for an empty name from the archive, to one that is there. A
   * lost sheet is listed too, or the next one would be read in its place without a word.
   */
  List<Relation> relations(String from) throws IOException, XMLStreamException {
    String folder = FilenameUtils.getPath(from);
    List<Relation> relations = new ArrayList<>();
    try (XmlPart xml = toHold(folder + "_rels/" + FilenameUtils.getName(from) + ".rels")) {
      while (xml.next("Relationship", "Relationships")) {
        String target = xml.attribute("Target").replace('\\', '/');
        String part =
            FilenameUtils.normalize(
                target.startsWith("/") ? target.substring(1) : folder + target, true);
        String kind = FilenameUtils.getName(xml.attribute("Type"));
        if (part != null && (parts.containsKey(part) || kind.equals("worksheet"))) {
          relations.add(new Relation(xml.attribute("Id"), kind, part));
        }
      }
    }
    return relations;
  }

  /** For a part whose content is kept in memory. */
  XmlPart toHold(String part) throws IOException, XMLStreamException {
    refusals.requireRoom(entry(part).getSize());
    return toStream(part);
  }

  XmlPart toStream(String part) throws IOException, XMLStreamException {
    return new XmlPart(zip.getInputStream(entry(part)), refusals);
  }

  private ZipEntry entry(String part) throws ZipException {
    ZipEntry entry = parts.get(part);
    if (entry == null) {
      throw new ZipException("A part is missing.");
    }
    return entry;
  }

  /** With every part that is still open. */
  @Override
  public void close() throws IOException {
    zip.close();
  }
}
