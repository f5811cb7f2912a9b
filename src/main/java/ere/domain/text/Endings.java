package ere.domain.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;

/** The endings by which European languages inflect a word or derive a near relative of it. */
public final class Endings {
  /** The longest ending. */
  public static final int MAX_LENGTH = 5;

  private static final Set<String> ALL =
      Set.of(
          """
          a e i o u y s n t x m ae ai ea ei ej eo ia ie ii io iu oi ou ow ov om em en er es as os is us \
          an in on at et ta to te na ne ul ui ym im al ar ic ik ks ns ao ego emu ych ich ymi imi ami ach eho \
          iej ova ove ovy ata ite iat ies ias ios ien ale ali als aux ais ica ico ici ics ion oes ing ung \
          ern ens ers ets ore ori nen lor ului ilor elor ales ical icas icos ions ione ioni ings ique \
          iones iques ungen"""
              .split(" "));

  private Endings() {}

  public static boolean isEnding(String letters) {
    return letters.isEmpty() || ALL.contains(letters);
  }

  /** Whether the word is the stem with an ending, as "Oulun" is "Oulu". */
  public static boolean isInflected(String word, String stem) {
    return stem.length() > 3 && word.startsWith(stem) && isEnding(word.substring(stem.length()));
  }

  public static boolean isEnding(byte[] text, int from, int to) {
    return to - from <= MAX_LENGTH && isEnding(new String(text, from, to - from, UTF_8));
  }
}
