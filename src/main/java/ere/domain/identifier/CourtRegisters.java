package ere.domain.identifier;

import static java.util.Objects.requireNonNullElse;

import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import ere.domain.text.WordFiles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers of Germany's registers, which each court counts by itself. */
final class CourtRegisters {
  static final String FILE = "courts.txt";

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)(?<!\\p{L})(hr[\\s-]?[ab]|vr|gnr|gsr|pr)[\\s.:-]*(?:n[ro][\\s.:]*|nummer[\\s:]*)?0*(\\d{1,3}[ .]\\d{3}|\\d{1,6})(?!\\d)");

  /** Read when the first such number is met. */
  private static final class Courts {
    static final Lexicon<Lexicon.Listed> LEXICON =
        new Lexicon<>(WordFiles.text(FILE), false, (listed, earlier) -> listed);
  }

  private CourtRegisters() {}

  /** Adds the value's number, if it has one, and returns the rest of the value. */
  static String read(String value, Schemes schemes, List<Reading> readings) {
    Matcher found = NUMBER.matcher(value);
    if (!found.find()) {
      return value;
    }
    String number = Tokens.of(found.group(1) + found.group(2)).joined("");
    if (schemes.plain().stream().noneMatch(form -> form.read(number) != null)) {
      return value;
    }
    String before = value.substring(0, found.start());
    String after = value.substring(found.end());
    readings.add(new Reading(number, "DEU", "register", Holder.COURT, court(before, after), false));
    return before + ";" + after;
  }

  /** Empty unless just one is named. A suffix such as Berlin's "B" counts only after the number. */
  private static String court(String before, String after) {
    Set<String> courts = new HashSet<>();
    Tokens words = Tokens.of(after + ";0;" + before);
    for (int at = 0; at < words.size(); at++) {
      Lexicon.Match<Lexicon.Listed> court = Courts.LEXICON.longest(words, at);
      if (court != null && (at == 0 || !court.meaning().marked())) {
        courts.add(requireNonNullElse(court.meaning().canonical(), court.meaning().text()));
        at = court.end() - 1;
      }
    }
    return courts.size() == 1 ? courts.iterator().next() : "";
  }
}
