package ere.domain.compare;

import com.google.common.net.InternetDomainName;
import ere.domain.mention.Placeholders;
import ere.domain.mention.ValueList;
import ere.domain.text.PlainText;
import java.net.IDN;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads web sites and e-mail addresses. Its library is loaded when the first is met. */
final class WebAddresses {
  static final String FILE = "contact-words.txt";

  private static final Pattern HOST =
      Pattern.compile(
          "\\s*(?:https?\\W+)?(?:[^\\s@/]*@)?(?:www\\d?\\.)?([\\p{L}\\d-][\\p{L}\\d.-]*)(?:[\\s:/?#].*)?");

  private static final Pattern EMAIL =
      Pattern.compile("([^\\s@<:]{1,64})@([\\p{L}\\d.-]{0,250}\\p{L})");

  private static final Pattern SERIAL = Pattern.compile("(?<=\\D)\\d+$");

  /** The role of each mailbox and domain of the list. */
  private static final Map<String, String> ROLES =
      ValueList.read(FILE).stream()
          .collect(Collectors.toMap(ValueList.Entry::text, ValueList.Entry::label));

  private WebAddresses() {}

  /** In lower case. Empty for a filler, and for a role such as "info@" unless that is wanted. */
  static String email(String text, boolean roles) {
    Matcher email = EMAIL.matcher(text.toLowerCase(Locale.ROOT));
    if (!email.find()) {
      return "";
    }
    String mailbox = SERIAL.matcher(PlainText.normalise(email.group(1))).replaceFirst("");
    String role = ROLES.getOrDefault(mailbox, "");
    return role.equals("filler")
            || "filler".equals(ROLES.get(email.group(2)))
            || Placeholders.is(mailbox)
            || (role.equals("role") && !roles)
        ? ""
        : email.group();
  }

  /**
   * The domain that its holder registered, of a link or an e-mail address. Empty if many share it.
   */
  static String site(String text) {
    Matcher link = HOST.matcher(text.toLowerCase(Locale.ROOT));
    try {
      InternetDomainName host =
          InternetDomainName.from(IDN.toASCII(link.matches() ? link.group(1) : ""));
      List<String> labels = host.parts();
      int own = host.hasPublicSuffix() ? host.topPrivateDomain().parts().size() : 2;
      String domain = last(own, labels);
      String role =
          ROLES.getOrDefault(
              domain, ROLES.getOrDefault(domain.substring(0, domain.indexOf('.') + 1) + "*", ""));
      return role.isEmpty() ? domain : role.equals("parent") ? last(own + 1, labels) : "";
    } catch (IllegalArgumentException | IllegalStateException noDomain) {
      return "";
    }
  }

  private static String last(int count, List<String> labels) {
    return count > labels.size()
        ? ""
        : String.join(".", labels.subList(labels.size() - count, labels.size()));
  }
}
