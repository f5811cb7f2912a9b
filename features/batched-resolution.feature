@batched-resolution
Feature: Batched resolution
  The worker takes requests in bites, and answers each once, in order.

  Scenario: A mention with no equivalent gets its own id and scores of zero
    When these mentions are resolved:
      | mention_id | legal_name          | country_code |
      | a          | Nordlicht Bau GmbH  | DEU          |
      | b          | Fjordlys Kabel GmbH | DEU          |
    Then the candidates of "a" are "a"
    And the candidates of "b" are "b"
    And "b" has the confidence 0.0

  Scenario: A mention matches earlier members of its bite, never later ones
    When these mentions are resolved:
      | mention_id | legal_name         | country_code | post_code |
      | first      | Nordlicht Bau GmbH | DEU          | 24103     |
      | second     | NORDLICHT BAU GMBH | DEU          | 24103     |
    Then the bites had the sizes "2"
    And the candidates of "first" are "first"
    And "second" is in the cluster of "first"

  Scenario: Codes mean the same however they are spelled
    When these mentions are resolved:
      | mention_id | legal_name   | country_code                                                 | nuts_code                             |
      | a          | Vélo Ormerai | http://publications.europa.eu/resource/authority/country/FRA | http://data.europa.eu/nuts/code/FRB04 |
      | b          | Vélo Ormerai | fr                                                           | frb04                                 |
      | a          | Vélo Ormerai | FRA                                                          | FRB04                                 |
    Then the responses are:
      | request | result |
      | a       | a      |
      | b       | a      |
      | a       | a      |

  Scenario: A repeat gets its stored answer and adds no state
    Given these mentions are resolved:
      | mention_id | legal_name         | country_code |
      | a          | Nordlicht Bau GmbH | DEU          |
      | b          | Nordlicht Bau      | DEU          |
      | c          | Nordlicht Bau GmbH | DEU          |
    When "a" is sent again
    And the worker restarts
    And "b" is sent again
    Then the answer to "a" is the same as before
    And the answer to "b" is the same as before
    And the store holds 3 mentions

  Scenario: New, repeated, conflicting and unusable requests are each answered, in order
    Given these mentions are waiting:
      | mention_id | legal_name          | country_code |
      | a          | Nordlicht Bau GmbH  | DEU          |
      | a          | Fjordlys Kabel GmbH | DEU          |
    And this message is waiting:
      """
      not JSON
      """
    And this message is waiting:
      """
      {"type": "EntityMentionResolutionRequest", "ere_request_id": "no-source", "entity_mention":
        {"identifiedBy": {"request_id": "1", "entity_type": "ORGANISATION"}, "content": "", "content_type": "text/turtle"}}
      """
    And this message is waiting:
      """
      {"type": "EntityMentionResolutionRequest", "ere_request_id": "ship", "entity_mention":
        {"identifiedBy": {"source_id": "s", "request_id": "1", "entity_type": "SHIP"}, "content": "", "content_type": "text/turtle"}}
      """
    When these mentions are resolved:
      | mention_id | legal_name         | country_code |
      | a          | Nordlicht Bau GmbH | DEU          |
    Then the responses are:
      | request   | result          |
      | a         | a               |
      | a         | ConflictError   |
      | unknown   | ProcessingError |
      | no-source | ProcessingError |
      | ship      | ValueError      |
      | a         | a               |
    And the store holds 1 mention

  Scenario: Entity types are never matched with each other
    Given the resolver configuration:
      """
      entity_fields: [identifier]
      threshold: 0.7
      top_n: 5
      match_weight_threshold: -10
      splink:
        probability_two_random_records_match: 0.1
        comparisons: [{type: exact_match, field: identifier}]
        blocking_rules: [identifier]
      """
    When these mentions are resolved:
      | mention_id | entity_type  | identifier |
      | firm       | ORGANISATION | 70412233   |
      | tender     | PROCEDURE    | 70412233   |
      | award      | PROCEDURE    | 70412233   |
    Then the candidates of "tender" are "tender"
    And the candidates of "award" are "tender"

  Scenario: A bite respects the count cap, and the rest stays in Redis
    Given bites of at most 4 requests
    And 10 invented mentions are waiting
    When the worker takes one bite
    Then 6 requests are waiting, 0 are held and 4 responses are out
    When the queue is drained
    Then the bites had the sizes "4, 4, 2"

  Scenario: In a backlog the next bite is taken ahead
    Given bites of at most 4 requests
    And 14 invented mentions are waiting
    When the worker takes one bite
    And the worker takes one bite
    Then 2 requests are waiting, 4 are held and 8 responses are out
    When the queue is drained
    Then the bites had the sizes "4, 4, 4, 2"
    And every request has one answer, in order

  Scenario: The number of cores changes no answer
    When a worker process on 1 core resolves 5000 mentions into an empty store
    And a worker process on 8 cores resolves 5000 mentions into an empty store
    Then both gave the same 5000 or more responses

  Scenario: A cap of one is strictly one at a time
    Given bites of at most 1 bytes
    And 2 invented mentions are waiting
    And 2 empty messages are waiting
    When the queue is drained
    Then the bites had the sizes "1, 1, 1, 1"

  Scenario: The byte cap is applied inside Redis
    Given bites of at most 25000 bytes
    And 5 messages of 10000 bytes are waiting
    When the worker takes one bite
    Then 3 requests are waiting, 0 are held and 2 responses are out
    And Redis has sent the worker fewer than 25000 bytes

  Scenario: On default settings the limit follows speed
    Given the worker manages 50 requests a second
    And 2300 empty messages are waiting
    When the queue is drained
    Then the bites had the sizes "2000, 100, 100, 100"

  Scenario: A lone request waits for no more than the linger time
    Given bites linger for 250 ms
    And 1 invented mentions are waiting
    When another request arrives 100 ms after the first is taken
    Then the bites had the sizes "2"
    And the worker waited 250 ms

  Scenario: By default a lone request does not wait
    Given the worker manages 1000 requests a second
    When 1 invented mentions are resolved
    Then the worker waited 1 ms

  Scenario: A bite is one transaction and one push
    When 200 invented mentions are resolved while the pushes are counted
    Then there was 1 push, and all 200 mentions were stored before it

  Scenario: Only the request that fails gets an error
    Given a bug of ours breaks on the request "m3"
    When 6 invented mentions are resolved
    Then only "m3" has an InternalError, and it is a dead letter
    And the store holds 5 mentions
