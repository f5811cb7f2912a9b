@takeover
Feature: Takeover
  Started on the Python engine's database, the worker migrates it and goes on.

  Rule: With the reference database

    Scenario: Every cluster id and link is kept, and so is the original file
      Given the reference database of the Python engine, with its model file
      Then its 2000 mentions, sent again, get their cluster ids, and its 3845 links are kept
      And the original is kept beside it, unchanged

  Rule: With a database from before the normalised column

    Scenario: An earlier release's database is taken over
      Given a Python engine's database without its normalised column:
        | mention_id | cluster | link  | legal_name     | country_code |
        | b          | a       | a 0.3 | Fjordlys Kabel | NOR          |
        | a          | a       |       | Nordlicht Bau  | NOR          |
      When "b" is sent again
      Then the candidates of "b" are "a"

    Scenario: A database whose ids cannot be kept is refused
      Given a Python engine's database without its normalised column:
        | mention_id | cluster | legal_name    | country_code |
        | a          | nobody  | Nordlicht Bau | DEU          |
      Then the start is refused, saying "ids intact"
      And the file is untouched

  Rule: With a database of the last release

    Background:
      Given a Python engine's database with its normalised column:
        | mention_id | cluster | link  | legal_name          | country_code | post_code |
        | a          | a       |       | Nordlicht Bau GmbH  | DE           | 24103     |
        | b          | a       | a 1.0 | Nordlicht Bau GmbH  | DE           | 24103     |
        | c          | a       | b 0.9 | Nordlicht Bau       | DE           |           |
        | d          | d       | a 0.2 | Nordlicht Bahn GmbH | DE           |           |

    Scenario: New mentions match taken-over ones, and the history says what happened
      When these mentions are resolved:
        | mention_id | legal_name         | country_code | post_code |
        | e          | NORDLICHT BAU GMBH | DEU          | 24103     |
      And "d" is sent again
      And "b" is sent again
      Then "e" is in the cluster of "a"
      And the candidates of "d" are "d, a"
      And "b" has a confidence short of 1
      And the history has "takeover: migrate the Python engine's 4 mentions, 3 links and 2 clusters; FORMAT=4" by "worker"

    Scenario: The status counts the moved mentions of which the client cannot be told
      Given the service answers everything and stops
      When the operator runs "ere merge #a #d"
      And the operator runs "ere status"
      Then the operator gets status 0, and sees "cannot be told   1"
      Given "d" is waiting again
      When the service answers everything and stops
      And the operator runs "ere status"
      Then the operator does not see "cannot be told"

    Scenario: A richer mapping does not turn a repeat into a conflict
      When "c" is sent again with the post_code "24103"
      And "a" is sent again with the identifier "HRB 4471"
      Then "a, c" is in the cluster of "a"
      When "b" is sent again with the post_code "80331"
      Then the responses are:
        | request | result        |
        | b       | ConflictError |

    Scenario: A moved mention is notified once its triad is known, and otherwise when next seen
      Given "c" is sent again
      And the worker restarts
      And a proposal of "" and an exclusion of "a" for "a" are waiting
      When the queue is drained
      Then the responses are:
        | request            | result |
        | a                  | a      |
        | notification for c | b      |
      When "b" is sent again
      Then "b" has a cluster of its own

    Scenario Outline: A kill midway is safe
      Given a takeover was killed while it was <stage>
      When "c" is sent again
      Then "c" is in the cluster of "a"
      And the store holds 4 mentions
      And the original is kept beside it, unchanged

      Examples:
        | stage    |
        | building |
        | copying  |
        | swapping |
