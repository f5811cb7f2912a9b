@content
Feature: Content
  A mention's fields are read from its content, in any of several syntaxes, through the RDF mapping.
  A repeat with other values is a conflict, so an answered repeat shows that the same values were read.

  Background:
    Given the organisation "first" is sent in Turtle:
      """
      :o a org:Organization ; epo:hasLegalName "Fjordlys Kabel AS"@no ; cccev:registeredAddress
        [ epo:hasCountryCode "NOR" ; locn:postCode "5003" ; locn:postName "Bergen" ] .
      """

  Scenario Outline: The content type selects the syntax
    When the organisation "first" is translated to "<syntax>" and sent as "<declared>":
      """
      :o a org:Organization ; epo:hasLegalName "Fjordlys Kabel AS"@no ; cccev:registeredAddress
        [ epo:hasCountryCode "NOR" ; locn:postCode "5003" ; locn:postName "Bergen" ] .
      """
    Then the answer to "first" is the same as before

    Examples:
      | syntax                | declared                           |
      | application/rdf+xml   | Application/RDF+XML; charset=utf-8 |
      | application/n-triples | application/n-triples              |
      | application/ld+json   | application/ld+json                |
      | text/turtle           | text/unheard-of                    |

  Scenario: A plain JSON object of fields is a mention
    When the organisation "first" is sent as "application/json":
      """
      {"legal_name": "Fjordlys Kabel AS", "country_code": "NOR", "post_code": 5003, "post_name": "Bergen"}
      """
    Then the answer to "first" is the same as before

  Scenario: A misspelt JSON field is refused
    When the organisation "typo" is sent as "application/json":
      """
      {"legalname": "Fjordlys Kabel AS", "country_code": "NOR"}
      """
    Then "typo" gets a ValueError that says "Its fields are: legal_name, country_code"

  Scenario: Real notices resolve the same from each syntax
    Given every organisation and procedure of the real notices is resolved from Turtle
    Then each gets the same answer again as "application/rdf+xml"
    And each gets the same answer again as "application/n-triples"
    And each gets the same answer again as "application/ld+json"

  Scenario: A class IRI names its entity type
    When "second" of type "http://www.w3.org/ns/org#Organization" is sent in Turtle:
      """
      :o a org:Organization ; epo:hasLegalName "Fjordlys Kabel AS" ; cccev:registeredAddress
        [ epo:hasCountryCode "NOR" ; locn:postCode "5003" ; locn:postName "Bergen" ] .
      """
    Then "second" is in the cluster of "first"

  Scenario: Any of several names and addresses may match
    When the organisation "second" is sent in Turtle:
      """
      :o a org:Organization ;
        epo:hasLegalName "Baltic Light Wiring"@en, "Fjordlys Kabel AS"@no ;
        cccev:registeredAddress
          [ epo:hasCountryCode "NOR" ; locn:postCode "0150" ; locn:postName "Oslo" ],
          [ epo:hasCountryCode "NOR" ; locn:postCode "5003" ; locn:postName "Bergen" ] .
      """
    Then "second" is in the cluster of "first"

  Scenario: The order of triples and the version of ePO make no difference
    When the organisation "second" is sent in Turtle:
      """
      :o a org:Organization ; epo:hasLegalName "Leiewater"@nl, "Eaux de la Lys"@fr ;
        epo:hasID [ epo:hasIdentifierValue "0412345678" ] ; cccev:registeredAddress _:a, _:b .
      _:a locn:postName "Comines" ; locn:postCode "7780" .
      _:b locn:postName "Kortrijk" ; locn:postCode "8500" .
      """
    And the organisation "second" is sent in Turtle:
      """
      _:a locn:postCode "8500" ; locn:postName "Kortrijk" .
      _:b locn:postCode "7780" ; locn:postName "Comines" .
      :o cccev:registeredAddress _:a, _:b ; epo:hasLegalIdentifier [ skos:notation "0412345678" ] ;
        adms:identifier [ skos:notation "ORG-0001" ] ;
        epo:hasLegalName "Eaux de la Lys"@fr, "Leiewater"@nl ; a org:Organization .
      """
    Then the answer to "second" is the same as before

  Scenario: Several entities in one document are refused
    When the organisation "two" is sent in Turtle:
      """
      :a a org:Organization ; epo:hasLegalName "Fjordlys Kabel AS" .
      :b a org:Organization ; epo:hasLegalName "Leiewater" .
      """
    Then "two" gets a ValueError that says "several entities"
    And the store holds 1 mention

  Scenario: A reference to another entity is not a second one
    When the organisation "first" is sent in Turtle:
      """
      :parent a org:Organization .
      :o a org:Organization ; org:subOrganizationOf :parent ;
        epo:hasLegalName "Fjordlys Kabel AS"@no ; cccev:registeredAddress
        [ epo:hasCountryCode "NOR" ; locn:postCode "5003" ; locn:postName "Bergen" ] .
      """
    Then the answer to "first" is the same as before

  Scenario: A syntax error is reported by its position alone
    When the organisation "broken" is sent as "text/turtle":
      """
      [] <urn:name> "Leiewater" "Kortrijk" .
      """
    Then "broken" gets a ValueError that says "line 1, column 27"
    And the error does not say "Kortrijk"

  Scenario: A remote context is refused
    When the organisation "remote" is sent as "application/ld+json":
      """
      {"@context": "urn:example:context", "@type": "Organization"}
      """
    Then "remote" gets a ValueError that says "never fetched"

  Scenario: Large documents are read, and those past a limit are refused
    When the organisation "large" is sent with 2 MB of other triples
    Then "large" has a cluster of its own
    When the organisation "huge" is sent with 9 MB of other triples
    Then "huge" gets a ProcessingError that says "the limit is 8388608"
    When the organisation "deep" is sent with 100000 levels of nesting
    Then "deep" gets a ValueError that says "more than 64 levels"
    When the organisation "long" is sent with a name of 1000000 characters
    Then "long" has a cluster of its own

  Scenario: NUL and broken surrogates harm nothing
    When the organisation "odd" is sent as "application/json":
      """
      {"legal_name": "Leie\u0000water \ud800", "country_code": "BEL"}
      """
    And the worker restarts
    And the organisation "odd" is sent as "application/json":
      """
      {"legal_name": "Leie\u0000water \ud800", "country_code": "BEL"}
      """
    Then the answer to "odd" is the same as before
