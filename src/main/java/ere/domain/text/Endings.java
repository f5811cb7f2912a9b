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

  /** What takes the place of a Slavic town's last vowel after "in". */
  private static final Set<String> LOCATIVES = Set.of("ie", "ach", "ich", "u", "y");

  private Endings() {}

  public static boolean isEnding(String letters) {
    return letters.isEmpty() || ALL.contains(letters);
  }

  /** Whether the word is the noun with an ending: "Oulun" is "Oulu", "Warszawie" is "Warszawa". */
  public static boolean isInflected(String word, String noun) {
    int stem = noun.length() - 1;
    if (stem < 3 || word.length() <= stem || !word.regionMatches(0, noun, 0, stem)) {
      return false;
    }
    return word.charAt(stem) == noun.charAt(stem)
        ? isEnding(word.substring(stem + 1))
        : stem > 3
            && "aeo".indexOf(noun.charAt(stem)) >= 0
            && LOCATIVES.contains(word.substring(stem));
  }

  public static boolean isEnding(byte[] text, int from, int to) {
    return to - from <= MAX_LENGTH && isEnding(new String(text, from, to - from, UTF_8));
  }
}
