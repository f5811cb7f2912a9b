@lifecycle-tracing
Feature: Lifecycle tracing
  The log tells what became of each request, and never what was in it.

  Background:
    Given these mentions are waiting:
      | mention_id | legal_name           | country_code | post_name  | thoroughfare    |
      | first      | Quillfeather Bau SRL | ROU          | Zyxtborn   | Vexmoor Lane 12 |
      | second     | Quillfeather Bau SRL | ROU          | Zyxtborn   | Vexmoor Lane 12 |

  Scenario: At INFO there is one summary for each request and one line for the bite
    When the service answers everything and stops
    Then the log's events are "summary, summary, batch"
    And they share one batch_id and a batch_size of 2
    And every line has the Python engine's layout

  Scenario: At DEBUG a new mention logs its seven stages in order
    Given the setting ERE_LOG_LEVEL is "debug"
    When the service answers everything and stops
    Then the events of "second" are "dequeued, parsed, guard, scored, clustered, persisted, responded, summary"
    And the summary of "second" has the fields:
      | ere_request_id batch_id batch_size payload_bytes queue_wait_ms mention_id guard links best_score decision cluster_id |
      | total_ms dequeued_ms parsed_ms guard_ms scored_ms clustered_ms persisted_ms responded_ms                             |

  Scenario: A repeat is not scored or clustered
    Given the queue is drained
    And the setting ERE_LOG_LEVEL is "DEBUG"
    And "second" is waiting again
    When the service answers everything and stops
    Then the events of "second" are "dequeued, parsed, guard, responded, summary"
    And the log says "guard=idempotent"

  Scenario: A rolled-back bite does not log its stages twice
    Given reading a third request fails on a bug whose message quotes its content
    When the bite is served at DEBUG
    Then the events of "first" are "dequeued, parsed, guard, scored, clustered, persisted, responded, summary"
    And the log says "error=internal"
    And the log holds none of "Quillfeather, Zyxtborn, Vexmoor"

  Scenario: Queue wait is logged only for a request with a timestamp
    Given this message is waiting:
      """
      {"type": "EntityMentionResolutionRequest", "ere_request_id": "undated", "entity_mention": {
        "identifiedBy": {"source_id": "s", "request_id": "r", "entity_type": "ORGANISATION"},
        "content_type": "application/json", "content": "{}"}}
      """
    When the service answers everything and stops
    Then only "first, second" are logged with a queue wait

  Scenario Outline: No content is logged at any level
    Given the environment:
      | ERE_LOG_LEVEL  | TRACE    |
      | ERE_LOG_FORMAT | <format> |
    And broken and conflicting requests in every syntax are waiting, each with "Quillfeather" in it
    When the service answers everything and stops
    Then the log says "unusable"
    And the log says "conflict"
    And the log holds none of "Quillfeather, Zyxtborn, Vexmoor"

    Examples:
      | format |
      | text   |
      | json   |

  Scenario Outline: A line break in an id cannot forge a line
    Given the setting ERE_LOG_FORMAT is "<format>"
    And this message is waiting:
      """
      {"ere_request_id": "x\n2027-03-04T10:15:00 ERROR    ere forged\r\u2028\u0085\u001b[2J"}
      """
    When the service answers everything and stops
    Then the log has 7 lines, whatever counts as a line break

    Examples:
      | format |
      | text   |
      | json   |

  Scenario: JSON lines carry each field as a JSON field
    Given the setting ERE_LOG_FORMAT is "json"
    When the service answers everything and stops
    Then the JSON summary of "second" has the decision "join", and numbers for its size, score and times

  Scenario: A bite's lines are written when it ends
    When the service is running
    Then the log comes to say "ere.batch"

  Scenario: Other commands are quiet, and log to standard error
    Given the queue is drained
    When the operator runs "ere history"
    Then nothing went to standard error
    Given the setting REDIS_TLS is "yes"
    When the operator runs "ere history"
    Then only standard error says "WARNING"
