@configuration
Feature: Configuration
  Settings come from flags, the environment and resolver.yaml, in that order, as in the Python engine.

  Scenario: All bad settings are reported at once, by name
    Given the environment:
      | REDIS_PORT               | 0            |
      | REDIS_DB                 | one          |
      | ERE_DUCKDB_STORAGE       | Disk         |
      | ERE_DUCKDB_THREADS       | 1.5          |
      | ERE_DUCKDB_MEMORY_LIMIT  | lots         |
      | ERE_BATCH_TARGET_SECONDS | NaN          |
      | ERE_BATCH_MAX_MENTIONS   | 0            |
      | ERE_BATCH_MAX_BYTES      | -1           |
      | ERE_BATCH_LINGER_MS      | -1           |
      | ERE_LOG_FORMAT           | xml          |
      | ERE_TAKE_OVER_QUEUE      | perhaps      |
      | RDF_MAPPING_PATH         | ~/absent.yml |
    When the operator runs "ere"
    Then the operator gets status 1, and sees:
      | REDIS_PORT must be                        |
      | REDIS_DB must be                          |
      | ERE_DUCKDB_STORAGE must be disk or memory |
      | ERE_DUCKDB_THREADS must be                |
      | ERE_DUCKDB_MEMORY_LIMIT must be           |
      | ERE_BATCH_TARGET_SECONDS must be          |
      | ERE_BATCH_MAX_MENTIONS must be            |
      | ERE_BATCH_MAX_BYTES must be               |
      | ERE_BATCH_LINGER_MS must be               |
      | ERE_LOG_FORMAT must be text or json       |
      | ERE_TAKE_OVER_QUEUE must be true or false |
      | RDF_MAPPING_PATH: ~/absent.yml does not   |
    And no database has been created

  Scenario Outline: A rate that is zero, negative or not finite stops start-up
    Given the setting ERE_BATCH_TARGET_SECONDS is "<value>"
    When the operator runs "ere"
    Then the operator gets status 1, and sees "ERE_BATCH_TARGET_SECONDS must be a finite number above 0"

    Examples:
      | value    |
      | 0        |
      | -2       |
      | Infinity |
      | 1e999    |

  Scenario: An unknown key in a blocking rule stops start-up
    Given a copy of "resolver.yaml" with "min_jaro_winkler" changed to "min_jaro"
    When the operator runs "ere --resolver-config-path ~/resolver.yaml"
    Then the operator gets status 1, and sees:
      | min_jaro                        |
      | did you mean "min_jaro_winkler" |
      | allowed: field                  |

  Scenario: A field that no mapped type has stops start-up
    Given a copy of "resolver.yaml" with "[legal_name, country_code," changed to "[legal_name, postcode, country_code,"
    When the operator runs "ere --resolver-config-path ~/resolver.yaml"
    Then the operator gets status 1, and sees:
      | entity_fields has "postcode" |
      | did you mean "post_code"     |

  Scenario: Redis out of reach stops start-up
    Given Redis has stopped listening
    When the operator runs "ere"
    Then the operator gets status 1, and sees "Redis at redis://127.0.0.1"
    And no database has been created

  Scenario: A flag overrides the environment, which overrides the file
    Given a copy of "resolver.yaml" that adds "duckdb: {type: in-memory, path: from-file.duckdb}"
    And the environment:
      | RESOLVER_CONFIG_PATH | ~/absent.yaml |
      | ERE_LOG_LEVEL        | error         |
      | ERE_DUCKDB_STORAGE   | disk          |
    When the operator runs "ere check --resolver-config-path ~/resolver.yaml --log-level warning"
    Then the operator gets status 0, and sees:
      | RESOLVER_CONFIG_PATH=~/resolver.yaml |
      | ERE_LOG_LEVEL=WARNING                |
      | ERE_DUCKDB_STORAGE=disk              |
      | DUCKDB_PATH=~/data/app.duckdb        |

  Scenario: An empty variable counts as unset
    Given a copy of "resolver.yaml" that adds "duckdb: {path: ~/from-file.duckdb}"
    And the setting DUCKDB_PATH is ""
    When the operator runs "ere check --resolver-config-path ~/resolver.yaml"
    Then the operator gets status 0, and sees "DUCKDB_PATH=~/from-file.duckdb"

  Scenario: Older names of variables are accepted
    Given the environment:
      | LOG_LEVEL      | Critical |
      | REQUEST_QUEUE  | in       |
      | RESPONSE_QUEUE | out      |
    When the operator runs "ere check"
    Then the operator gets status 0, and sees:
      | ERE_LOG_LEVEL=CRITICAL   |
      | ERSYS_REQUEST_QUEUE=in   |
      | ERSYS_RESPONSE_QUEUE=out |

  Scenario Outline: Either of the Python engine's files works with the other bundled one
    Given the Python engine's <file> is given as <variable>
    And these mentions are waiting:
      | mention_id | entity_type  | legal_name     | country_code | post_code | title           |
      | first      | ORGANISATION | Nordlicht GmbH | DEU          | 24103     |                 |
      | second     | ORGANISATION | Nordlicht GmbH | DEU          | 24103     |                 |
      | tender     | PROCEDURE    |                |              |           | Harbour dredger |
    When the service answers everything
    Then the responses are:
      | request | result   |
      | first   | first    |
      | second  | first    |
      | tender  | <tender> |

    Examples:
      | file             | variable             | tender     |
      | resolver.yaml    | RESOLVER_CONFIG_PATH | tender     |
      | rdf_mapping.yaml | RDF_MAPPING_PATH     | ValueError |

  Scenario Outline: Responses repeat their type as @type unless that is switched off
    Given the setting ERE_RESPONSE_AT_TYPE is "<setting>"
    And 1 invented mentions are waiting
    When the service is running
    Then the raw response <has> the key "@type"

    Examples:
      | setting | has   |
      |         | has   |
      | false   | lacks |

  Scenario: Storage in memory serves any queue and writes no file
    Given 3 invented mentions are resolved
    And the environment:
      | ERE_DUCKDB_STORAGE | memory          |
      | DUCKDB_PATH        | ~/unused.duckdb |
    And 2 invented mentions are waiting
    When the service answers everything
    And the operator runs "ere status --json"
    Then the operator gets status 0, and sees '"mentions":2,'
    And there is nothing at "~/unused.duckdb"

  Scenario: A wrong command line gives status 2
    When the operator runs "ere statsu"
    Then the operator gets status 2, and sees "Did you mean status"

  Scenario: Every command's help has an example
    Then each command's help shows an example of that command, and needs none of our own terms
