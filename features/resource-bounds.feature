@resource-bounds
Feature: Resource bounds
  Memory and work for a mention do not grow with the corpus or with what a client sends.

  Scenario: Requests leave nothing behind
    Given the shipped configuration "resolver_multirule.yaml"
    And 20 invented mentions are resolved
    When 30 more are resolved one at a time
    Then DuckDB has as many tables and Redis as many keys as before
    And the database's folder holds only "app.duckdb, app.duckdb.lock, app.duckdb.wal"

  Scenario: Work for a mention is bounded by the shortlist
    When 600 mentions of one name at different addresses are resolved
    Then no mention was scored against more than the shortlist's candidates and its twin

  Scenario: Identical mentions are scored once
    When 600 identical mentions are resolved
    Then no mention was scored against more than 1 entry

  @large
  Scenario: A corpus far larger than the heap is resolved
    When a worker process with a heap of 48 MB resolves 60000 mentions
    Then every request has one answer, in order

  Scenario: A message past the size limit is refused without being loaded
    Given a worker process with a heap of 48 MB is idle
    When a request "huge" of 64 MB arrives, and then an ordinary one
    Then the responses are:
      | request | result          |
      | huge    | ProcessingError |
      | m0      | m0              |

  Scenario: DuckDB has a memory limit by default, and no index that grows in memory
    When 20 invented mentions are resolved
    Then DuckDB's memory limit is below 256 MB, and it has no index or constraint

  Scenario: Nothing is written to the working directory
    Given a worker process is running
    When 20 invented mentions are resolved
    And the worker process is killed
    Then the working directory holds only the database's folder and the log

  Scenario: Storage is in memory on request
    Given the setting ERE_DUCKDB_STORAGE is "memory"
    And a worker process is running
    When 20 invented mentions are resolved
    Then every request has one answer, in order
    And there is no database file

  Scenario: NUL and broken surrogates harm nothing
    Given this message is waiting:
      """
      {"type": "EntityMentionResolutionRequest", "ere_request_id": "odd", "entity_mention":
        {"identifiedBy": {"source_id": "s\u0000", "request_id": "\u0000", "entity_type": "ORGANISATION"},
         "content": "{\"legal_name\": \"A\\u0000B \\ud800\", \"country_code\": \"\\u0000\"}", "content_type": "application/json"}}
      """
    When it is resolved, and again after a restart
    Then both answers are the same, and no error
