package ere.testing;

import java.util.List;
import java.util.Random;

/** Small random edits to a message or its content, with the marks of JSON, Turtle and XML. */
public final class Mutations {
  private static final List<String> PIECES =
      List.of(
          ("\" ' \"\"\" \\ \\u \\ud800 \\U00110000 \\u0000 \0 \uFFFF \n [ ] ( ) { } [] {} < > << >> , ; . : _: ^^ @ # % %s & &#0; &a;"
                  + " -1e999999999 null true 0x +. a ../ // ? <!-- ]]> <![CDATA[ <?a?> <!DOCTYPE\ta[<!ENTITY\ta'&a;'>]> <a/>"
                  + " @prefix @base @context @id @type @value @list @set @graph @reverse @nest @index @json @vocab"
                  + " @language @container @included @import @none rdf:ID rdf:li rdf:parseType xml:base Zqx")
              .split(" "));

  private Mutations() {}

  public static String mutate(String original, Random random) {
    StringBuilder text = new StringBuilder(original);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
      int from = random.nextInt(text.length());
      int to = Math.min(text.length(), from + random.nextInt(12));
      String piece = PIECES.get(random.nextInt(PIECES.size()));
      switch (random.nextInt(12)) {
        case 0 -> text.setLength(from);
        case 1, 2 -> text.delete(from, to);
        case 3 -> text.setCharAt(from, (char) random.nextInt(256));
        case 4 ->
            text.insert(
                random.nextInt(text.length()),
                text.substring(from, to).repeat(1 + random.nextInt(80)));
        case 5, 6 -> text.replace(from, to, piece);
        case 7, 8 -> text.insert(from, piece);
        default -> replaceQuoted(text, from, piece);
      }
    }
    return text.toString();
  }

  /** Swapping a whole string keeps JSON well-formed, and so reaches what reads it. */
  private static void replaceQuoted(StringBuilder text, int from, String piece) {
    int open = text.indexOf("\"", from);
    int close = text.indexOf("\"", open + 1);
    if (open >= 0 && close > open) {
      boolean isValue = List.of("null", "true", "[]", "{}", "-1e999999999").contains(piece);
      text.replace(open, close + 1, isValue ? piece : '"' + piece + '"');
    }
  }
}
