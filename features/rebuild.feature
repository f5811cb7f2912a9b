@rebuild
Feature: Rebuild
  The stored mentions are resolved anew, here under a model that matches names where the old one matched streets.

  Background:
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code, thoroughfare]
      threshold: 0.7
      top_n: 10
      match_weight_threshold: -4
      auto_train_threshold: 0
      splink:
        probability_two_random_records_match: 0.01
        comparisons: [{type: exact_match, field: thoroughfare}]
        blocking_rules: [country_code]
        cold_start: {comparisons: {thoroughfare: {m_probabilities: [0.9, 0.1], u_probabilities: [0.0001, 0.9]}}}
      """
    And these mentions are resolved:
      | mention_id | legal_name | country_code | thoroughfare |
      | alder      | Alder      | NLD          | Kade 1       |
      | alder2     | Alder      | NLD          | Dijk 7       |
      | alder3     | Alder      | NLD          | Dijk 7       |
      | birch      | Birch      | NLD          | Markt 2      |
      | birch2     | Birch      | NLD          | Markt 2      |
      | cedar      | Cedar      | NLD          | Markt 2      |
      | elm        | Elm        | NLD          | Plein 5      |
    And the resolver configuration:
      """
      entity_fields: [legal_name, country_code, thoroughfare]
      threshold: 0.7
      top_n: 10
      match_weight_threshold: -4
      auto_train_threshold: 0
      splink:
        probability_two_random_records_match: 0.01
        comparisons: [{type: exact_match, field: legal_name}]
        blocking_rules: [country_code]
        cold_start: {comparisons: {legal_name: {m_probabilities: [0.9, 0.1], u_probabilities: [0.0001, 0.9]}}}
      """
    And "elm" is sent again

  Scenario: Without --apply, a rebuild only shows what would change
    When the operator runs "ere rebuild"
    Then the operator gets status 0, and sees:
      | Mentions that would move: 2. Merges: 1. Splits: 1. |
      | cedar  Cedar                                       |
      | ere rebuild --apply                                |
    And the store records 0 decisions

  Scenario: Each id stays with most of its members, and only the mentions that moved are notified
    When the operator runs "ere rebuild --apply"
    And "elm" is sent again
    Then the responses are:
      | request                | result |
      | notification for alder | alder2 |
      | notification for cedar | cedar  |
      | elm                    | elm    |
    And the store's views agree with the client
    When the operator runs "ere rebuild --apply"
    Then the operator gets status 0, and sees "Nothing moves."
    When the operator runs "ere show #alder"
    Then the operator gets status 0, and sees "Cluster #alder2: 3 mentions"

  Scenario: A rebuild keeps every curator's decision
    Given a curator proposes "birch" for "cedar"
    And a curator excludes "alder2" for "alder"
    And the operator runs "ere merge elm alder3"
    And the operator runs "ere split birch"
    When the operator runs "ere rebuild --apply"
    Then the operator gets status 0, and sees "Nothing moves."

  Scenario: A running worker goes on answering
    Given the service is running
    When the operator runs "ere rebuild --apply" while requests keep arriving
    Then the operator gets status 0, and sees "Mentions that moved"
    And "alder" is in the cluster of "alder2"
