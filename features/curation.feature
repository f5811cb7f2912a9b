@curation
Feature: Curation
  A curator's decision reaches the worker as a repeated request with proposed or excluded cluster ids.
  Here equal names are a match, and so are equal streets; an equal town is a near miss.

  Background:
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code, post_name, thoroughfare]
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
        blocking_rules: [country_code]
        cold_start:
          comparisons:
            legal_name: {m_probabilities: [0.9, 0.5], u_probabilities: [1e-30, 0.5]}
            thoroughfare: {m_probabilities: [0.9, 0.5], u_probabilities: [0.001, 0.5]}
            post_name: {m_probabilities: [0.9, 0.5], u_probabilities: [0.03, 0.5]}
      """
    And these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | birch      | Birch      | NLD          | Delft     | Kade 1       |
      | alder      | Alder      | NLD          | Delft     |              |
      | alder2     | Alder      | NLD          | Delft     |              |
      | alder3     | Alder      | NLD          | Delft     |              |
      | cedar      | Cedar      | NLD          |           |              |

  Scenario: Accepting a placement gives it full confidence
    Then "alder2" has a confidence short of 1
    When a curator proposes "alder" for "alder2"
    Then "alder2" is in the cluster of "alder"
    And "alder2" has the confidence 1.0
    And "alder2" keeps the similarity that was offered

  Scenario: A proposal holds whatever the score, and across a restart
    When a curator proposes "birch" for "alder2"
    Then "alder2" keeps the similarity that was offered
    When a curator proposes "cedar" for "alder3"
    And the worker restarts
    And "alder2" is sent again
    Then the answer to "alder2" is the same as before
    And the candidates of "alder2" are "birch, alder"
    And "alder3" is in the cluster of "cedar"
    And "alder3" has the confidence 1.0
    And the store's views agree with the client

  Scenario: Proposing its own id makes a member a singleton and confirms a founder
    When a curator proposes "alder2" for "alder2"
    And a curator proposes "alder" for "alder"
    Then the responses are:
      | request | result |
      | alder   | alder  |
    And "alder" has the confidence 1.0
    And "alder2" has a cluster of its own
    And "alder3" is in the cluster of "alder"

  Scenario: An excluded mention goes to the best other cluster, or else to its own id
    Given these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | both       | Alder      | NLD          | Kade 1       |
    When a curator excludes "alder" for "both"
    Then the candidates of "both" are "birch"
    And "both" has a confidence short of 1
    When the worker restarts
    And a curator excludes "birch" for "both"
    Then the candidates of "both" are "both"
    And "both" has the confidence 1.0

  Scenario: A founder that excludes its own cluster is alone there
    When a curator excludes "alder, birch" for "alder"
    Then the responses are:
      | request                 | result |
      | alder                   | alder  |
      | notification for alder2 | alder2 |
      | notification for alder3 | alder2 |
    And the candidates of "alder" are "alder"
    And "alder3" is in the cluster of "alder2"
    And the store's views agree with the client

  Scenario: Rejecting a singleton changes its outcome
    When a curator excludes "cedar" for "cedar"
    Then "cedar" has a cluster of its own
    And "cedar" has the confidence 1.0

  Scenario: A cluster keeps its id when its founder is assigned elsewhere
    When a curator proposes "cedar" for "alder"
    Then the responses are:
      | request | result |
      | alder   | cedar  |
    When the worker restarts
    Then the candidates of "alder" are "cedar, birch"
    When a curator proposes "alder" for "birch"
    Then "birch, alder2, alder3" is in the cluster of "alder"
    And the store's views agree with the client

  Scenario: A cluster takes another id when its founder needs that one back
    Given a curator proposes "cedar" for "alder"
    When a curator proposes "alder" for "alder"
    Then the responses are:
      | request                 | result |
      | alder                   | alder  |
      | notification for alder2 | alder2 |
      | notification for alder3 | alder2 |
    And the store's views agree with the client

  Scenario: A retired id leads to its cluster
    Given a curator proposes "alder" for "birch"
    When a curator proposes "birch" for "cedar"
    Then "cedar" is in the cluster of "alder"

  Scenario: Exclusions stay with a cluster that its founder leaves
    Given a curator excludes "alder, birch" for "alder3"
    When a curator proposes "cedar" for "alder"
    And the worker restarts
    And a curator proposes "birch" for "alder3"
    Then the candidates of "alder3" are "birch, cedar"

  Scenario Outline: No rejection in a bulk action is lost
    Given a first request "alder4" like "alder" proposes "" and excludes ""
    And a proposal of "" and an exclusion of "alder" for "<first>" are waiting
    And a proposal of "" and an exclusion of "alder" for "<second>" are waiting
    And a proposal of "" and an exclusion of "alder" for "<third>" are waiting
    And a proposal of "" and an exclusion of "alder" for "<fourth>" are waiting
    When the queue is drained
    Then "alder, alder2, alder3, alder4" have a cluster of their own
    And "<fourth>" has the confidence 1.0

    Examples:
      | first  | second | third  | fourth |
      | alder  | alder2 | alder3 | alder4 |
      | alder  | alder4 | alder3 | alder2 |
      | alder4 | alder3 | alder2 | alder  |

  Scenario: Accepting a former id means the cluster that the mention is in now
    Given a curator excludes "alder" for "alder"
    And the worker restarts
    When a curator proposes "alder" for "alder3"
    Then "alder3" is in the cluster of "alder2"
    And "alder3" has the confidence 1.0
    And "alder" has a cluster of its own

  Scenario: Once a mention has been answered, an id means the cluster that bears it
    Given a curator excludes "alder" for "alder"
    And "alder3" is sent again
    And the worker restarts
    When a curator proposes "alder" for "alder3"
    Then "alder3" is in the cluster of "alder"

  Scenario: Twins that are rejected from another entity's cluster find each other
    Given these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | elm        | Elm        | NLD          | Kade 1       |
      | elm2       | Elm        | NLD          | Kade 1       |
    When a curator excludes "birch" for "elm"
    And a curator excludes "birch" for "elm2"
    Then "elm2" is in the cluster of "elm"

  Scenario: The latest decision wins
    When a curator excludes "alder" for "alder2"
    And a curator proposes "alder" for "alder2"
    Then "alder2" is in the cluster of "alder"
    When a curator excludes "alder" for "alder2"
    Then "alder2" has a cluster of its own

  Scenario: A decision moves only its own mention, and later mentions match it where it stands
    Given these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | moved      | Alder      | NLD          | Dijk 7       |
    When a curator proposes "cedar" for "moved"
    And a curator proposes "birch" for "alder3"
    And these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | neighbour  | Elm        | NLD          |           | Dijk 7       |
      | alder4     | Alder      | NLD          | Delft     |              |
    Then "neighbour" is in the cluster of "cedar"
    And "alder, alder2" is in the cluster of "alder"
    And the candidates of "alder4" are "alder, birch, cedar"

  Scenario: A repeated decision adds no state
    When a curator excludes "alder" for "alder"
    And a curator excludes "alder" for "alder"
    Then the answer to "alder" is the same as before
    And the store records 3 decisions

  Scenario: Ids that name no cluster of the type are ignored
    Given these mentions are resolved:
      | mention_id | entity_type | title        |
      | tender     | PROCEDURE   | Road repairs |
    When a curator proposes "nobody, ?junk, alder3, tender" and excludes "nobody, alder3" for "cedar"
    Then the answer to "cedar" is the same as before
    And the store records 0 decisions

  Scenario: An exclusion outweighs a proposal of the same cluster
    When a curator proposes "birch, cedar" and excludes "birch" for "alder2"
    Then the candidates of "alder2" are "cedar, alder"

  Scenario: Hints on a first request apply once it is placed
    When a first request "assigned" like "alder" proposes "cedar" and excludes ""
    And a first request "rejected" like "birch" proposes "" and excludes "birch"
    Then "assigned" is in the cluster of "cedar"
    And "rejected" has a cluster of its own

  Scenario: No answer offers a cluster that is gone
    Then the candidates of "alder" are "alder, birch"
    When a curator proposes "cedar" for "birch"
    And "alder" is sent again
    Then the candidates of "alder" are "alder"

  Scenario: Notifications directly follow the request that caused them
    Given a proposal of "" and an exclusion of "alder" for "alder" are waiting
    And a proposal of "birch" and an exclusion of "" for "alder3" are waiting
    When the queue is drained
    Then the responses are:
      | request                 | result |
      | alder                   | alder  |
      | notification for alder2 | alder2 |
      | notification for alder3 | alder2 |
      | alder3                  | birch  |
    And the store's views agree with the client
