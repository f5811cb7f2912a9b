@backfill
Feature: Backfill
  How a long history is loaded into a database, so that a kill costs nothing and later requests are repeats.

  Background:
    Given a table "history.csv" of 900 invented rows

  Scenario: A later, richer request is a repeat
    Given a table "two.csv":
      """
      request_id,legal_name,country_code
      a,Orion Medien GmbH,DE
      b,Orion Medien GmbH,DE
      """
    When I type "ere backfill two.csv --source check"
    And these mentions are resolved:
      | mention_id | legal_name        | country_code | post_name |
      | b          | Orion Medien GmbH | DEU          | Kiel      |
      | a          | Orion Medien GmbH | DEU          | Kiel      |
    Then "b" is in the cluster of "a"
    And the store holds 2 mentions

  Scenario: Ids without a source are refused
    When I type "ere backfill history.csv"
    Then it tells me "--source"
    And there is no database file

  Scenario: A running worker keeps its database
    When 1 invented mentions are resolved
    And I type "ere backfill history.csv --source check" beside the worker
    Then it tells me "ere send"
    And the store holds 1 mention

  Scenario: The plan is shown and nothing is loaded
    When I type "ere backfill history.csv --plan --chunk-bytes 10000"
    Then the plan covers 900 rows in chunks of at most 10000 bytes
    And the plan shows "DEU", "Hot names" and "Estimate"
    And there is no database file

  Scenario: Debug logs give each decision and no name
    Given the setting ERE_LOG_LEVEL is "DEBUG"
    When I type "ere backfill history.csv --source check --chunk-bytes 10000"
    Then it tells me "Chunk 1 is rows 1 to"
    And it tells me "notes took"
    And it tells me nothing with "gmbh"

  Scenario Outline: An interrupted backfill ends as one left alone
    Given the backfill of "history.csv" in chunks of 10000 bytes died at row <row>
    When I type "ere backfill history.csv --source check"
    Then it tells me "<message>"
    And it tells me "900 rows:"
    And it tells me "0 were repeats"
    When I type "ere export"
    Then the rows that come out have the placements that the queue gives them

    Examples:
      | row | message             |
      | 1   | Columns:            |
      | 230 | Resuming at chunk 2 |

  Scenario: A finished backfill is not loaded twice
    When I type "ere backfill history.csv --source check"
    And I type "ere backfill history.csv --source check"
    Then it tells me "Nothing is left to load"
    And the store holds 900 mentions

  Scenario: A changed source is refused
    Given the backfill of "history.csv" in chunks of 10000 bytes died at row 500
    When I type "ere backfill history.csv --source other"
    Then it tells me "has changed since its backfill stopped"
    Given a table "history.csv" of 901 invented rows
    When I type "ere backfill history.csv --source check"
    Then it tells me "has changed since its backfill stopped"
    And its status is 1
    When I type "ere backfill history.csv --source check --replan"
    Then it tells me "901 rows:"
