@export
Feature: Export
  How the stored mentions and clusters are written to a file, whether or not a worker is running.

  Background:
    Given these mentions are resolved:
      | mention_id | legal_name        | country_code | post_code | post_name | thoroughfare |
      | a          | ORION MEDIEN      | DE           |           | Kiel      |              |
      | b          | Orion Medien GmbH | DE           | 24103     | Kiel      | Am Hafen 2   |
      | c          | Orion Medien GmbH | DE           |           | Kiel      |              |
      | d          | =Nordlicht AG     | AT           |           |           |              |

  Scenario: Mentions come with their current clusters
    When a curator proposes "c" for "c"
    And I type "ere export"
    Then the rows that come out are:
      | request_id | cluster_id | curated |
      | a          | A          | false   |
      | b          | A          | false   |
      | c          | B          | true    |
      | d          | C          | false   |

  Scenario: Exporting works while the worker runs
    Given a worker process is running
    When I type "ere export"
    Then the rows that come out are:
      | request_id | legal_name        | country_code | cluster_id |
      | a          | ORION MEDIEN      | DEU          | A          |
      | b          | Orion Medien GmbH | DEU          | A          |
      | c          | Orion Medien GmbH | DEU          | A          |
      | d          | '=Nordlicht AG    | AUT          | B          |
    When I type "ere export --out all.parquet"
    And I type "ere resolve all.parquet"
    Then the rows that come out are:
      | request_id | legal_name        | country_code | cluster_id |
      | a          | ORION MEDIEN      | DEU          | A          |
      | b          | Orion Medien GmbH | DEU          | A          |
      | c          | Orion Medien GmbH | DEU          | A          |
      | d          | '=Nordlicht AG    | AUT          | B          |

  Scenario: An export can be loaded into another database
    When I type "ere export --out all.jsonl"
    And I type "ere backfill all.jsonl --store other.duckdb"
    Then exporting "other.duckdb" gives what exporting the first gives

  Scenario: The database is never overwritten
    When I type "ere export --format csv --out data/app.duckdb"
    Then it tells me "would overwrite"
    And the store holds 4 mentions

  Scenario: A cluster gets its best name and address
    When I type "ere export --clusters"
    Then the rows that come out are:
      | size | legal_name        | post_code | thoroughfare |
      | 3    | Orion Medien GmbH | 24103     | Am Hafen 2   |
      | 1    | '=Nordlicht AG    |           |              |

  Scenario: One entity type can be chosen
    When I type "ere export --type procedure"
    Then the rows that come out are:
      | mention_id |
    When I type "ere export --type organization"
    Then it tells me "did you mean \"ORGANISATION\""
