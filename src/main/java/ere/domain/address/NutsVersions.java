package ere.domain.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Countries;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Revisions of NUTS gave many regions new codes, so two codes can differ for one place. */
public final class NutsVersions {
  /** The starts of the codes that a revision since 2010 withdrew. */
  private static final Set<String> WITHDRAWN =
      Set.of(
          """
          FR2 FR3 FR4 FR5 FR6 FR7 FR8 FR9 FRA PL1 PL3 GR EL1 EL2 ITD ITE LT00 HU10 IE01 IE02 SI01 \
          SI02 HR04 FI13 FI18 FI1A UKI1 UKI2 UKM2 UKM3 NO01 NO03 NO04 NO05 PT16 PT17 PT18 NL31 NL33 DE41 \
          DE42 DED1 DED3"""
              .split(" "));

  /**
   * The regions that NUTS 2024 gave new codes. One that was split has the code of the region that
   * holds all its parts.
   */
  private static final Map<String, String> SUCCESSORS =
      Arrays.stream(
              """
              DEG04=DEG0S DEG0B=DEG0Q DEG0F=DEG0T DEG0H=DEG0V DEG0I=DEG0U DEG0N=DEG0R DEG0P=DEG0R
              FI193=FI198 FI194=FI199 FI195=FI19A FI197=FI19B FI1C3=FI1C6 FI1C4=FI1C7 FI1D1=FI1DA
              FI1D2=FI1DB FI1D3=FI1DC LV003=LV00B LV006=LV00A LV007=LV00 LV008=LV00C NL111=NL114
              NL113=NL115 NL124=NL127 NL125=NL128 NL324=NL32A NL329=NL32B NL412=NL415 NL413=NL416
              NL31=NL35 NL310=NL350 NL33=NL36 NL332=NL361 NL333=NL362 NL337=NL363 NL33A=NL364
              NL33B=NL365 NL33C=NL366 NO074=NO07 NO082=NO08 NO091=NO09 PT16B=PT1D1 PT16D=PT191
              PT16E=PT192 PT16F=PT193 PT16G=PT194 PT16H=PT195 PT16I=PT1D2 PT16J=PT196 PT181=PT1C1
              PT184=PT1C2 PT185=PT1D3 PT186=PT1C3 PT187=PT1C4"""
                  .split("\\s"))
          .map(pair -> pair.split("=", 2))
          .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

  /** A region's name is no code, though "BERN" starts as Belgium's codes do. */
  private static final Pattern CODE =
      Pattern.compile(
          "[A-Z]{2}(?:[A-Z\\d]?|[A-Z\\d]\\d[A-Z\\d]?|[A-Z\\d][A-Z]\\d|\\d[A-Z][A-Z]?|ZZZ?)");

  private NutsVersions() {}

  /** The code that a region has in NUTS 2024, if it had another in NUTS 2021. */
  public static String current(String code) {
    return SUCCESSORS.getOrDefault(code, code);
  }

  /** The alpha-3 code of the country that a NUTS code is in. */
  public static Optional<String> country(String code) {
    return CODE.matcher(code).matches() ? Countries.code(code.substring(0, 2)) : Optional.empty();
  }

  /** Whether a difference between the codes says that the places differ. */
  static boolean comparable(byte[] a, byte[] b) {
    return isWithdrawn(a) == isWithdrawn(b);
  }

  private static boolean isWithdrawn(byte[] code) {
    for (int length = 2; length <= Math.min(4, code.length); length++) {
      if (WITHDRAWN.contains(new String(code, 0, length, UTF_8))) {
        return true;
      }
    }
    return false;
  }
}
