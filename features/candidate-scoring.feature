@candidate-scoring
Feature: Candidate scoring
  A new mention is scored against the stored ones that pass blocking, and joins the cluster of its
  best match if that reaches the threshold.

  Scenario: A mention with no equivalent gets its own id and no score
    When these mentions are resolved:
      | mention_id | legal_name          | country_code |
      | heron      | Heron Optics GmbH   | DEU          |
      | otter      | Otter Logistik GmbH | DEU          |
    Then the candidates of "otter" are "otter"
    And "otter" has the confidence 0.0

  Scenario: A mention joins its best match even when that is not the founder
    When these mentions are resolved:
      | mention_id | legal_name           | country_code | post_name | thoroughfare |
      | full       | Kestrel Water Rescue | IRL          | Sligo     | 4 Quay Road  |
      | short      | KWR                  | IRL          | Sligo     | 4 Quay Road  |
      | bare       | K.W.R.               | IRL          |           |              |
    Then "short, bare" is in the cluster of "full"

  Scenario: A near miss follows the mention's own new cluster
    When these mentions are resolved:
      | mention_id | legal_name    | country_code |
      | heron      | Heron         | DEU          |
      | kestrel    | Kestrel Heron | DEU          |
    Then the candidates of "kestrel" are "kestrel, heron"

  Scenario: The best of several clusters comes first
    When these mentions are resolved:
      | mention_id | legal_name       | country_code | post_name | identifier  |
      | north      | Heron Optik GmbH | DEU          | Aburg     | DE811907980 |
      | south      | Heron Optik GmbH | DEU          | Bedorf    | DE136695976 |
      | again      | HERON OPTIK GMBH | DEU          | Bedorf    |             |
    Then the candidates of "again" are "south, north"

  Scenario Outline: Case, accents and punctuation do not matter in any script
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | first      | <first>    | <country>    | Town      | Main 1       |
      | second     | <second>   | <country>    | Town      | Main 1       |
    Then "second" is in the cluster of "first"

    Examples:
      | country | first              | second              |
      | FRA     | Société Vélo-Héron | SOCIETE VELO HERON. |
      | GRC     | Δήμος Ερωδιού      | ΔΗΜΟΣ ΕΡΩΔΙΟΥ       |
      | BGR     | „Чапла“ ЕООД       | ЧАПЛА ЕООД          |
      | JPN     | 青鷺・光学              | 青鷺光学                |

  Scenario Outline: Some pairs are not scored
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | first      | <first>    | DEU          | Aburg     | Ring 1       |
      | second     | <second>   | <country>    | Aburg     | Ring 1       |
    Then the candidates of "second" are "second"
    And no pair was scored

    Examples:
      | first        | second        | country |
      | Heron Optics | Heron Optics  | AUT     |
      | Heron Optics | Zander Bakery | DEU     |
      | -- / --      | -- / --       | DEU     |

  Scenario: Only the best links are stored
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code]
      threshold: 0.99
      top_n: 2
      match_weight_threshold: -30
      splink:
        comparisons: [{type: jaro_winkler, field: legal_name}]
        blocking_rules: [country_code]
      """
    When these mentions are resolved:
      | mention_id | legal_name   | country_code |
      | far        | Zander       | DEU          |
      | farther    | Quill        | DEU          |
      | near       | Heron Optic  | DEU          |
      | last       | Heron Optics | DEU          |
    Then the candidates of "last" are "last, near"
    And the store holds 5 links

  Scenario: The compound configuration needs both fields to be equal
    Given the shipped configuration "resolver_compound.yaml"
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name |
      | first      | Heron      | DEU          | Aburg     |
      | same       | HERON      | DEU          | Aburg     |
      | moved      | Heron      | DEU          | Bedorf    |
    Then "same" is in the cluster of "first"
    And the candidates of "moved" are "moved"

  Scenario: The multirule configuration needs any one rule to hold
    Given the shipped configuration "resolver_multirule.yaml"
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name |
      | first      | Heron      | DEU          | Aburg     |
      | byName     | Heron      | AUT          | Bedorf    |
      | byTown     | HERON      | CHE          | Aburg     |
      | byNothing  | heron      | FRA          | Ceville   |
    Then "byName, byTown" is in the cluster of "first"
    And the candidates of "byNothing" are "byNothing"

  Scenario Outline: No shipped configuration compares the country
    Given the shipped configuration "<file>"
    Then no comparison reads "country_code" as evidence

    Examples:
      | file                    |
      | resolver.yaml           |
      | resolver_compound.yaml  |
      | resolver_multirule.yaml |
      | persons.yaml            |

  Scenario: An unknown key in a blocking rule is refused
    Then this configuration is refused, naming "simliar" and "similar":
      """
      entity_fields: [legal_name, country_code]
      threshold: 0.7
      top_n: 10
      match_weight_threshold: -10
      splink:
        comparisons: [{type: exact_match, field: legal_name}]
        blocking_rules:
          - {same: country_code, simliar: {field: legal_name, min_jaro_winkler: 0.8}}
      """
