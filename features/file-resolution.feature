@file-resolution
Feature: File resolution
  How the rows of a file are resolved in one command, with or without a worker, and written back.

  Background:
    Given a table "suppliers.csv":
      """
      ID,Company Name,Country,ZIP,City,Address,Balance
      1,Müller Bau GmbH,Germany,01067,Dresden,Hauptstraße 1,-3.25
      2,Atelier Durand SARL,FR,75001,Paris,3 rue de Rivoli,7
      3,MÜLLER BAU G.m.b.H.,Deutschland,01067,Dresden,Hauptstr. 1,12
      """

  Scenario: A spreadsheet is resolved in one command
    When I type "ere resolve suppliers.csv"
    Then the rows that come out are:
      | ID | ZIP   | Balance | cluster_id |
      | 1  | 01067 | -3.25   | A          |
      | 2  | 75001 | 7       | B          |
      | 3  | 01067 | 12      | A          |
    And its status is 0
    And it tells me "legal_name from \"Company Name\""
    And it tells me "3 rows: 2 started a cluster, 1 joined one"
    And there is no database file

  Scenario Outline: Each format is written and read again
    When I type "ere resolve suppliers.csv --out <file>"
    And I pipe "<file>" into "ere resolve -"
    Then the rows that come out are:
      | ZIP   | Balance | cluster_id | cluster_id_2 |
      | 01067 | -3.25   | A          | A            |
      | 75001 | 7       | B          | B            |
      | 01067 | 12      | A          | A            |

    Examples:
      | file           |
      | out.csv.gz     |
      | out.tsv        |
      | out.jsonl      |
      | out.parquet    |
      | out.parquet.gz |
      | out.xlsx       |

  Scenario Outline: A file gets the clusters and scores of the queue
    Given the shipped configuration "<configuration>"
    And a table "many.csv" of 600 invented rows
    When I type "ere resolve many.csv --source check"
    Then the rows that come out have the placements that the queue gives them

    Examples:
      | configuration           |
      | resolver.yaml           |
      | resolver_multirule.yaml |

  Scenario: The report puts doubtful clusters first and keeps names as text
    Given a table "marked.csv":
      """
      name,country,city,street
      Nordlicht Energie AG,DE,Kiel,Am Hafen 2
      Nordlicht Energie AG,DE,Kiel,Am Hafen 2
      <b>Orion</b> Medien GmbH,DE,,
      <b>Orion</b> Medien,DE,,
      """
    When I type "ere resolve marked.csv --html report.html"
    Then "report.html" shows "&lt;b&gt;Orion" before "Nordlicht"

  Scenario: A file without a country gets a message
    Given a table "local.csv":
      """
      Firma;Ort
      Orion Medien GmbH;Kiel
      ORION MEDIEN;Kiel
      """
    When I type "ere resolve local.csv"
    Then its status is 1
    And it tells me "--country DE"
    When I type "ere resolve local.csv --country Allemagne"
    Then the rows that come out are:
      | Firma             | cluster_id |
      | Orion Medien GmbH | A          |
      | ORION MEDIEN      | A          |

  Scenario: Bytes that do not decode name the option
    Given "suppliers.csv" is saved as "windows-1252"
    When I type "ere resolve suppliers.csv --out out.csv"
    Then it tells me "--encoding"
    And no file "out.csv" appears
    When I type "ere resolve suppliers.csv --encoding windows-1252"
    Then the rows that come out are:
      | ID | ZIP   | Balance | cluster_id |
      | 1  | 01067 | -3.25   | A          |
      | 2  | 75001 | 7       | B          |
      | 3  | 01067 | 12      | A          |

  Scenario: Bad rows are reported with their lines and kept
    Given a table "bad.csv":
      """
      id,name,country
      1,Orion Medien,DE
      2,Acme, Inc,US
      3,"Unclosed,DE
      4,"Orion Medien",DE
      1,Nordlicht,DE
      1,Orion Medien,DE
      """
    When I type "ere resolve bad.csv"
    Then the rows that come out are:
      | id | cluster_id |
      | 1  | A          |
      | 2  |            |
      | 3  |            |
      | 4  | A          |
      | 1  |            |
      | 1  | A          |
    And it tells me "line 3: not resolved: it has 4 cells"
    And it tells me "line 4: not resolved: its quotation marks"
    And it tells me "line 6: not resolved: its id is already taken"
    And its status is 1

  Scenario: The input is never overwritten
    When I type "ere resolve suppliers.csv --out ./suppliers.csv"
    Then it tells me "would overwrite"
    When I type "ere resolve suppliers.csv"
    Then the rows that come out are:
      | ID | ZIP   | Balance | cluster_id |
      | 1  | 01067 | -3.25   | A          |
      | 2  | 75001 | 7       | B          |
      | 3  | 01067 | 12      | A          |

  Scenario: Text cannot become a formula
    Given a table "formulas.csv":
      """
      name,country,note
      =1+2,DE,-4.5
      @Home,DE,-4+cmd
      """
    When I type "ere resolve formulas.csv"
    Then the rows that come out are:
      | name   | note    |
      | '=1+2  | -4.5    |
      | '@Home | '-4+cmd |

  Scenario: An interrupted run leaves nothing behind
    Given the shipped configuration "resolver_multirule.yaml"
    And a table "many.csv" of 30000 invented rows
    When "ere resolve many.csv --out out.csv" is terminated while it has a throwaway store
    Then no file "out.csv" appears
    And no temporary folder is left

  Scenario: Two files without ids go into one store
    Given a table "a.csv":
      """
      name,country
      Orion Medien GmbH,DE
      """
    And a table "b.csv":
      """
      name,country
      Nordlicht Energie AG,DE
      Orion Medien GmbH,DE
      """
    When I type "ere resolve a.csv --store data/app.duckdb"
    And I type "ere resolve b.csv --store data/app.duckdb"
    Then it tells me "1 started a cluster, 1 joined one"
    When I type "ere resolve a.csv --store data/app.duckdb"
    Then it tells me "1 were repeats"
    And the store holds 3 mentions

  Scenario: Sending leaves other clients' responses on the list
    Given 1200 responses of another client are waiting
    And a worker process is running
    When I type "ere send suppliers.csv"
    Then the rows that come out are:
      | ID | ZIP   | Balance | cluster_id |
      | 1  | 01067 | -3.25   | A          |
      | 2  | 75001 | 7       | B          |
      | 3  | 01067 | 12      | A          |
    And the other client's 1200 responses are still there, in order

  Scenario: Sending gives up when no worker answers
    When I type "ere send suppliers.csv --timeout 1"
    Then it tells me "No answer for line 2"
    And its status is 1
