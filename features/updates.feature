@updates
Feature: Keeping a store current
  A file's rows go into a store, with or without the worker, and may replace what it holds.

  Background:
    Given the setting ERE_OPERATOR is "the-operator"
    And an equal legal_name is a match, and nothing else is
    And these mentions are waiting:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | alder      | Alder      | NLD          |           | Kade 1       |
      | alder2     | Alder      | NLD          | Gouda     | Sluis 2      |
      | birch      | Birch      | NLD          | Breda     | Dijk 7       |
    And the service answers everything and stops

  Scenario: An update adds and clears values of a mention that came through the queue
    Given a table "rows.csv":
      """
      id,legal_name,country_code,post_name,thoroughfare
      alder,Alder,NLD,Delft,Kade 1
      alder2,Alder,NLD,Gouda,Sluis 2
      birch,Birch,NLD,Breda,
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update"
    Then the operator gets status 0, and sees "1 were repeats, 2 were updated"
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Delft"
    And the operator does not see "Dijk 7"
    When the operator runs "ere history"
    Then the operator gets status 0, and sees "the-operator  asked by an operator: update 2 mentions; ROWS=alder,birch"

  Scenario: An update leaves alone the fields for which the file has no column
    Given a table "rows.csv":
      """
      id,legal_name,post_name
      alder2,Alder,Gouda
      birch,Birch,Zeist
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update"
    Then the operator gets status 0, and sees "1 were repeats, 1 were updated"
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Birch,NLD,Zeist,Dijk 7"

  Scenario: A row that changes twice in one file keeps what it had throughout
    Given a table "rows.csv":
      """
      id,legal_name,post_name
      birch,Birch,Zeist
      alder2,Alder,Delft
      birch,Birch,Breda
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update --column id=id"
    Then the operator gets status 0, and sees "0 were repeats, 3 were updated"
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Birch,NLD,Breda,Dijk 7"
    And the operator gets status 0, and sees "Alder,NLD,Delft,Sluis 2"

  Scenario: Rows go through a running worker, which tells the client
    Given the service is running
    And a table "rows.csv":
      """
      id,legal_name,country_code
      alder2,Birch,NLD
      fresh,Birch,NLD
      """
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb"
    Then the operator gets status 1, and sees "line 2: not resolved: its id is already taken"
    When the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update --html ~/report.html"
    Then the operator gets status 0, and sees "1 were repeats, 1 were updated"
    And the client comes to hold "alder2" in the cluster of "birch"
    And the export has the clusters "alder, alder2 birch fresh"

  Scenario: A file gives the same outputs beside the worker as without it
    Given the shipped configuration "resolver.yaml"
    And the service answers everything and stops
    And the operator runs "ere backup ~/copy.duckdb"
    And a table "rows.csv" of 900 invented rows
    And a table "sheet.csv":
      """
      decision,legal_name_a,legal_name_b
      same,Alder,Birch
      """
    And the operator runs "ere resolve ~/rows.csv --store ~/copy.duckdb --decisions ~/sheet.csv --out ~/1.csv --html ~/1.html --review ~/cases1.csv"
    And the service is running
    When the operator runs "ere resolve ~/rows.csv --store ~/data/app.duckdb --decisions ~/sheet.csv --out ~/2.csv --html ~/2.html --review ~/cases2.csv"
    Then the operator gets status 0, and sees "Decisions: 1 same"
    And the files "1.csv" and "2.csv" are the same
    And the pages "1.html" and "2.html" differ only in their commands
    And the files "cases1.csv" and "cases2.csv" are the same

  Scenario Outline: An updated row is explained, and so are rows like its old values
    Given 1 mentions "alder3" named "Alder" at "Kade 1, Breda" are waiting
    And the service answers everything and stops
    And a table "rows.csv":
      """
      id,legal_name,country_code,post_name,thoroughfare
      alder,Alder,NLD,Delft,Kade 9
      """
    And the operator runs "ere resolve ~/rows.csv --source check --store ~/data/app.duckdb --update"
    When the operator runs "ere explain <pair>"
    Then the operator gets status 0, and sees "legal_name"

    Examples:
      | pair         |
      | birch alder  |
      | birch alder3 |

  Scenario Outline: A row that was erased is loaded again only when that is meant
    Given the operator runs "ere forget birch"
    And a table "rows.csv":
      """
      id,legal_name,country_code
      birch,Birch,NLD
      """
    When the operator runs "ere <command> ~/rows.csv --source check --store ~/data/app.duckdb"
    Then the operator gets status 1, and sees "line 2: not resolved: it was erased by ere forget at 2"
    And the export has the clusters "alder alder2"
    When the operator runs "ere <command> ~/rows.csv --source check --store ~/data/app.duckdb --restore-erased"
    Then the export has the clusters "alder alder2, birch"

    Examples:
      | command  |
      | resolve  |
      | backfill |

  Scenario: An erasure says that it cannot reach review sheets and reports
    When the operator runs "ere forget birch"
    Then the operator gets status 0, and sees "review sheets and reports"

  Scenario: A second triad with a stored mention's id is refused
    Given a request from the source "crm1" with the id "042" and the name "Cedar" is waiting
    And the service answers everything and stops
    And a request from the source "crm" with the id "1042" and the name "Cedar" is waiting
    When the service answers everything and stops
    Then the last response is a ConflictError that says "another mention has the same id"
    Given a table "rows.csv":
      """
      id,legal_name,country_code
      1042,Elm,NLD
      """
    When the operator runs "ere resolve ~/rows.csv --source crm --store ~/data/app.duckdb --update"
    Then the operator gets status 1, and sees "another mention has the same id"

  Scenario Outline: A triad with another mention's id erases nothing
    Given a request from the source "crm" with the id "1042" and the name "Cedar" is waiting
    And the service answers everything
    And <worker>
    And a table "erasures.txt":
      """
      crm1	042	ORGANISATION
      """
    When the operator runs "ere forget birch <triad>"
    Then the operator gets status 1, and sees "another mention has the same id"
    And the export has the clusters "alder alder2, birch, 1042"
    When the operator runs "ere forget --triad crm 1042 ORGANISATION"
    Then the operator gets status 0, and sees "Mentions erased: 1"

    Examples:
      | triad                         | worker                 |
      | --triad crm1 042 ORGANISATION | the service stops      |
      | --file ~/erasures.txt         | the service is running |
