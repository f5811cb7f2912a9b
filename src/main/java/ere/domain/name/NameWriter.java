package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.name.NameReader.Word;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.Tokens;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** Writes what a {@link NameReader} found in the form that {@link Name} holds. Used once. */
@SuppressWarnings("EnumOrdinal") // kinds are stored as their positions
final class NameWriter {
  private final NameReader name;
  private final Tokens tokens;
  private final List<Word> words;

  /** The name must have a word. */
  NameWriter(NameReader name) {
    this.name = name;
    this.tokens = name.tokens;
    this.words = name.words;
  }

  byte[] toBytes() {
    Part[] parts = parts();
    byte[][] letters = new byte[words.size()][];
    int[] ids = new int[letters.length];
    ByteArrayOutputStream gaps = new ByteArrayOutputStream(0);
    int length = 0;
    for (int i = 0; i < letters.length; i++) {
      Word word = words.get(i);
      letters[i] = word.text().getBytes(UTF_8);
      noteGaps(word, length, gaps);
      length += letters[i].length;
      byte[] meaning = word.concept() == null ? letters[i] : word.meaning().getBytes(UTF_8);
      ids[i] = Name.id(meaning, 0, meaning.length);
    }
    ByteWriter out =
        new ByteWriter()
            .count(name.forms.families())
            .count(name.traits)
            .word(literalHash())
            .count(name.particles & 0x3fff)
            .count(townHash())
            .text(formText())
            .bytes(gaps.toByteArray())
            .bytes(initials())
            .count(length);
    for (byte[] word : letters) {
      out.append(word);
    }
    out.count(letters.length * Name.WORD_BYTES);
    int[] rarities = name.surroundings.country().rarities(ids);
    for (int i = 0; i < letters.length; i++) {
      Word word = words.get(i);
      out.append(flags(i, i > 0 && parts[i] != parts[i - 1]))
          .append((byte) Math.min(rarities[i], 4 * word.kind().maxBits))
          .append((byte) (parts[i].ordinal() | word.reach().ordinal() << Name.PART_BITS));
      for (int shift = Integer.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
        out.append((byte) (ids[i] >>> shift));
      }
    }
    for (byte[] word : letters) {
      out.count(word.length);
    }
    return out.toBytes();
  }

  /** Of a listed phrase in Latin letters, which starts at this byte of the name's text. */
  private void noteGaps(Word word, int start, ByteArrayOutputStream gaps) {
    int at = tokens.word(word.token()).length();
    for (int token = word.token() + 1;
        token < tokens.size() && word.text().startsWith(tokens.word(token), at);
        token++) {
      if (word.kind() != WordKind.PLAIN
          && word.text().charAt(0) <= 'z'
          && !tokens.glued(token)
          && start + at <= Byte.MAX_VALUE) {
        gaps.write(start + at);
      }
      at += tokens.word(token).length();
    }
  }

  private Part[] parts() {
    int formAt = name.partners || hasFormWithin() ? -1 : name.forms.registeredEnd();
    int complete =
        formAt < 0 ? Math.max(municipalityWords(), wordsToItsKind()) : wordsBefore(formAt);
    Part[] parts = new Part[words.size()];
    Arrays.fill(parts, Part.HEAD);
    if (formAt < 0) {
      startAt(wordsBefore(firstBreak()), Part.AFTER_BREAK, parts);
    }
    startAt(complete, Part.AFTER_NAME, parts);
    startAt(wordsBefore(name.ownerStart), Part.OWNER, parts);
    startAt(wordsBefore(name.officeStart), Part.OFFICE, parts);
    return parts;
  }

  /** Only if a name stands before that word. */
  private void startAt(int word, Part part, Part[] parts) {
    if (word > (words.get(0).kind() == WordKind.ALIAS ? 1 : 0)) {
      Arrays.fill(parts, word, parts.length, part);
    }
  }

  private String formText() {
    StringBuilder text = new StringBuilder();
    for (int token = 0; token < tokens.size(); token++) {
      if (name.forms.inForm(token)) {
        text.append(text.isEmpty() || tokens.glued(token) ? "" : " ").append(tokens.word(token));
      }
    }
    return text.toString();
  }

  /** In "Asunto Oy Koivukuja" or "Rederi AB Heron" the name proper comes after the legal form. */
  private boolean hasFormWithin() {
    int before = wordsBefore(name.forms.registeredEnd());
    for (int i = 0; i < before; i++) {
      if (words.get(i).kind() != WordKind.GENERIC && words.get(i).kind() != WordKind.BODY) {
        return false;
      }
    }
    return before < words.size() && words.get(before).kind() != WordKind.UNIT;
  }

