package ere.cli;

import ere.adapter.file.MentionFile;
import ere.app.table.FileSet;
import ere.domain.InvalidInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The files of one run. A problem with any of them names it, and all are reported together. */
final class InputFiles implements AutoCloseable {
  private static final int NAMES_SHOWN = 3;

  private final List<MentionFile> files = new ArrayList<>();
  private final FileSet rows;

  InputFiles(List<Path> paths, Function<Path, MentionFile> opening) {

    try {
      each(paths, Path::toString, path -> files.add(opening.apply(path)));
      requireDistinct();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    rows = new FileSet(files.stream().map(file -> new FileSet.Member(file.name(), file)).toList());
  }

  private void requireDistinct() {
    Set<String> locations = new HashSet<>();
    for (MentionFile file : files) {
      if (!locations.add(file.location())) {
        throw new InvalidInputException(file.name() + " is named twice, and would count twice.");
      }
    }
  }

  /** A result for each file. */
  <R> List<R> each(Function<MentionFile, R> step) {
    return each(files, MentionFile::name, step);
  }

  private static <T, R> List<R> each(List<T> items, Function<T, String> name, Function<T, R> step) {
    if (items.size() == 1) {
      return List.of(step.apply(items.get(0)));
    }
    List<R> results = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    for (T item : items) {
      try {
        results.add(step.apply(item));
      } catch (InvalidInputException e) {
        String problem = String.valueOf(e.getMessage());
        String file = name.apply(item);
        problems.add(problem.contains(file) ? problem : file + ": " + problem);
      }
    }
    if (problems.isEmpty()) {
      return results;
    }
    String all = String.join("\n", problems);
    if (all.contains("--column") || all.contains("--sum")) {
      problems.add(
          "Where files differ, list their headers with bars, as in \"Net Amount|Amount\".");
    }
    if (all.contains("--encoding")) {
      problems.add("Where files differ, give --encoding \"UTF-8|windows-1252\", UTF-8 first.");
    }
    throw new InvalidInputException(problems);
  }

  FileSet rows() {
    return rows;
  }

  /** What a report calls them. */
  String title() {
    return listed(files.stream().map(file -> new File(file.name()).getName()).toList());
  }

  /** Each remark once, after the files that it is about unless that is all of them. */
  List<String> remarks(Function<MentionFile, List<String>> about) {
    Map<String, List<String>> filesByRemark = new LinkedHashMap<>();
    for (MentionFile file : files) {
      for (String remark : about.apply(file)) {
        filesByRemark.computeIfAbsent(remark, first -> new ArrayList<>()).add(file.name());
      }
    }
    List<String> remarks = new ArrayList<>();
    filesByRemark.forEach(
        (remark, names) ->
            remarks.add(names.size() >= files.size() ? remark : listed(names) + ": " + remark));
    return remarks;
  }

  private static String listed(List<String> names) {
    return names.size() <= NAMES_SHOWN
        ? String.join(", ", names)
        : "%s and %d more files".formatted(names.get(0), names.size() - 1);
  }

  @Override
  public void close() {
    files.forEach(MentionFile::close);
  }
}
