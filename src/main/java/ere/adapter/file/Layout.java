package ere.adapter.file;

import ere.domain.text.OneLine;
import ere.domain.text.Unicode;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What the writer and the reader of a sheet agree on. */
final class Layout {
  static final String DECISION = "decision";
  static final String TYPE = "entity_type";
  static final String KEY = "key";
  static final String A = "_a";
  static final String B = "_b";

  /** A cell is for reading. The key has the whole value. */
  private static final int SHOWN_LENGTH = 300;

  private Layout() {}

  static String shown(List<String> values) {
    return Unicode.wellFormed(
        StringUtils.abbreviate(OneLine.of(String.join(" / ", values)), SHOWN_LENGTH));
  }
}
