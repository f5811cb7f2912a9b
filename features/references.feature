@references
Feature: Naming a mention or a cluster
  A command takes a row's id, an id, the start of an id, or a name, and never guesses between several.

  Background:
    Given these mentions are resolved:
      | mention_id | legal_name         | country_code | post_name | thoroughfare  |
      | h1         | Heron Optics GmbH  | DEU          | Kiel      | Hafenstraße 4 |
      | h2         | HERON OPTICS GMBH  | DEU          | Kiel      |               |
      | h3         | Heron Optic GmbH   | DEU          | Kiel      |               |
      | h4         | Heron Optic GmbH   | DEU          | Kiel      |               |
      | r1         | Reiher Linsen GmbH | DEU          | Kiel      |               |
      | p1         | Heron Paper 17 Ltd | GBR          | Bath      |               |
      | z1         | Zwackelmann        | DEU          | Ulm       |               |
      | z2         | Zwackelmann        | DEU          | Ulm       |               |
      | z3         | Zwackelmann Oy     | FIN          | Oulu      |               |

  Scenario Outline: The start of an id, or a name that fits one cluster, is enough
    Given the service answers <what>
    When the operator runs "ere show óptics"
    Then the operator gets status 0, and sees "Cluster #h1: 4 mentions"
    When the operator runs "ere show Zwackelmann"
    Then the operator gets status 0, and sees "Cluster #z1: 2 mentions"
    When the operator runs "ere merge 42667A851 Optics"
    And the operator runs "ere show 42667a85"
    Then the operator gets status 0, and sees "Cluster #h1: 5 mentions"

    Examples:
      | what                 |
      | everything           |
      | everything and stops |

  Scenario: A row's own id wins over the start of an id and over a name
    Given these mentions are resolved:
      | mention_id | legal_name | country_code |
      | 42667a85   | Alder BV   | NLD          |
      | Linsen     | Birch AB   | SWE          |
    When the operator runs "ere merge 42667a85 Linsen"
    And the operator runs "ere show Alder"
    Then the operator gets status 0, and sees "Birch AB"
    And the operator does not see "Reiher"

  Scenario: An ambiguous reference is refused with the choices, and changes nothing
    Given these mentions are resolved:
      | mention_id | legal_name | country_code |
      | t5019      | Cedar BV   | NLD          |
      | t117561    | Cedar AB   | SWE          |
    When the operator runs "ere merge r1 Heron"
    Then the operator gets status 1, and sees:
      | The name in argument 2 fits several clusters  |
      | a34d671906209c0f  (row h1, in a cluster of 4) |
      | b4cea6c29a893a33  (row p1, in a cluster of 1) |
    And the operator does not see "Paper"
    When the operator runs "ere merge r1 dbd8f904"
    Then the operator gets status 1, and sees:
      | Several ids start with dbd8f904 |
      | #t5019                          |
      | #t117561                        |
    And the store records 0 decisions

  Scenario: A number, the start of a word and a few digits of an id name nothing
    When the operator runs "ere show 17"
    Then the operator gets status 1, and sees "No stored mention has the id 17"
    Given these mentions are resolved:
      | mention_id | legal_name        | country_code |
      | s9         | S10 Logistics Ltd | GBR          |
    When the operator runs "ere merge s10 r1"
    Then the operator gets status 1, and sees "No stored mention has the id s10"
    When the operator runs "ere show Lins"
    Then the operator gets status 1, and sees "use ere search"
    When the operator runs "ere show 42667a8"
    Then the operator gets status 1, and sees "The start of an id needs 8 digits"

  Scenario: A name splits off only rows that are identical
    When the operator runs "ere split Optics"
    Then the operator gets status 1, and sees:
      | fits several rows that differ |
      | (row h1,                      |
      | (row h2,                      |
    And the store records 0 decisions
    When the operator runs "ere split Optic"
    And the operator runs "ere show h4"
    Then the operator gets status 0, and sees "Cluster #h3: 2 mentions"

  Scenario: Explain looks a name up only when asked to
    When the operator runs "ere explain a34d6719 Linsen --json"
    Then the operator gets status 0, and sees "#h1"
    And the operator does not see "Reiher"
    When the operator runs "ere explain a34d6719 Linsen --json --stored"
    Then the operator gets status 0, and sees "#r1"
    When the operator runs "ere explain h1 Nobody --stored"
    Then the operator gets status 1, and sees "No stored mention has the id Nobody"

  Scenario Outline: An erasure by a name or the start of an id is listed first, and needs --yes
    Given the service answers <what>
    When the operator runs "ere forget Zwackelmann 42667a85 p1"
    Then the operator gets status 1, and sees:
      | r1  Reiher Linsen GmbH |
      | z1  Zwackelmann        |
      | z2  Zwackelmann        |
      | Nothing was erased     |
      | add --yes              |
    When the operator runs "ere forget Zwackelmann 42667a85 p1 --yes"
    Then the operator gets status 0, and sees "Mentions erased: 4"
    When the operator runs "ere forget Zwackelmann --yes"
    Then the operator gets status 1, and sees "no stored row's whole name"
    And the export has the clusters "h1 h2 h3 h4, z3"

    Examples:
      | what                 |
      | everything           |
      | everything and stops |

  Scenario: A name that two clusters bear erases nothing, even with --yes
    Given these mentions are resolved:
      | mention_id | legal_name  | country_code |
      | z4         | Zwackelmann | FRA          |
    When the operator runs "ere forget Zwackelmann --yes"
    Then the operator gets status 1, and sees "fits several clusters"
    And the store holds 10 mentions
