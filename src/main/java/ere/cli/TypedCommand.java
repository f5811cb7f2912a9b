package ere.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The command line as the user typed it. Every command that ere suggests comes from here, so that
 * it can be pasted into a shell and acts on the same store.
 *
 * @param store the one that was named, if any
 */
public record TypedCommand(List<String> arguments, @Nullable Path store) {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_@%+=:,./-]+");

  TypedCommand onStore(Path named) {
    return new TypedCommand(arguments, named);
  }

  /** Another command on the same store, such as {@code next("undo", 3)}. */
  String next(Object... words) {
    Stream<Object> option = store == null ? Stream.empty() : Stream.of("--store", store);
    return line(Stream.concat(Stream.of(words), option));
  }

  /** This command again, following one more sheet. It writes none, which would replace that one. */
  String againWith(Object sheet) {
    List<Object> words = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      boolean isValue = i > 0 && arguments.get(i - 1).equals("--review");
      if (!isValue && !word.equals("--review") && !word.startsWith("--review=")) {
        words.add(word);
      }
    }
    words.addAll(
        words.contains("--") ? words.indexOf("--") : words.size(), List.of("--decisions", sheet));
    return line(words.stream());
  }

  private static String line(Stream<Object> words) {
    return words
        .map(Object::toString)
        .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" ", "ere ", ""));
  }
}
