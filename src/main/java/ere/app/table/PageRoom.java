package ere.app.table;

import ere.domain.mention.Values;

/** Bounds the spellings on one page, so that a browser can open it. */
public final class PageRoom {
  public static final int SPELLINGS = 200_000;
  private static final int CHARACTERS = 20_000_000;

  private int spellings;
  private long characters;

  public boolean isFull() {
    return spellings >= SPELLINGS || characters >= CHARACTERS;
  }

  /** Returns whether there was room for one more. */
  public boolean take(Values spelling) {
    if (isFull()) {
      return false;
    }
    spellings++;
    characters += spelling.characters();
    return true;
  }
}
