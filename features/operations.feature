@operations
Feature: Operations
  Commands work on the database whether or not a worker holds it.
  Here equal names are a match, and so are equal streets; an equal town is a near miss, and an equal
  post code a narrow match.

  Background:
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code, post_code, post_name, thoroughfare]
      threshold: 0.7
      top_n: 10
      match_weight_threshold: -2
      auto_train_threshold: 0
      shortlist: {postings: 128, candidates: 16}
      splink:
        probability_two_random_records_match: 0.01
        comparisons:
          - {type: exact_match, field: legal_name}
          - {type: exact_match, field: thoroughfare}
          - {type: exact_match, field: post_name}
          - {type: exact_match, field: post_code}
        blocking_rules: [legal_name, thoroughfare, post_name, post_code]
        cold_start:
          comparisons:
            legal_name: {m_probabilities: [0.9, 0.5], u_probabilities: [0.00001, 0.5]}
            thoroughfare: {m_probabilities: [0.9, 0.5], u_probabilities: [0.0001, 0.5]}
            post_name: {m_probabilities: [0.9, 0.5], u_probabilities: [0.005, 0.5]}
            post_code: {m_probabilities: [0.9, 0.5], u_probabilities: [0.003, 0.5]}
      """
    And these mentions are waiting:
      | mention_id | legal_name | country_code | post_code | post_name | thoroughfare |
      | alder      | Alder      | NLD          |           | Delft     |              |
      | birch      | Birch      | NLD          | 2611      |           | Kade 1       |
      | bridge     | Alder      | NLD          |           |           | Kade 1       |
      | narrow     | Cedar      | NLD          | 2611      |           |              |
      | near       | Dogwood    | NLD          |           | Delft     |              |
      | twin       | Alder      | NLD          |           |           |              |

  Scenario: Check shows the settings without the password, and creates nothing
    Given the setting REDIS_USERNAME is "default"
    And the setting REDIS_PASSWORD is "hunter2"
    When the operator runs "ere check"
    Then the operator gets status 0, and sees:
      | REDIS_PASSWORD=(hidden) |
      | Redis: ok               |
      | will be created         |
    And the operator does not see "hunter2"
    And no database has been created

  Scenario: Check fails when Redis or the database is unusable
    Given Redis has stopped listening
    And the setting DUCKDB_PATH is "~/resolver.yaml"
    When the operator runs "ere check"
    Then the operator gets status 1, and sees:
      | Redis: FAILED    |
      | Database: FAILED |

  Scenario Outline: Status gives counts, models, the largest clusters by name, and the queue
    Given the service answers <what>
    When the operator runs "ere status --json"
    Then the operator gets status 0, and sees:
      | "name":"ORGANISATION","mentions":6,"clusters":3,"curated":0,"shortlists_cut":0 |
      | "model_origin":"configured"                                                    |
      | "largest_clusters":[{"id":"#alder","type":"ORGANISATION","size":3,"name"      |
      | "queue":{"requests":0,"held":0,"responses":0,"dead_letters":0}                 |
    When the operator runs "ere status"
    Then the operator gets status 0, and sees "3 mentions       #alder ORGANISATION Alder"

    Examples:
      | what                 |
      | everything           |
      | everything and stops |

  Scenario: History names the author of each change
    Given the environment:
      | ERE_WORKER_NAME | worker-7 |
      | ERE_OPERATOR    | on-call  |
    And the service answers everything
    When the operator runs "ere forget #twin"
    And the operator runs "ere history"
    Then the operator gets status 0, and sees:
      | worker-7  new database: create the schema; FORMAT=4             |
      | on-call  asked by an operator: erase 1 mention; ROWS=(erased:5) |

  Scenario: A command that reads creates no database
    When the operator runs "ere history"
    Then the operator gets status 1, and sees "There is no database at"
    And no database has been created

  Scenario: A command does not reach the worker of another database
    Given the service answers everything
    When another process holds a copy of the database, without serving it
    Then a command on that copy gives up, naming it

  Scenario: A command with other settings than the worker's leaves the store as it is
    Given the queue is drained
    And the setting RESOLVER_CONFIG_PATH is ""
    When the operator runs "ere review"
    Then the operator gets status 1, and sees "last used with other settings"
    When the operator runs "ere history"
    Then the operator does not see "settings changed"

  Scenario: A mistake found in the worker is reported by the command
    Given the service answers everything
    When the operator runs "ere review --limit 0"
    Then the operator gets status 1, and sees "--limit must be from 1"

  Scenario: Review lists bridges and doubtful placements, and merges nothing
    Given the service answers everything
    Then the review lists:
      | kind      | mention | cluster | other |
      | bridge    | bridge  | alder   | birch |
      | near_miss | near    | near    | alder |
      | weak_join | narrow  | birch   |       |
    When the operator runs "ere review"
    Then the operator gets status 0, and sees "Alder | NLD | Kade 1"
    When the operator runs "ere status --json"
    Then the operator gets status 0, and sees '"clusters":3'

  Scenario: Review shows the member that matched, and not its cluster's founder
    Given these mentions are waiting:
      | mention_id | legal_name | country_code | post_name |
      | member     | Birch      | NLD          | Gouda     |
      | elm        | Elm        | NLD          | Gouda     |
    And the queue is drained
    When the operator runs "ere review"
    Then the operator gets status 0, and sees "elm  Elm | NLD | Gouda  (1 row)"
    And the operator gets status 0, and sees "member  Birch | NLD | Gouda  (3 rows)"

  Scenario: Review leaves curated mentions out, and follows a cluster to its new id
    Given the queue is drained
    When a curator proposes "birch" for "narrow"
    And a curator proposes "near" for "near"
    And a curator excludes "birch" for "birch"
    Then the review lists:
      | kind   | mention | cluster | other  |
      | bridge | bridge  | alder   | narrow |

  Scenario: A backup taken under load restores and goes on
    Given the service is running
    When the operator runs "ere backup ~/backup.duckdb" while requests keep arriving
    Then the operator gets status 0, and sees "Wrote"
    And a worker on "~/backup.duckdb" refuses the queue as an older copy
    And told to take over, it gives every request the answer that it had before

  Scenario: A backup never overwrites a file
    Given the queue is drained
    When the operator runs "ere backup ~/data/app.duckdb"
    Then the operator gets status 1, and sees "exists"

  Scenario: A backup cannot take a name that the next start would remove
    Given the queue is drained
    When the operator runs "ere backup ~/data/app.duckdb.new"
    Then the operator gets status 1, and sees "would overwrite"

  Scenario: Dead letters are listed without content, and can be requeued or dropped
    Given "twin, near, narrow" are dead letters instead
    When the operator runs "ere dead-letters"
    Then the operator gets status 0, and sees "ere_request_id=near mention_id=#near"
    And the operator does not see "Dogwood"
    When the operator runs "ere dead-letters drop near"
    And the operator runs "ere dead-letters requeue --all"
    Then the operator gets status 0, and sees "Requeued: 2"
    When the queue is drained
    Then the responses are:
      | request | result |
      | twin    | twin   |
      | narrow  | narrow |
    When the operator runs "ere dead-letters requeue near"
    Then the operator gets status 1, and sees "No dead letter has the id near"

  Scenario: Health and metrics are served on loopback, without content
    Given an HTTP port is set
    And the service answers everything
    Then "/health/live" answers 200
    And "/health/ready" answers 200
    And the metrics come to have:
      | ere_requests_total{result="joined"} 3.0   |
      | ere_requests_total{result="new"} 3.0      |
      | ere_queue_length{list="dead_letters"} 0.0 |
      | ere_ready 1.0                             |
    And the operator does not see "Alder"
    When the operator runs "ere check"
    Then the operator gets status 0, and sees "ERE_HTTP_BIND=127.0.0.1"

  Scenario: A standby is alive and not ready
    Given an HTTP port is set
    And the queue is drained
    When the service starts as a standby
    Then "/health/live" answers 200
    And "/health/ready" answers 503
    When the worker restarts
    Then "/health/ready" answers 200

  Scenario: Liveness notices a stuck loop
    Given an HTTP port is set
    And the setting ERE_LIVENESS_SECONDS is "1"
    And the service answers everything
    When the service's log blocks
    And two requests arrive, one after the other
    Then "/health/live" answers 503
    When the service's log flows again
    Then "/health/live" answers 200

  Scenario: Running out of memory on any thread ends the worker with a failure
    When a thread of a ready worker process runs out of memory
    Then that process ends with status 1, and says "Out of memory"
