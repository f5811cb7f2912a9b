@redis-faults
Feature: A Redis that forgets, or is set up otherwise
  After a crash, Redis comes back with its last snapshot, and so delivers old requests again.

  Rule: Old requests change nothing

    Background:
      Given a Redis of its own, started with "--appendonly no"
      And these mentions are waiting:
        | mention_id | legal_name                | country_code | post_name | thoroughfare |
        | trader     | Ysolde Zwackelmann Design | DEU          | Freiburg  | Gasse 3      |
        | builder    | Nordlicht Bau GmbH        | DEU          | Kiel      | Am Hafen 2   |
        | twin       | Nordlicht Bau GmbH        | DEU          | Kiel      | Am Hafen 2   |

    Scenario Outline: An erased mention is not stored again
      Given an HTTP port is set
      And Redis takes a snapshot
      And the service answers <what>
      And the operator runs "ere forget #trader"
      When Redis crashes, and comes back with its snapshot
      And the service answers everything
      Then "trader" is refused as erased
      And the metrics come to have:
        | ere_queue_rewinds_total 1.0 |
      When the operator runs "ere export"
      Then the operator does not see "Zwackelmann"

      Examples:
        | what                 |
        | everything           |
        | everything and stops |

    Scenario: A Redis that has lost everything is logged
      Given the service answers everything
      When Redis crashes, and comes back with its snapshot
      Then the service has logged "Redis has lost the worker's state"

    Scenario: An old hint does not reverse a later decision
      Given an HTTP port is set
      And the service answers everything and stops
      And a proposal of "builder" and an exclusion of "trader" for "twin" are waiting
      And Redis takes a snapshot
      And the service answers everything
      And a proposal of "twin" and an exclusion of "builder" for "twin" are waiting
      And the service answers everything
      When Redis crashes, and comes back with its snapshot
      And the service answers everything
      Then "twin" has a cluster of its own
      And the service has logged "Redis has gone back to an earlier state"
      And the metrics come to have:
        | ere_queue_rewinds_total 1.0 |

    Scenario Outline: A request that was waiting at an erasure is refused, and a later one is not
      Given the service answers everything and stops
      And a request for "trader" <stamp> is waiting
      And a request for a new mention "late" <stamp> is waiting
      When the operator runs "ere forget #trader #late"
      And the service answers everything
      Then "trader" is refused as erased
      And "late" is refused as erased
      When a request for "trader" <stamp> is waiting
      And the service answers everything
      And the operator runs "ere export"
      Then the operator gets status 0, and sees "Zwackelmann"

      Examples:
        | stamp                |
        | stamped now          |
        | without a timestamp  |
        | stamped in ten years |

    Scenario: A waiting request is older than an erasure, whatever the client's clock says
      Given the service answers everything and stops
      And a request for "trader" stamped by a clock that is ahead is waiting
      When the operator runs "ere forget #trader"
      And our clock has passed that timestamp
      And the service answers everything
      Then "trader" is refused as erased

    Scenario: An erasure has no bearing on a waiting request for another mention
      Given the service answers everything and stops
      And the operator runs "ere forget #trader"
      And a request for "trader" without a timestamp is waiting
      When the operator runs "ere forget #twin"
      And the service answers everything
      And the operator runs "ere export"
      Then the operator gets status 0, and sees "Zwackelmann"

  Rule: A Redis that cannot be used, or can lose requests, is named at once

    Scenario Outline: Check and the start-up say when Redis can lose or evict the queue
      Given a Redis of its own, started with "<options>"
      When the operator runs "ere check"
      Then the operator gets status 0, and sees "<warning>"
      When the service is running
      Then the service has logged "<warning>"

      Examples:
        | options                                                                               | warning                  |
        | --appendonly no                                                                       | Redis can lose the queue |
        | --appendonly yes --appendfsync everysec                                               | appendfsync is everysec  |
        | --appendonly yes --appendfsync always --maxmemory 50mb --maxmemory-policy allkeys-lru | Redis can evict          |

    Scenario: A Redis that keeps everything gets no warning
      Given a Redis of its own, started with "--appendonly yes --appendfsync always"
      When the operator runs "ere check"
      Then the operator does not see "Warning"

    Scenario: A cluster serves lists whose names share a hash tag, and other names are refused
      Given a Redis of its own, as a cluster of one node
      When the operator runs "ere check"
      Then the operator gets status 1, and sees "ERSYS_REQUEST_QUEUE={ere}requests"
      When the operator runs "ere"
      Then the operator gets status 1, and sees "ERSYS_REQUEST_QUEUE={ere}requests"
      Given the environment:
        | ERSYS_REQUEST_QUEUE  | {ere}requests  |
        | ERSYS_RESPONSE_QUEUE | {ere}responses |
      And a table "in.csv":
        """
        legal_name,country_code
        Orion Medien GmbH,DE
        """
      When the service is running
      And the operator runs "ere send ~/in.csv"
      Then the operator gets status 0, and sees "1 started a cluster"

    Scenario Outline: A Redis that refuses what the worker needs stops it at the start
      Given a Redis of its own, started with "--appendonly no"
      And Redis is told "<command>"
      When the operator runs "ere"
      Then the operator gets status 1, and sees "Redis at"
      And no database has been created

      Examples:
        | command                            |
        | CONFIG SET min-replicas-to-write 1 |
        | REPLICAOF 127.0.0.1 FREE_PORT      |
        | ACL SETUSER default -blmove        |
        | ACL SETUSER default -ltrim         |

    Scenario: A right that is taken away later makes the worker back off
      Given a Redis of its own, started with "--appendonly no"
      And the service is running
      When Redis is told "ACL SETUSER default -blmove"
      Then the service has logged "trying again in 400 ms"

    Scenario: A session that has ended is reported in our own words
      Given a Redis of its own, started with "--appendonly no"
      And the service is running
      When Redis is told "DEL ere_requests:ere:state"
      Then the service has logged "failed: ERESESSION the session has ended."
