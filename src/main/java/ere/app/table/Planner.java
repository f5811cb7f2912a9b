package ere.app.table;

import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.FurtherFields;
import ere.domain.mention.Mention;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a file once, to cut it into chunks of even bytes and to see what dominates it. */
public final class Planner {
  private static final Logger LOG = LoggerFactory.getLogger(Planner.class);
  private static final int COUNTERS = 20_000;
  private static final int SHOWN_LENGTH = 100;
  private static final int MAX_CHUNKS = 100_000;

  /** The names are content, and so are neither stored nor logged. */
  public record Survey(Plan plan, FrequentItems countries, FrequentItems names, long badRows) {}

  private final long chunkBytes;
  private final String nameField;
  private final List<String> fields;
  private final List<String> countryFields;
  private final List<Plan.Chunk> chunks = new ArrayList<>();
  private final FrequentItems countries = new FrequentItems(COUNTERS);
  private final FrequentItems names = new FrequentItems(COUNTERS);
  private long firstRow;
  private long rows;
  private long bytes;
  private long badRows;
  private long digest;

  private Planner(EntityType type, long chunkBytes) {
    this.chunkBytes = chunkBytes;
    List<String> further = FurtherFields.among(type.fields());
    fields = type.fields().stream().filter(field -> !further.contains(field)).toList();
    nameField =
        Stream.of("legal_name", "title").filter(fields::contains).findFirst().orElse(fields.get(0));
    countryFields =
        fields.stream().filter(field -> type.codes().get(field) == Code.COUNTRY).toList();
  }

  /** No chunk is larger than {@code chunkBytes}, except one of a single row. */
  public static Survey survey(MentionRows file, long chunkBytes) {
    long began = System.nanoTime();
    Planner planner = new Planner(file.type(), chunkBytes);
    file.survey(planner::add);
    planner.endChunk("the file ends");
    Plan plan = new Plan(HexFormat.of().toHexDigits(planner.digest), List.copyOf(planner.chunks));
    LOG.debug(
        "Planned {} rows of {} bytes as {} chunks in {} ms; digest {}",
        plan.rows(),
        plan.bytes(),
        plan.chunks().size(),
        (System.nanoTime() - began) / 1_000_000,
        plan.digest());
    return new Survey(plan, planner.countries, planner.names, planner.badRows);
  }

  private void add(MentionRow row) {
    long size = row.row().bytes();
    if (bytes + size > chunkBytes) {
      endChunk(
          bytes > chunkBytes ? "its one row is larger than a chunk" : "the next row does not fit");
    }
    rows++;
    bytes += size;
    for (Cell cell : row.row().cells()) {
      digest = Hashes.combine(digest, Hashes.of(cell.text()));
    }
    Mention mention = row.mention();
    if (mention == null) {
      badRows++;
    } else {
      count(mention);
    }
  }

  private void count(Mention mention) {
    Triad triad = mention.triad();
    digest =
        Hashes.combine(
            digest, Hashes.of(triad.sourceId() + triad.requestId() + triad.entityType()));
    digest = Hashes.combine(digest, mention.values().digest(fields));
    // The same rows as a register are another load.
    digest += RegisterRow.isRegister(mention.extractor()) ? 1 : 0;
    String country =
        countryFields.isEmpty() ? "" : shown(mention.values().at(countryFields.get(0), 0));
    String name = shown(mention.values().at(nameField, 0)).toLowerCase(Locale.ROOT);
    if (!country.isEmpty()) {
      countries.add(country);
    }
    if (!name.isEmpty()) {
      names.add(country.isEmpty() ? name : name + " (" + country + ")");
    }
  }

  private static String shown(String text) {
    return text.substring(0, Math.min(text.length(), SHOWN_LENGTH)).strip();
  }

  private void endChunk(String why) {
    if (rows == 0) {
      return;
    }
    if (chunks.size() == MAX_CHUNKS) {
      throw new InvalidInputException(
          "The plan has more than %d chunks. Give a larger --chunk-bytes.".formatted(MAX_CHUNKS));
    }
    chunks.add(new Plan.Chunk(firstRow, rows, bytes));
    LOG.debug(
        "Chunk {} is rows {} to {}, {} bytes: {}",
        chunks.size(),
        firstRow + 1,
        firstRow + rows,
        bytes,
        why);
    firstRow += rows;
    rows = 0;
    bytes = 0;
  }
}
