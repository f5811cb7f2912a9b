@erasure
Feature: Erasure
  A sole trader is a person, who may ask to be forgotten.

  Background:
    Given these mentions are waiting:
      | mention_id     | legal_name                | country_code | post_code | post_name | thoroughfare   |
      | notice-wryneck | Nordlicht Bau GmbH        | DEU          | 24103     | Kiel      | Quaxlingweg 7  |
      | member         | Nordlicht Bau GmbH        | DEU          | 24103     | Kiel      |                |
      | member2        | NORDLICHT BAU G.m.b.H.    | DEU          | 24103     | Kiel      |                |
      | trader         | Ysolde Zwackelmann Design | DEU          | 79098     | Freiburg  | Vexmoorgasse 3 |

  Scenario Outline: Neither SQL nor a search of the data folder finds what was erased
    Given the service answers <what>
    And the bytes in the data folder hold "Zwackelmann, Vexmoorgasse, Quaxlingweg, notice-wryneck"
    When the operator runs "ere forget #trader --triad check notice-wryneck ORGANISATION"
    Then the operator gets status 0, and sees "Mentions erased: 2"
    And the bytes in the data folder hold none of "Zwackelmann, Vexmoorgasse, Quaxlingweg, notice-wryneck"
    And no table holds any of "Zwackelmann, Vexmoorgasse, Quaxlingweg, notice-wryneck"
    And the store holds 2 mentions

    Examples:
      | what                 |
      | everything           |
      | everything and stops |

  Scenario: Compressed content goes too
    Given 3000 invented mentions are waiting
    And the service answers everything and stops
    And "Zwackelmann" is in a compressed column, where only SQL finds it
    When the operator runs "ere forget #trader"
    Then the database is a new file
    And no table holds any of "Zwackelmann"
    And the store holds 3003 mentions

  Scenario: The members of an erased founder move together, and the client is told
    Given the service answers everything
    When the operator runs "ere forget #notice-wryneck"
    Then the client comes to hold "member, member2" in the cluster of "member"
    Given these mentions are waiting:
      | mention_id | legal_name         | country_code | post_code | post_name |
      | later      | Nordlicht Bau GmbH | DEU          | 24103     | Kiel      |
    When the service answers everything
    Then the candidates of "later" are "member"

  Scenario: After an erasure with no worker, the next one tells the client
    Given the queue is drained
    When the operator runs "ere forget #notice-wryneck"
    And the service is running
    Then the client comes to hold "member, member2" in the cluster of "member"

  Scenario Outline: An erased mention is not in the index
    Given the setting ERE_DUCKDB_STORAGE is "<storage>"
    And the service answers everything
    When the operator runs "ere forget #trader"
    And these mentions are waiting:
      | mention_id | legal_name                | country_code | post_code | post_name | thoroughfare   |
      | again      | Ysolde Zwackelmann Design | DEU          | 79098     | Freiburg  | Vexmoorgasse 3 |
    And the service answers everything
    Then the candidates of "again" are "again"

    Examples:
      | storage |
      | disk    |
      | memory  |

  Scenario: Dead letters are erased, whether or not their mention is stored
    Given "member, trader" are dead letters instead
    And the service answers everything and stops
    And a file "~/erasures.txt" with the triad of "trader"
    When the operator runs "ere forget --file ~/erasures.txt"
    Then the operator gets status 0, and sees:
      | Mentions erased: 0     |
      | Dead letters erased: 1 |
    When the operator runs "ere dead-letters"
    Then the operator gets status 0, and sees "ere_request_id=member"
    And the operator does not see "trader"

  Scenario: It says which copies it did not touch
    Given the queue is drained
    And a file "~/data/app.duckdb.original" with the triad of "trader"
    When the operator runs "ere forget #trader"
    Then the operator gets status 0, and sees:
      | Not touched:        |
      | app.duckdb.original |
      | backups             |
      | Redis's own files   |

  Scenario: A mention that is not found is named, and a malformed id erases nothing
    Given the queue is drained
    When the operator runs "ere forget #trader Zwackelmann"
    Then the operator gets status 1, and sees "Argument 2 is no stored row's id"
    And the store holds 4 mentions
    When the operator runs "ere forget #trader #stranger"
    Then the operator gets status 1, and sees "#stranger was not found"
    And the store holds 3 mentions

  Scenario: A kill during the rewrite leaves a whole database
    Given the service answers everything and stops
    When erasing "trader" is killed once the new file appears
    And the operator runs "ere forget #trader"
    Then the bytes in the data folder hold none of "Zwackelmann"
    And the store holds 3 mentions
    And the history records one erasure

  Scenario: A kill during the swap is finished by the next start
    Given the queue is drained
    When erasing "trader" dies between writing the new file and moving it over the old one and its log
    Then the bytes in the data folder hold "Zwackelmann"
    And the store holds 3 mentions
    And the bytes in the data folder hold none of "Zwackelmann"
