@commands
Feature: Commands and the running worker
  A command opens the database when it is free, and otherwise asks the worker that holds it, through
  a socket beside the database.

  Background:
    Given a Redis of its own, started with "--appendonly yes"
    And these mentions are waiting:
      | mention_id | legal_name                | country_code | post_name |
      | trader     | Ysolde Zwackelmann Design | DEU          | Freiburg  |
      | builder    | Nordlicht Bau GmbH        | DEU          | Kiel      |

  Scenario: An export and a backup leave nothing in Redis's files
    Given the service answers everything
    And Redis's files hold "Zwackelmann" until they are renewed
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Zwackelmann"
    When the operator runs "ere backup ~/backup.duckdb"
    Then the operator gets status 0, and sees "Wrote"
    And Redis's files hold none of "Zwackelmann, Nordlicht, DUCK"

  Scenario Outline: Commands work while Redis is down
    Given the service answers everything
    And Redis is killed
    When the operator runs "<command>"
    Then the operator gets status 0, and sees "<text>"

    Examples:
      | command                      | text              |
      | ere status                   | mentions          |
      | ere export                   | Nordlicht         |
      | ere review                   | Nothing to review |
      | ere explain #trader #builder | Nordlicht         |

  Scenario: A command reaches the worker from another path
    Given the service answers everything
    And "~/mount" is a link to "~/data"
    When the operator runs "ere export --store ~/mount/app.duckdb"
    Then the operator gets status 0, and sees "Nordlicht"

  Scenario: A command reaches a worker whose folder has a longer path than a socket may have
    Given the database is 300 characters deep
    And the service answers everything
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Nordlicht"

  Scenario: Commands work after a kill, and beside a standby
    Given a worker process is running
    And the queue is drained
    And the worker process is killed
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Nordlicht"
    Given a worker process is running
    And the service starts as a standby
    When the operator runs "ere export"
    Then the operator gets status 0, and sees "Nordlicht"

  Scenario: The socket is open only to those who may write the database
    Given the service answers everything
    And "~/data/app.duckdb" is given the permissions "rw-rw-r--"
    When the operator runs "ere status"
    Then "~/data/app.duckdb.sock" has the permissions "rw-rw-r--"
    Given "~/data/app.duckdb" is given the permissions "rw-------"
    When the operator runs "ere status"
    Then the operator gets status 0, and sees "mentions"
    And "~/data/app.duckdb.sock" has the permissions "rw-------"

  Scenario Outline: Every command on a store takes --store
    Given the service answers everything and stops
    And the setting DUCKDB_PATH is "~/other.duckdb"
    When the operator runs "<command> --store ~/data/app.duckdb"
    Then the operator gets status 0, and sees "<text>"
    And there is nothing at "~/other.duckdb"

    Examples:
      | command                    | text               |
      | ere status                 | mentions           |
      | ere history                | create the schema  |
      | ere review                 | Nothing to review  |
      | ere backup ~/backup.duckdb | Wrote              |
      | ere forget #trader         | Mentions erased: 1 |
      | ere check                  | is readable        |

  Scenario: A reader that stalls holds up neither an erasure nor the queue
    Given 20000 invented mentions are waiting
    And the service answers everything
    And an export has begun, and its reader has stalled
    When the operator runs "ere forget #trader"
    Then the operator gets status 0, and sees "Mentions erased: 1"
    When "builder" is waiting again
    And the service answers everything
    Then the export, read to its end, has 20002 rows

  Scenario: A reader that stalls does not keep a worker from starting
    Given 6000 invented mentions are waiting
    And the service answers everything and stops
    And an export has begun, and its reader has stalled
    When the service is running
    Then the export, read to its end, has 6002 rows

  Scenario: A reader that has seen enough is no error
    Given 6000 invented mentions are waiting
    And the service answers everything
    Then "ere export" ends quietly when its reader takes one line and goes

  Scenario: A slip never suggests a command that destroys
    When the operator runs "ere forge"
    Then the operator gets status 2, and sees "Try 'ere --help'"
    And the operator does not see "forget"

  Scenario: The help groups the commands by task
    When the operator runs "ere --help"
    Then the operator gets status 0, and sees in this order:
      | Resolve a file (docs/files.md):         |
      | Finds the rows of a file                |
      | Link to a register (docs/linking.md):   |
      | Finds each row of a file in a register. |
      | Correct clusters (docs/corrections.md): |
      | Takes mentions out of their clusters.   |
      | (docs/worker.md):                       |
      | Erases mentions for good.               |
      | (docs/matching.md):                     |
      | Measures accuracy on labelled rows.     |

  Scenario Outline: A command's help shows only the options that apply to it
    When the operator runs "ere <user> --help"
    Then the operator gets status 0, and sees "<option>"
    When the operator runs "ere <other> --help"
    Then the operator does not see "<option>"

    Examples:
      | option                 | user    | other        |
      | --rdf-mapping-path     | send    | resolve      |
      | --rdf-mapping-path     | check   | show         |
      | --resolver-config-path | resolve | dead-letters |
      | --source               | resolve | link         |

  Scenario: An option that the help leaves out is still taken
    When the operator runs "ere link ~/rows.csv --to ~/register.csv --source crm --rdf-mapping-path ~/absent.yaml"
    Then the operator gets status 1, and sees "absent.yaml"
