package ere.cli;

import ere.adapter.file.FilledSheet;
import ere.adapter.file.Source;
import ere.app.review.Decider;
import ere.app.review.Ruling;
import ere.app.review.Rulings;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The review sheets that a command follows or learns from: a picocli mixin. */
final class SheetOptions {
  @Option(
      names = "--decisions",
      paramLabel = "SHEET",
      description = "A review sheet that is filled in. May be repeated.")
  private List<Path> sheets = new ArrayList<>();

  @Option(
      names = "--decisions-encoding",
      paramLabel = "NAME",
      description = "The encoding of a sheet that is CSV (default: UTF-8).")
  private String encoding = "UTF-8";

  public List<Path> sheets() {
    return sheets;
  }

  /** What a page calls the sheet that it saves, unlike those that are given or in this folder. */
  String nextSheet() {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? "decisions.csv" : "decisions-%d.csv".formatted(number))
        .filter(name -> sheets.stream().noneMatch(sheet -> sheet.endsWith(name)))
        .filter(name -> !Files.exists(Path.of(name)))
        .findFirst()
        .orElseThrow();
  }

  /** Null if no sheet was given. */
  public @Nullable Rulings rulings(EntityType type, Invocation invocation) {
    return sheets.isEmpty()
        ? null
        : new Rulings(read(type, invocation), invocation.settings().types());
  }

  List<Ruling> read(EntityType type, Invocation invocation) {
    try {
      return read(sheets, encoding, type, invocation);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(
          String.valueOf(e.getMessage()).replace("--encoding", "--decisions-encoding"));
    }
  }

  /** {@code type} is that of rows which name none. */
  public static List<Ruling> read(
      List<Path> sheets, String encoding, EntityType type, Invocation invocation) {
    List<Ruling> rulings = new ArrayList<>();
    for (Path sheet : sheets) {
      try (Source source = Source.open(sheet, invocation.in(), FileOptions.charset(encoding))) {
        List<Ruling> own = FilledSheet.read(source, invocation.settings().types(), type);
        if (own.isEmpty()) {
          invocation.err().println(source.name() + " has no decision filled in.");
        }
        rulings.addAll(own);
      }
    }
    return rulings;
  }

  /** {@code place} is where the rows were looked for. */
  public static String summary(Decider.Applied done, String place) {
    String summary =
        String.format(
            Locale.ROOT, "Decisions: %,d same, %,d different.", done.same(), done.different());
    return done.absent() == 0
        ? summary
        : String.format(
            Locale.ROOT,
            "%s Left out, since a side is not in %s: %,d (%s).",
            summary,
            place,
            done.absent(),
            done.absentAt());
  }
}
