@corrections
Feature: Corrections
  An operator looks into clusters, merges and splits them, and takes that back.

  Background:
    Given the setting ERE_OPERATOR is "the-operator"
    And these mentions are resolved:
      | mention_id | legal_name          | country_code | post_name | thoroughfare  |
      | heron      | Heron Optics GmbH   | DEU          | Kiel      | Hafenstraße 4 |
      | heron2     | HERON OPTICS GMBH   | DEU          | Kiel      |               |
      | optic      | Heron Optic GmbH    | DEU          | Kiel      |               |
      | optic2     | Heron Optic GmbH    | DEU          | Kiel      |               |
      | reiher     | Reiher Linsen GmbH  | DEU          | Kiel      | Werftweg 9    |
      | reiher2    | Reiher Linsen GmbH. | DEU          | Kiel      |               |

  Scenario: Show gives a cluster's members, and why each is there
    When the operator runs "ere show optic2"
    Then the operator gets status 0, and sees:
      | Cluster #heron: 4 mentions                  |
      | heron2  HERON OPTICS GMBH                   |
      | came first                                  |
      | matched heron at 0.9                        |
      | optics / optic: another ending              |
    And the operator does not see "Reiher"

  Scenario: Show lists identical rows as one
    Given these mentions are resolved:
      | mention_id | legal_name        | country_code | post_name |
      | optic3     | Heron Optic GmbH  | DEU          | Kiel      |
      | optic4     | Heron Optic GmbH  | DEU          | Kiel      |
      | optic5     | Heron Optic GmbH  | DEU          | Kiel      |
      | optic6     | Heron Optic GmbH  | DEU          | Kiel      |
      | optic7     | Heron Optic GmbH  | DEU          | Kiel      |
      | late       | heron optics gmbh | DEU          | Kiel      |
    When the operator runs "ere show heron --limit 4"
    Then the operator gets status 0, and sees in this order:
      | Cluster #heron: 10 mentions                                       |
      | heron2  HERON OPTICS GMBH                                         |
      | optic  Heron Optic GmbH                                           |
      | and 6 identical rows: optic2, optic3, optic4, optic5, optic6, ... |
      | late  heron optics gmbh                                           |
    When the operator runs "ere show heron --limit 2"
    Then the operator gets status 0, and sees "and 8 more; see --limit"
    When the operator runs "ere show heron --json"
    Then the operator gets status 0, and sees in this order:
      | "size":10,"members":[         |
      | "request_id":"optic7"         |
      | "groups":[                    |
      | "size":7,"others":["optic2"," |

  Scenario: History names mentions by their rows' ids, until they are erased
    Given the operator runs "ere merge heron reiher"
    And a table "rows.csv":
      """
      id,legal_name,country_code,post_name
      reiher,Reiher Linsen GmbH,DEU,Ulm
      "a,b $1",Egret Ltd,GBR,Bath
      """
    And I type "ere resolve rows.csv --source check --store data/app.duckdb --update"
    And the operator runs "ere merge Egret heron"
    When the operator runs "ere history"
    Then the operator gets status 0, and sees:
      | CORRECTION=1 ROWS=heron,reiher   |
      | update 1 mention; ROWS=reiher    |
      | CORRECTION=2 ROWS=heron,'a,b $1' |
    When the operator runs "ere forget reiher reiher2"
    And the operator runs "ere history"
    Then the operator gets status 0, and sees "CORRECTION=1 ROWS=heron,(erased:4)"
    And the operator does not see "reiher"
    And the bytes in the data folder hold none of "reiher"

  Scenario: A row's own id names its mention
    When the operator runs "ere explain heron reiher --json"
    Then the operator gets status 0, and sees "#reiher"
    When the operator runs "ere forget reiher2"
    Then the operator gets status 0, and sees "Mentions erased: 1"
    When the operator runs "ere show reiher2"
    Then the operator gets status 1, and sees "No stored mention has the id reiher2"

  Scenario: A row's id that two sources use is asked about
    Given a table "rows.csv":
      """
      id,legal_name,country_code
      heron,Egret Ltd,GBR
      """
    And I type "ere resolve rows.csv --source ledger --store data/app.duckdb"
    When the operator runs "ere split heron"
    Then the operator gets status 1, and sees "'source_id=ledger;request_id=heron;entity_type=ORGANISATION'"
    When the operator runs "ere show source_id=ledger;request_id=heron"
    Then the operator gets status 0, and sees "Egret Ltd"
    When the operator runs "ere merge Egret reiher"
    And the operator runs "ere history"
    Then the operator gets status 0, and sees "ROWS=reiher,'source_id=ledger;request_id=heron;entity_type=ORGANISATION'"

  Scenario: Status names the largest clusters
    When the operator runs "ere status"
    Then the operator gets status 0, and sees "#heron ORGANISATION Heron Optics GmbH"

  Scenario Outline: A merge joins whole clusters, and the client is told
    Given the service answers <what>
    When the operator runs "ere merge reiher2 #heron"
    Then the operator gets status 0, and sees "ere undo 1"
    When the service is running
    Then the client comes to hold "reiher, reiher2" in the cluster of "heron"
    When the operator runs "ere show #reiher"
    Then the operator gets status 0, and sees:
      | Cluster #heron: 6 mentions         |
      | joined with heron by correction 1  |
    When the operator runs "ere history"
    Then the operator gets status 0, and sees "the-operator  asked by an operator: merge clusters; CORRECTION=1 ROWS=heron,reiher2"
    And the operator does not see "Linsen"

    Examples:
      | what                 |
      | everything           |
      | everything and stops |

  Scenario: A split takes twins along, and binds later identical rows
    When the operator runs "ere split optic2"
    And these mentions are resolved:
      | mention_id | legal_name        | country_code | post_name |
      | optic3     | Heron Optic GmbH  | DEU          | Kiel      |
      | heron3     | Heron Optics GmbH | DEU          | Kiel      |
    Then "optic, optic2, optic3" is in the cluster of "optic"
    And "heron, heron2, heron3" is in the cluster of "heron"
    And the store's views agree with the client

  Scenario: A merge binds later identical rows, even where the name alone would match nothing
    Given these mentions are resolved:
      | mention_id | legal_name | country_code |
      | works      | Stadtwerke | DEU          |
    When the operator runs "ere merge works reiher"
    And these mentions are resolved:
      | mention_id | legal_name | country_code |
      | works2     | Stadtwerke | DEU          |
    Then "works, works2" is in the cluster of "reiher"

  Scenario: A placeholder binds nothing
    Given these mentions are resolved:
      | mention_id | legal_name | country_code |
      | hidden     | REDACTED   | DEU          |
    When the operator runs "ere merge hidden reiher"
    And these mentions are resolved:
      | mention_id | legal_name | country_code |
      | hidden2    | REDACTED   | DEU          |
    Then "hidden2" has a cluster of its own

  Scenario: Mentions that are split off together stay together only if they match
    Given the operator runs "ere merge heron reiher"
    When the operator runs "ere split optic reiher reiher2"
    And "heron" is sent again
    Then "optic, optic2" is in the cluster of "optic"
    And "reiher, reiher2" is in the cluster of "reiher"

  Scenario: An undone merge gives each cluster its id and its later members back
    Given the operator runs "ere merge heron reiher"
    And these mentions are resolved:
      | mention_id | legal_name         | country_code | post_name | thoroughfare |
      | later      | Reiher Linsen GmbH | DEU          | Kiel      | Werftweg 11  |
    When the operator runs "ere undo"
    And "reiher" is sent again
    Then "reiher, reiher2, later" is in the cluster of "reiher"
    And "reiher" has the confidence 0.0
    And the store's views agree with the client
    When the operator runs "ere undo 1"
    Then the operator gets status 1, and sees "undone already"

  Scenario: An undone split binds nothing any more
    Given the operator runs "ere split optic"
    When the operator runs "ere undo 1"
    And "optic" is sent again
    Then "optic, optic2" is in the cluster of "heron"
    And "optic" has a confidence short of 1
    When the operator runs "ere rebuild"
    Then the operator gets status 0, and sees "Nothing moves."

  Scenario Outline: A correction that cannot be made changes nothing
    Given these mentions are resolved:
      | mention_id | entity_type | title        |
      | tender     | PROCEDURE   | Road repairs |
    When the operator runs "ere <command>"
    Then the operator gets status <status>, and sees "<message>"
    And the store records 0 decisions

    Examples:
      | command              | status | message                      |
      | merge heron tender   | 1      | never share a cluster        |
      | merge heron nobody   | 1      | No stored mention has the id |
      | merge heron heron    | 0      | Nothing to do                |
      | split tender         | 1      | alone in its cluster         |
      | split reiher reiher2 | 1      | Nothing would be left        |
      | undo                 | 1      | no correction to undo        |

  Scenario Outline: A changed row replaces the stored one only when asked to
    Given a table "rows.csv":
      """
      id,legal_name,country_code,post_name,thoroughfare
      heron,Heron Optics GmbH,DEU,Kiel,Leuchtturm 12
      optic2,Reiher Linsen GmbH,DEU,Kiel,Werftweg 9
      """
    When I type "ere <command> rows.csv --source check --store data/app.duckdb"
    Then its status is 1
    And it tells me "--update replaces the stored one"
    When I type "ere <command> rows.csv --source check --store data/app.duckdb --update"
    Then it tells me "2 were updated"
    When "heron2" is sent again
    Then "heron, heron2, optic" is in the cluster of "heron"
    And "optic2" is in the cluster of "reiher"
    And the store's views agree with the client
    When "heron" is sent again
    Then the responses are:
      | request | result        |
      | heron   | ConflictError |
    And the bytes in the data folder hold "Hafenstra, Leuchtturm"
    When the operator runs "ere forget heron"
    Then the bytes in the data folder hold none of "Hafenstra, Leuchtturm"

    Examples:
      | command  |
      | resolve  |
      | backfill |

  Scenario Outline: A merge outlasts an update of either side, and can still be undone
    Given these mentions are resolved:
      | mention_id | legal_name             | country_code | post_name |
      | alder      | Alder Zwirnfabrik GmbH | DEU          | Bonn      |
      | birch      | Birch Quasten GmbH     | DEU          | Jena      |
    And the operator runs "ere merge alder birch"
    And a table "rows.csv":
      """
      id,legal_name,country_code,post_name
      <moved>,<name>,DEU,Ulm
      """
    When I type "ere resolve rows.csv --source check --store data/app.duckdb --update"
    And the operator runs "ere show birch"
    Then the operator gets status 0, and sees:
      | Cluster #alder: 2 mentions                                 |
      | updated, and kept with <other> as a curator had decided |
    When the operator runs "ere undo"
    Then the operator gets status 0, and sees "Correction 1 is undone"
    When the operator runs "ere show birch"
    Then the operator gets status 0, and sees "Cluster #birch: 1 mention"
    When the operator runs "ere rebuild"
    Then the operator gets status 0, and sees "Nothing moves."

    Examples:
      | moved | name                   | other |
      | alder | Alder Zwirnfabrik GmbH | birch |
      | birch | Birch Quasten GmbH     | alder |

  Scenario: An undo brings back nothing that was said of a mention that has been erased since
    Given the operator runs "ere split optic"
    And the operator runs "ere merge optic heron"
    And the operator runs "ere forget heron2"
    When the operator runs "ere undo 2"
    And the operator runs "ere review"
    Then the operator gets status 0, and sees "Nothing to review"
    When the operator runs "ere show optic"
    Then the operator gets status 0, and sees "Cluster #optic: 2 mentions"

  Scenario Outline: A correction that a later one has reversed is undone only after it
    Given these mentions are resolved:
      | mention_id | legal_name             | country_code | post_name |
      | lone       | Alder Zwirnfabrik GmbH | DEU          | Bonn      |
    And the operator runs "ere <first>"
    And the operator runs "ere <second>"
    When the operator runs "ere undo 1"
    Then the operator gets status 1, and sees "Correction 2 builds on correction 1"
    When the operator runs "ere undo 2"
    And the operator runs "ere undo 1"
    And the operator runs "ere show heron"
    Then the operator gets status 0, and sees "Cluster #heron: 4 mentions"

    Examples:
      | first             | second            |
      | split optic       | merge optic heron |
      | merge heron lone  | split lone        |

  Scenario: A correction that a later one builds on is undone only after it
    Given these mentions are resolved:
      | mention_id | legal_name             | country_code | post_name |
      | alder      | Alder Zwirnfabrik GmbH | DEU          | Bonn      |
    And the operator runs "ere merge heron reiher"
    And the operator runs "ere merge reiher alder"
    When the operator runs "ere undo 1"
    Then the operator gets status 1, and sees "Correction 2 builds on correction 1"
    When the operator runs "ere show alder"
    Then the operator gets status 0, and sees "Cluster #heron: 7 mentions"
    When the operator runs "ere undo 2"
    And the operator runs "ere undo 1"
    And the operator runs "ere show reiher"
    Then the operator gets status 0, and sees "Cluster #reiher: 2 mentions"
