package ere.runtime;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads environment variables, and collects what is wrong with them. An empty one counts as unset.
 */
public final class Variables {
  private final Map<String, String> values;
  private final Map<String, String> used = new ConcurrentHashMap<>();
  private final List<String> problems = new ArrayList<>();

  public Variables(Map<String, String> values) {
    this.values = values;
  }

  Variables overridden(Map<String, String> overrides) {
    Map<String, String> all = new HashMap<>(values);
    all.putAll(overrides);
    return new Variables(all);
  }

  String text(String name, String otherwise) {
    return parsed(name, otherwise, text -> text, text -> true, "text");
  }

  /** As {@link #text}, for a variable that only gives another its default. */
  String peek(String name, String otherwise) {
    String value = values.getOrDefault(name, "");
    return value.isEmpty() ? otherwise : value;
  }

  @Nullable Path path(String name) {
    Path path = parsed(name, Path.of(""), Path::of, any -> true, "a path");
    return path.toString().isEmpty() ? null : path;
  }

  int integer(String name, int otherwise, int least, int most) {
    return (int) whole(name, otherwise, least, most);
  }

  long whole(String name, long otherwise, long least, long most) {
    return parsed(
        name,
        otherwise,
        text -> Long.parseLong(text.strip()),
        number -> number >= least && number <= most,
        "a whole number from %d to %d".formatted(least, most));
  }

  double positive(String name, double otherwise) {
    return parsed(
        name,
        otherwise,
        text -> new java.math.BigDecimal(text.strip()).doubleValue(),
        number -> number > 0 && Double.isFinite(number),
        "a finite number above 0");
  }

  boolean flag(String name, boolean otherwise) {
    return parsed(
            name,
            String.valueOf(otherwise),
            text -> text.toLowerCase(Locale.ROOT),
            Set.of("true", "false")::contains,
            "true or false")
        .equals("true");
  }

  String oneOf(String name, String otherwise, String... allowed) {
    return parsed(
        name, otherwise, text -> text, List.of(allowed)::contains, String.join(" or ", allowed));
  }

  <T> T parsed(
      String name, T otherwise, Function<String, T> parser, Predicate<T> valid, String expected) {
    used.put(name, peek(name, otherwise.toString()));
    String text = peek(name, "");
    if (text.isEmpty()) {
      return otherwise;
    }
    try {
      T value = parser.apply(text);
      return valid.test(value) ? value : refuse(name, expected, otherwise);
    } catch (IllegalArgumentException e) {
      return refuse(name, expected, otherwise);
    }
  }

  private <T> T refuse(String name, String expected, T otherwise) {
    problem("%s must be %s, not \"%s\".".formatted(name, expected, peek(name, "")));
    return otherwise;
  }

  /** The variables read so far, each with its value or its default. */
  Map<String, String> used() {
    return used;
  }

  void problem(String problem) {
    problems.add(problem);
  }

  List<String> problems() {
    return List.copyOf(problems);
  }
}
