@delivery
Feature: Delivery
  Every request taken is answered exactly once and changes state at most once.

  Scenario Outline: A fault around a bite loses and doubles nothing
    Given 30 invented mentions are waiting
    When <fault> the <call>
    Then every request has one answer, in order
    And the store holds 30 mentions

    Examples:
      | fault                   | call    |
      | the worker dies after   | claim   |
      | the worker dies before  | release |
      | the worker dies after   | release |
      | the reply is lost after | claim   |
      | the call is lost before | release |
      | the reply is lost after | release |

  Scenario: A notification is sent exactly once across a crash
    Given these mentions are resolved:
      | mention_id | legal_name         | country_code | post_code |
      | a          | Nordlicht Bau GmbH | DEU          | 24103     |
      | b          | Nordlicht Bau GmbH | DEU          | 24103     |
    And a proposal of "b" and an exclusion of "" for "a" are waiting
    And a proposal of "" and an exclusion of "a" for "a" are waiting
    When the worker dies before the release
    Then the responses are:
      | request            | result |
      | a                  | a      |
      | a                  | a      |
      | notification for b | b      |

  Scenario: A Redis that forgets its last writes gets no answer meant for another request
    Given 1 invented mentions are resolved
    And a curator proposes "m0" for "m0"
    When Redis goes back to a snapshot from before the last request
    And the worker takes one bite
    And these mentions are resolved:
      | mention_id | legal_name          | country_code |
      | other      | Fjordlys Kabel GmbH | NOR          |
    Then "other" has a cluster of its own

  Scenario: A full Redis is still drained
    Given 50 invented mentions are waiting
    When Redis is full and the queue is drained
    Then every request has one answer, in order

  Scenario: A response list that cannot be written to loses nothing
    Given 5 invented mentions are waiting
    When the response key holds a string for three turns
    Then every request has one answer, in order

  Scenario: A request that keeps killing the process becomes a dead letter
    Given 6 invented mentions are waiting
    When the process dies whenever it reads the request "m3"
    Then only "m3" has an InternalError, and it is a dead letter
    And the store holds 5 mentions

  Scenario: Kills from outside do not condemn a request
    Given 6 invented mentions are waiting
    When the worker is killed 10 times with the bite in hand
    Then every request has one answer, in order

  Scenario: A clock that jumps back does not reorder timestamps
    Given the worker manages 1000 requests a second
    And 1 invented mentions are resolved
    When the clock jumps back an hour
    And "m0" is sent again
    And the worker restarts
    And "m0" is sent again
    Then each response is stamped at least a millisecond after the one before

  Scenario: A worker on another database stops
    Given 3 invented mentions are resolved
    When the database is deleted
    Then the worker refuses to serve, saying "not the database that has served the queue"

  Scenario: A worker on an older copy stops, unless that is intended
    Given 3 invented mentions are resolved
    And a copy of the database is made
    And 3 invented mentions are resolved
    When the copy is restored
    Then the worker refuses to serve, saying "older copy"
    When the setting ERE_TAKE_OVER_QUEUE is "true"
    And 3 invented mentions are resolved
    Then the store holds 6 mentions

  Scenario: A stalled former owner cannot answer
    Given 5 invented mentions are waiting
    When another worker takes over the queue while this one holds a bite
    Then the worker refuses to serve, saying "Another worker has taken over"
    And 0 requests are waiting, 5 are held and 0 responses are out

  Scenario: A second worker waits as a standby and takes over
    Given a worker process is running
    And 10 invented mentions are resolved
    When a second worker process starts on the same database
    And the first gets SIGTERM during a backlog, and exits with 0
    Then every request has one answer, in order
