# Where each field of an entity type is found in a mention's RDF. See docs/protocol.md.
namespaces:
  adms: "http://www.w3.org/ns/adms#"
  cccev: "http://data.europa.eu/m8g/"
  dct: "http://purl.org/dc/terms/"
  epo: "http://data.europa.eu/a4g/ontology#"
  locn: "http://www.w3.org/ns/locn#"
  org: "http://www.w3.org/ns/org#"
  skos: "http://www.w3.org/2004/02/skos/core#"

# Where a field lists several paths, they serve ePO 4 (eForms) and ePO 3 (standard forms).
entity_types:
  ORGANISATION:
    rdf_type: "org:Organization"
    fields:
      legal_name: "epo:hasLegalName"
      country_code: "cccev:registeredAddress/epo:hasCountryCode"
      nuts_code: "cccev:registeredAddress/epo:hasNutsCode"
      post_code: "cccev:registeredAddress/locn:postCode"
      post_name: "cccev:registeredAddress/locn:postName"
      thoroughfare: "cccev:registeredAddress/locn:thoroughfare"
      full_address: "cccev:registeredAddress/locn:fullAddress"
      # Registration and VAT numbers. Not adms:identifier: that is ORG-0001, local to one notice.
      identifier:
        - "epo:hasLegalIdentifier/skos:notation"
        - "epo:hasTaxIdentifier/skos:notation"
        - "epo:hasID/epo:hasIdentifierValue"
        - "epo:hasLegalIdentifier/epo:hasIdentifierValue"
        - "epo:hasTaxIdentifier/epo:hasIdentifierValue"

  PROCEDURE:
    rdf_type: "epo:Procedure"
    fields:
      identifier:
        - "adms:identifier/skos:notation"
        - "epo:hasID/epo:hasIdentifierValue"
      title: ["dct:title", "epo:hasTitle"]
      description: ["dct:description", "epo:hasDescription"]
      legalBasis: "epo:hasLegalBasis"
      procedureType: "epo:hasProcedureType"
      purpose_nature:
        - "epo:hasPurpose/epo:hasContractNatureType"
        - "epo:foreseesContractSpecificTerm/epo:hasContractNatureType"
      purpose_classification: "epo:hasPurpose/epo:hasMainClassification"
