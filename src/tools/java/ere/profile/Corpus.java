package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.ParquetTable;
import ere.adapter.file.MentionFile;
import ere.adapter.file.ReadOptions;
import ere.adapter.file.Source;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.adapter.redis.ClientMessages;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.Client;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * Mentions of organisations, by number.
 *
 * @param available how many there are; {@link #ENDLESS} when they are generated
 * @param documents the content of each one's request
 */
record Corpus(
    int available,
    IntFunction<Values> mentions,
    String contentType,
    IntFunction<String> documents) {
  static final int ENDLESS = Integer.MAX_VALUE;
  static final EntityType TYPE = ResolverConfig.bundled().types().get(0);
  private static final TurtleWriter TURTLE = new TurtleWriter(RdfMapping.bundled());

  static Corpus generated(IntFunction<Values> mentions) {
    return inTurtle(ENDLESS, mentions);
  }

  private static Corpus inTurtle(int available, IntFunction<Values> mentions) {
    return new Corpus(
        available,
        mentions,
        TurtleWriter.CONTENT_TYPE,
        mention -> TURTLE.write(TYPE.name(), mentions.apply(mention)));
  }

  /** The rows of one file in its order, or of several in a seeded shuffle. */
  static Corpus read(List<Path> files, long seed) {
    List<Values> all = new ArrayList<>();
    for (Path path : files) {
      try (MentionFile file =
              MentionFile.open(
                  Source.open(path, System.in, UTF_8),
                  TYPE,
                  ReadOptions.NONE,
                  parquet -> new ParquetTable(parquet.path(), parquet.name()));
          Cursor<MentionRow> rows = file.rows()) {
        for (MentionRow row; (row = rows.next()) != null; ) {
          if (row.mention() == null) {
            System.err.printf("%s: line %d is no mention, and is left out.%n", path, row.line());
          } else {
            all.add(row.mention().values());
          }
        }
      }
    }
    if (files.size() > 1) {
      Collections.shuffle(all, new Random(seed));
    }
    return inTurtle(all.size(), all::get);
  }

  Corpus withPadding() {
    return writtenAs(contentType, mention -> Padding.around(documents.apply(mention), mention));
  }

  /**
   * Each document is brought to the length of the other corpus's by a property that is not read.
   */
  Corpus asLongAs(Corpus other) {
    return writtenAs(
        contentType,
        mention ->
            Padding.toLength(documents.apply(mention), other.documents.apply(mention).length()));
  }

  Corpus writtenAs(String otherType, IntFunction<String> otherDocuments) {
    return new Corpus(available, mentions, otherType, otherDocuments);
  }

  static Triad triad(int mention) {
    return Client.triad("n" + mention, TYPE.name());
  }

  byte[] request(long requestId, int mention, Hints hints) {
    return ClientMessages.request(
        Long.toString(requestId),
        triad(mention),
        documents.apply(mention),
        contentType,
        hints,
        Instant.now());
  }

  void writeCsv(Path file, int count) throws IOException {
    List<String> fields =
        Stream.concat(Stream.of(Generator.ENTITY), TYPE.fields().stream()).toList();
    try (Writer out = Files.newBufferedWriter(file);
        CSVPrinter csv = new CSVPrinter(out, CSVFormat.RFC4180)) {
      csv.print("mention_id");
      csv.printRecord(fields);
      for (int mention = 0; mention < count; mention++) {
        Values values = mentions.apply(mention);
        csv.print(triad(mention).requestId());
        csv.printRecord(fields.stream().map(field -> values.at(field, 0)).toList());
      }
    }
  }
}
