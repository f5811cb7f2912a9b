@statements
Feature: Decisions that hold
  A person's word is about all the mentions of its clusters, and holds until a later word overrides it.

  Background:
    Given an equal legal_name is a match, and nothing else is
    And these mentions are waiting:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | old1       | Alder      | NLD          | Delft     | Kade 1       |
      | old2       | Alder      | NLD          | Gouda     | Kade 2       |
      | new1       | Birch      | NLD          | Breda     | Dijk 7       |
      | new2       | Birch      | NLD          | Breda     | Dijk 7       |
      | new3       | Birch      | NLD          | Breda     | Dijk 7       |
    And the service answers everything and stops

  Scenario: A merge outlasts the erasure of the row that it named
    Given the operator runs "ere merge old1 new1"
    When the operator runs "ere forget new1"
    And the operator runs "ere rebuild --apply"
    Then the export has the clusters "new2 new3 old1 old2"

  Scenario: A merge outlasts the rejection of the row that it named
    Given the operator runs "ere merge old1 new1"
    And a proposal of "" and an exclusion of "new1" for "new1" are waiting
    When the service answers everything
    And the operator runs "ere rebuild --apply"
    Then the export has the clusters "new1, new2 new3 old1 old2"

  Scenario: A merge outlasts an update of the row that it named
    Given the operator runs "ere merge old1 new1"
    And a table "rows.csv":
      """
      id,legal_name,country_code
      new1,Cedar,NLD
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update"
    And the operator runs "ere rebuild --apply"
    Then the export has the clusters "new1 new2 new3 old1 old2"

  Scenario: A confirmation is a later word, which an undo does not take back
    Given the operator runs "ere merge old1 new1"
    And a proposal of "new1" and an exclusion of "" for "old1" are waiting
    And the service answers everything
    And a table "sheet.csv":
      """
      decision,legal_name_a,country_code_a,post_name_a,thoroughfare_a,legal_name_b,country_code_b,post_name_b,thoroughfare_b
      same,Alder,NLD,Delft,Kade 1,Birch,NLD,Breda,Dijk 7
      """
    And the operator runs "ere decide ~/sheet.csv"
    When the operator runs "ere undo 1"
    Then the operator gets status 1, and sees "Correction 2 builds on correction 1"
    When the operator runs "ere undo 2"
    And the operator runs "ere undo 1"
    Then the operator gets status 0, and sees "since a curator has decided so: 2"
    And the export has the clusters "new1 new2 new3 old1 old2"

  Scenario: A merge of mentions that are together already confirms them
    When the operator runs "ere merge old1 old2"
    Then the operator gets status 0, and sees "ere undo 1"
    Given an equal thoroughfare is a match, and nothing else is
    And the service answers everything and stops
    When the operator runs "ere rebuild --apply"
    Then the export has the clusters "old1 old2, new1 new2 new3"

  Scenario: Undoing the split of a founder gives the cluster its id back
    Given the operator runs "ere split old1"
    When the operator runs "ere undo 1"
    And the operator runs "ere show old2"
    Then the operator gets status 0, and sees "Cluster #old1: 2 mentions"

  Scenario: A split and the merge before it are undone in turn, beside a word that they had covered
    Given a proposal of "" and an exclusion of "new1" for "old2" are waiting
    And the service answers everything and stops
    And the operator runs "ere merge old1 new1"
    And the operator runs "ere split old2"
    When the operator runs "ere undo 2"
    And the operator runs "ere undo 1"
    Then the export has the clusters "old1 old2, new1 new2 new3"

  Scenario: An updated row is not bound by what was said before it came
    Given the operator runs "ere merge old1 new1"
    And 1 mentions "late" named "Alder" at "Sluis 9, Zeist" are waiting
    And the service answers everything and stops
    And the export has the clusters "late new1 new2 new3 old1 old2"
    And a table "rows.csv":
      """
      id,legal_name,country_code
      late,Cedar,NLD
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update"
    Then the export has the clusters "late, new1 new2 new3 old1 old2"

  Scenario Outline: A rejected mention does not join one that a sheet called different
    Given 1 mentions "cedar" named "Cedar" at "Markt 1, Zeist" are waiting
    And 1 mentions "elm" named "Elm" at "Markt 2, Venlo" are waiting
    And the service answers everything and stops
    And the operator runs "ere merge cedar elm"
    And 1 mentions "late" named "Elm" at "Markt 3, Assen" are waiting
    And the service answers everything and stops
    And a table "sheet.csv":
      """
      decision,post_name_a,legal_name_a,post_name_b,legal_name_b
      different,<a>,Elm,<b>,Elm
      """
    And the operator runs "ere decide ~/sheet.csv"
    And a proposal of "" and an exclusion of "cedar" for "elm" are waiting
    When the service answers everything and stops
    Then the export has the clusters "old1 old2, new1 new2 new3, cedar, elm, late"

    Examples:
      | a     | b     |
      | Assen | Venlo |
      | Venlo | Assen |

  Scenario Outline: A second sheet that repeats a decision is a later word
    Given a table "first.csv":
      """
      decision,legal_name_a,post_name_a,legal_name_b,post_name_b
      same,Alder,Delft,Birch,Breda
      different,Alder,Delft,Alder,Gouda
      """
    And a table "second.csv":
      """
      decision,legal_name_a,post_name_a,legal_name_b,post_name_b
      <line>
      """
    And the operator runs "ere decide ~/first.csv"
    And the operator runs "ere decide ~/second.csv"
    When the operator runs "ere undo 1"
    Then the operator gets status 1, and sees "Correction 2 builds on correction 1"
    And the export has the clusters "new1 new2 new3 old1, old2"

    Examples:
      | line                              |
      | same,Alder,Delft,Birch,Breda      |
      | different,Alder,Delft,Alder,Gouda |

  Scenario: A repeated merge holds the members that have come since
    Given the operator runs "ere merge old1 new1"
    And 1 mentions "late" named "Alder" at "Sluis 9, Zeist" are waiting
    And the service answers everything and stops
    And the operator runs "ere merge old1 new1"
    And a table "rows.csv":
      """
      id,legal_name,country_code
      late,Cedar,NLD
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update"
    Then the export has the clusters "late new1 new2 new3 old1 old2"

  Scenario: An undo leaves a split that a curator has accepted
    Given the operator runs "ere split old2"
    And a proposal of "old2" and an exclusion of "" for "old2" are waiting
    And the service answers everything and stops
    When the operator runs "ere undo"
    Then the operator gets status 0, and sees "since a curator has decided so: 1"
    And the export has the clusters "old1, old2, new1 new2 new3"

  Scenario: No part of a large cluster takes a rejected mention back
    Given an equal thoroughfare is a match, and nothing else is
    And 1 mentions "first" named "Elm" at "Markt 1, Town %" are waiting
    And 3 mentions "fir%" named "Fir" at "Markt 1, Town %" are waiting
    And 40 mentions "other%" named "Other %" at "Markt 1, Town %" are waiting
    And a proposal of "" and an exclusion of "first" for "fir3" are waiting
    And the service answers everything
    And an equal legal_name is a match, and nothing else is
    And the service answers everything
    When the operator runs "ere rebuild --apply"
    And the operator runs "ere rebuild --apply"
    And the operator runs "ere show fir3"
    Then the operator gets status 0, and sees "Cluster #fir3: 1 mention"

  Scenario: A column that a sheet lacks does not count
    Given a table "rows.csv":
      """
      id,legal_name,post_name
      1,Elm,Delft
      2,Fir,Gouda
      3,Fir,Breda
      """
    And a table "sheet.csv":
      """
      decision,legal_name_a,legal_name_b
      same,Elm,Fir
      """
    When the operator runs "ere resolve ~/rows.csv --country NL --decisions ~/sheet.csv"
    Then the operator gets status 0, and sees:
      | Decisions: 1 same, 0 different.   |
      | 1 started a cluster, 2 joined one |

  Scenario Outline: A side that is ambiguous without that column changes nothing
    Given these mentions are waiting:
      | mention_id | legal_name | country_code | post_name |
      | cedar      | Cedar      | NLD          | Delft     |
    And the service answers everything and stops
    And a table "sheet.csv":
      """
      decision,legal_name_a,post_name_b
      same,Cedar,Breda
      <decision>,<name>,<town>
      """
    When the operator runs "ere decide ~/sheet.csv"
    Then the operator gets status 1, and sees "<message>"
    And the export has the clusters "old1 old2, new1 new2 new3, cedar"

    Examples:
      | decision  | name  | town  | message                                                |
      | same      | Birch | Delft | line 3: side b fits different rows in several clusters |
      | different | Alder | Gouda | line 3 says different, but its sides fit the same row  |

  Scenario: Work stops when its command goes
    Given an equal thoroughfare is a match, and nothing else is
    When "ere rebuild --apply" is interrupted while it waits for a worker's turn
    Then the operator gets status 1, and sees "Stopped. Nothing was changed."
    When the operator runs "ere rebuild"
    Then the operator gets status 0, and sees "Mentions that would move: 1."
