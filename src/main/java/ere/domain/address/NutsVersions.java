package ere.domain.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;

/** Revisions of NUTS gave many regions new codes, so two codes can differ for one place. */
final class NutsVersions {
  /** The starts of the codes that a revision since 2010 withdrew. */
  private static final Set<String> WITHDRAWN =
      Set.of(
          """
          FR2 FR3 FR4 FR5 FR6 FR7 FR8 FR9 FRA PL1 PL3 GR EL1 EL2 ITD ITE LT00 HU10 IE01 IE02 SI01 \
          SI02 HR04 FI13 FI18 FI1A UKI1 UKI2 UKM2 UKM3 NO01 NO03 NO04 NO05 PT16 PT17 NL31 NL33 DE41 \
          DE42 DED1 DED3"""
              .split(" "));

  private NutsVersions() {}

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
