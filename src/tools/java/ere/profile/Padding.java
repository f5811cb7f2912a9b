package ere.profile;

/** Pads a mention with what surrounds an organisation in a notice: lots, their values and terms. */
final class Padding {
  private static final int CHARACTERS = 20_000;
  private static final String PREFIXES =
      """
      @prefix epd: <http://data.europa.eu/a4g/resource/> .
      @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
      """;
  private static final String LOT =
      """

      epd:id_KEY_Lot a epo:Lot ;
        dct:title "Fourniture et entretien d'équipements, lot KEY"@fr ;
        dct:description "Le marché porte sur la livraison, l'installation et la maintenance des équipements décrits au cahier des charges, dit \\"CCTP\\"."@fr ;
        adms:identifier epd:id_KEY_Identifier ;
        epo:hasEstimatedValue epd:id_KEY_Value ;
        epo:isCoveredByGPA true ;
        epo:hasPurpose [ a epo:Purpose ; epo:hasMainClassification <http://data.europa.eu/cpv/cpv/33100000> ] .
      epd:id_KEY_Identifier a adms:Identifier ; skos:notation "LOT-KEY" .
      epd:id_KEY_Value a epo:MonetaryValue ;
        epo:hasAmountValue 125000.00 ;
        epo:hasCurrency <http://publications.europa.eu/resource/authority/currency/EUR> .
      epd:id_KEY_Term a epo:SubmissionTerm ;
        epo:hasReceiptDeadline "2024-03-15T12:00:00+01:00"^^xsd:dateTime ;
        epo:hasLanguage <http://publications.europa.eu/resource/authority/language/FRA> , <http://publications.europa.eu/resource/authority/language/ENG> .
      """;

  private Padding() {}

  static String toLength(String turtle, int length) {
    StringBuilder padded = new StringBuilder(turtle);
    for (int note = 0; padded.length() < length; note++) {
      padded.append("[] skos:note \"Remark number ").append(note).append(" of this notice\" .\n");
    }
    return padded.toString();
  }

  /**
   * No two lots share a resource, so a cache of IRIs gains no more than it would on real notices.
   */
  static String around(String turtle, int mention) {
    StringBuilder padded = new StringBuilder(PREFIXES).append(turtle);
    for (int lot = 0; padded.length() < CHARACTERS; lot++) {
      padded.append(LOT.replace("KEY", mention + "-" + lot));
    }
    return padded.toString();
  }
}
