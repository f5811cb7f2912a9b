@healing
Feature: Healing
  Clusters merge when one mention matches both strongly.
  Here equal names are a strong match, and so are equal streets; an equal town is a weak one.

  Background:
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code, post_name, thoroughfare, identifier]
      threshold: 0.7
      merge_threshold: 0.95
      top_n: 10
      match_weight_threshold: -4
      auto_train_threshold: 0
      splink:
        probability_two_random_records_match: 0.01
        comparisons:
          - {type: exact_match, field: legal_name}
          - {type: exact_match, field: thoroughfare}
          - {type: exact_match, field: post_name}
          - {type: registration_number, field: identifier, country: country_code}
        blocking_rules: [country_code]
        cold_start:
          comparisons:
            legal_name: {m_probabilities: [0.9, 0.5], u_probabilities: [1e-5, 0.5]}
            thoroughfare: {m_probabilities: [0.9, 0.5], u_probabilities: [0.0001, 0.5]}
            post_name: {m_probabilities: [0.9, 0.5], u_probabilities: [0.002, 0.5]}
      """
    And these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare | identifier     |
      | birch      | Birch      | NLD          | Delft     | Kade 1       |                |
      | alder      | Alder      | NLD          |           |              |                |
      | alder2     | Alder      | NLD          |           |              | NL004495445B01 |

  Scenario: A mention that matches two clusters merges them under the id of the larger
    When these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | both       | Alder      | NLD          | Kade 1       |
    Then the responses are:
      | request                | result |
      | both                   | alder  |
      | notification for birch | alder  |
    And "birch" has a confidence short of 1
    And the store's views agree with the client
    When the worker restarts
    And "birch" is sent again
    Then the answer to "birch" is the same as before

  Scenario: A weak match merges nothing
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name |
      | both       | Alder      | NLD          | Delft     |
    Then the candidates of "both" are "alder, birch"
    And "birch" has a cluster of its own

  Scenario: Clusters with different registered numbers never merge
    When these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare | identifier     |
      | birch2     | Birch      | NLD          |              | NL123456782B01 |
      | both       | Alder      | NLD          | Kade 1       |                |
    Then "birch, birch2" is in the cluster of "birch"
    And "alder, alder2" is in the cluster of "alder"

  Scenario: Clusters of two countries never merge
    When these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | abroad     | Elm        | BEL          | Dijk 7       |
      | both       | Alder      |              | Dijk 7       |
    Then "abroad" has a cluster of its own
    And "alder, alder2" is in the cluster of "alder"

  Scenario Outline: Clusters that a curator has parted never merge
    Given a curator proposes "<proposed>" and excludes "<excluded>" for "<mention>"
    And the worker restarts
    When these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | both       | Alder      | NLD          | Kade 1       |
    Then "birch" is in the cluster of "birch"
    And "alder" is in the cluster of "alder"

    Examples:
      | mention | proposed | excluded |
      | birch   |          | alder    |
      | alder2  |          | birch    |
      | alder2  | birch    |          |

  Scenario: A rejection that crosses a merge takes the mention out again
    Given these mentions are waiting:
      | mention_id | legal_name | country_code | thoroughfare |
      | both       | Alder      | NLD          | Kade 1       |
    When a curator excludes "birch" for "birch"
    Then "birch" has a cluster of its own

  Scenario: Without merge_threshold, clusters never merge
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code, post_name, thoroughfare, identifier]
      threshold: 0.7
      top_n: 10
      match_weight_threshold: -4
      auto_train_threshold: 0
      splink:
        probability_two_random_records_match: 0.01
        comparisons:
          - {type: exact_match, field: legal_name}
          - {type: exact_match, field: thoroughfare}
          - {type: exact_match, field: post_name}
          - {type: registration_number, field: identifier, country: country_code}
        blocking_rules: [country_code]
        cold_start:
          comparisons:
            legal_name: {m_probabilities: [0.9, 0.5], u_probabilities: [1e-5, 0.5]}
            thoroughfare: {m_probabilities: [0.9, 0.5], u_probabilities: [0.0001, 0.5]}
            post_name: {m_probabilities: [0.9, 0.5], u_probabilities: [0.002, 0.5]}
      """
    When these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | both       | Alder      | NLD          | Kade 1       |
    Then "birch" has a cluster of its own

  Scenario Outline: A file gets its final clusters
    Given a table "rows.csv":
      """
      id,legal_name,country_code,thoroughfare
      1,Elm,NLD,Dijk 7
      2,Fir,NLD,
      3,Fir,NLD,
      4,Fir,NLD,Dijk 7
      """
    And the service is running
    When I type "ere <command> rows.csv" beside the worker
    Then the rows that come out are:
      | id | cluster_name | cluster_size |
      | 1  | Fir          | 4            |
      | 2  | Fir          | 4            |
      | 3  | Fir          | 4            |
      | 4  | Fir          | 4            |
    And it tells me "1 started a cluster, 3 joined one"

    Examples:
      | command |
      | resolve |
      | send    |