  private byte flags(int i, boolean firstOfPart) {
    Word word = words.get(i);
    boolean startsPart = firstOfPart;
    for (int token = i == 0 ? word.token() : words.get(i - 1).token(); token < word.token(); ) {
      startsPart |= name.forms.inForm(token) || tokens.afterBreak(token + 1);
      token++;
    }
    return (byte)
        (word.kind().ordinal()
            | (tokens.respelled(word.token()) ? Name.RESPELLED : 0)
            | (word.concept() == null ? 0 : Name.TRANSLATABLE)
            | (startsPart ? Name.STARTS_PART : 0));
  }

  /** How many words name a municipality and its town at the start: all after them is an office. */
  private int municipalityWords() {
    int bodies = 0;
    int count = 0;
    for (; count < words.size(); count++) {
      Word word = words.get(count);
      if (tokens.wasSplit(word.token())) {
        return 0;
      } else if (bodies == 0 && NameWords.isMunicipality(word.meaning())) {
        bodies++;
      } else if (word.kind() != WordKind.PLACE && !name.surroundings.isTownWord(word.text())) {
        break;
      }
    }
    return bodies == 1 && count > 1 ? count : 0;
  }

  /** In "Heron Borough Council Rates" the name is complete, unlike "Heron Council for Sport". */
  private int wordsToItsKind() {
    boolean named = false;
    for (int i = 0; i < words.size() - 1; i++) {
      Word word = words.get(i);
      if (named && NameWords.endsName(word.meaning())) {
        return NameWords.isParticle(tokens, words.get(i + 1).token() - 1) ? 0 : i + 1;
      }
      named |= word.kind() == WordKind.PLAIN || word.kind() == WordKind.PLACE;
    }
    return 0;
  }

  private int firstBreak() {
    // The dash after an acronym, as in "WHO - World Health Organization", ends no name.
    int first = words.get(0).kind() == WordKind.ALIAS ? 1 : 0;
    for (int token = words.get(first).token() + 1; token < tokens.size(); token++) {
      if (tokens.afterBreak(token)) {
        return token;
      }
    }
    return -1;
  }

  private int wordsBefore(int token) {
    int count = 0;
    while (count < words.size() && words.get(count).token() < token) {
      count++;
    }
    return count;
  }

  private byte[] initials() {
    byte[] initials = new byte[tokens.size()];
    int count = 0;
    for (int token = 0, next = 0; token < Math.min(tokens.size(), Name.MAX_WORDS); token++) {
      String word = tokens.word(token);
      boolean needed = word.length() > 4 && (token == 0 || !name.forms.inForm(token));
      if (next < words.size() && words.get(next).token() == token) {
        WordKind kind = words.get(next++).kind();
        if (kind == WordKind.ALIAS) {
          continue;
        }
        needed = token == 0 || (kind != WordKind.PLACE && kind != WordKind.COUNTRY);
      }
      char initial = word.charAt(0);
      if (initial <= 'z') {
        initials[count++] = (byte) (needed || initial < 'a' ? initial : initial - ('a' - 'A'));
      }
    }
    return Arrays.copyOf(initials, count);
  }

  private int townHash() {
    List<String> town = name.surroundings.townWords();
    return town.isEmpty() ? 0 : 1 + (int) (Hashes.of(town.get(0)) >>> 44);
  }

  /**
   * Of all letters and digits, so that no reading of the words can part two equal names. Where
   * nothing is set aside it is the {@link Name#lettersKey}, and the index holds one key for both.
   */
  private long literalHash() {
    long hash = 0;
    long bounds = 0;
    for (int token = 0; token < tokens.size(); token++) {
      String word = tokens.word(token);
      for (int i = 0; i < word.length(); i++) {
        hash = Name.withLetter(hash, word.charAt(i));
      }
      // Numbers keep their bounds: "1-23" is not "12-3".
      bounds += looksLikeANumber(token) ? Hashes.of(word) : 0;
    }
    // What is past the limits is known only as the last word.
    return hash + bounds + (name.isCut ? Hashes.of(words.get(words.size() - 1).text()) : 0);
  }

  /** In any language, so that the hash is the same with and without a country. */
  private boolean looksLikeANumber(int token) {
    String word = tokens.word(token);
    return Numerals.hasDigit(word)
        || Numerals.isRoman(word)
        || (word.length() == 1 && "ivx".contains(word) && !tokens.glued(token));
  }
}
