@output-safety
Feature: What a command writes
  No output replaces a database or an input, and nothing is left where more people can read it.

  Background:
    Given these mentions are waiting:
      | mention_id | legal_name         | country_code |
      | builder    | Nordlicht Bau GmbH | DEU          |
    And a table "in.csv":
      """
      legal_name,country_code,entity_id
      Orion Medien GmbH,DE,1
      """
    And the service answers everything

  Scenario Outline: No output replaces a database, its side files or the input
    Given the operator runs "ere backup ~/other.db"
    And "~/link.csv" is a link to "~/data/app.duckdb"
    When the operator runs "<command>"
    Then the operator gets status 1, and sees "would overwrite"
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Nordlicht"
    When the operator runs "ere export --store ~/other.db"
    Then the operator gets status 0, and sees "Nordlicht"

    Examples:
      | command                                                          |
      | ere resolve ~/in.csv --html ~/data/app.duckdb                    |
      | ere resolve ~/in.csv --out ~/link.csv                            |
      | ere resolve ~/in.csv --format csv --out ~/data/app.duckdb.wal    |
      | ere resolve ~/in.csv --html ~/other.db.ready                     |
      | ere send ~/in.csv --format csv --out ~/data/app.duckdb           |
      | ere export --format csv --out ~/other.db                         |
      | ere evaluate ~/in.csv --html ~/other.db                          |
      | ere explain Orion Nordlicht --html ~/other.db.splink_model.json  |

  Scenario: A store cannot take the name of another's side file
    When the operator runs "ere resolve ~/in.csv --store ~/data/app.duckdb.ready"
    Then the operator gets status 1, and sees "cannot end in"

  Scenario: What comes out of a private database is private
    Given "~/data/app.duckdb" is given the permissions "rw-------"
    When the operator runs "ere backup ~/backup.duckdb"
    And the operator runs "ere export --out ~/all.csv"
    And 1 invented mentions are waiting
    And the service answers everything
    Then "~/backup.duckdb" has the permissions "rw-------"
    And "~/all.csv" has the permissions "rw-------"
    And "~/data/app.duckdb.wal" has the permissions "rw-------"

  Scenario: What a killed command left is removed by the next
    Given a command that writes "~/out.csv" is killed, and leaves a hidden folder beside it
    When the operator runs "ere resolve ~/in.csv --out ~/out.csv"
    Then no hidden folder is left in "~"
