@review
Feature: Review
  A person decides the doubtful pairs in a sheet. The sheet corrects a store, or any file that has those rows.

  Background:
    Given a table "may.csv":
      """
      id,name,country,post code,city,street,vat
      m1,Nordlicht Bau GmbH,DE,01067,Dresden,Hafenstraße 12,DE136695976
      m2,Polarstern Logistik GmbH,DE,24103,Kiel,Werftweg 3,DE136695976
      m3,Nordlicht Bau GmbH,DE,01067,Dresden,Hafenstraße 12,DE136695976
      m4,Quellwerk Medien GmbH,DE,04109,Leipzig,Markt 1,DE811907980
      m5,Quellwerk Medien GmbH,DE,04109,Leipzig,Markt 1,DE129273398
      m6,Atelier Durand SARL,FR,75001,Paris,3 rue de Rivoli,
      m7,Atelier Durand,FR,75001,Paris,,
      """
    And a table "june.csv":
      """
      id,name,country,post code,city,street,vat
      m1,Quellwerk Medien GmbH,DE,04109,Leipzig,Markt 1,DE129273398
      m2,NORDLICHT BAU GmbH,DE,01067,Dresden,Hafenstraße 12,DE136695976
      m3,Polarstern Logistik GmbH,DE,24103,Kiel,Werftweg 3,DE136695976
      m4,Polarstern Logistik GmbH,DE,24103,Kiel,Werftweg 3,DE136695976
      """

  Scenario Outline: The sheet has the cases side by side, the most telling first
    When I type "ere resolve may.csv --store store.duckdb"
    And I type "<command>"
    Then the table "cases.csv" has:
      | decision | legal_name_a             | legal_name_b          | post_code_b | rows_a | rows_b | reason                         | id_a | id_b |
      |          | Polarstern Logistik GmbH | Nordlicht Bau GmbH    | 01067       | 1      | 2      | one number in several clusters | m2   | m1   |
      |          | Quellwerk Medien GmbH    | Quellwerk Medien GmbH | 04109       | 1      | 1      | one name with two numbers      | m5   | m4   |

    Examples:
      | command                                         |
      | ere review --store store.duckdb --out cases.csv |
      | ere resolve may.csv --review cases.csv          |

  Scenario: The workbook offers the two decisions, and keeps text as text
    Given a table "odd.csv":
      """
      name,country,post code,vat
      =Nordlicht(Bau),DE,01067,DE136695976
      Polarstern Logistik GmbH,DE,24103,DE136695976
      """
    When I type "ere resolve odd.csv --review cases.xlsx"
    Then the first column of "cases.xlsx" offers "same" and "different"
    And "cases.xlsx" has the text cells "=Nordlicht(Bau)" and "01067"

  Scenario: A family of look-alikes is one case
    Given a table "group.csv":
      """
      id,name,country,city,vat
      g1,Nordlicht Bau GmbH,DE,Dresden,DE136695976
      g2,Polarstern Logistik GmbH,DE,Kiel,DE136695976
      g3,Quellwerk Medien GmbH,DE,Leipzig,DE136695976
      g4,Tannhof Energie GmbH,DE,Passau,DE136695976
      g5,Tannhof Energie GmbH,DE,Passau,DE136695976
      """
    When I type "ere resolve group.csv --review cases.csv"
    Then the table "cases.csv" has:
      | id_a | id_b |
      | g4   | g1   |

  Scenario: A sheet is one correction, which can be undone
    Given I type "ere resolve may.csv --store store.duckdb --review cases.xlsx"
    And I fill "cases.xlsx" in with "same, same"
    When I type "ere decide cases.xlsx --store store.duckdb"
    Then it prints "Decisions: 2 same, 0 different."
    And it prints "ere undo 1"
    And "store.duckdb" has the clusters "m1 m2 m3, m4 m5, m6 m7"
    When I type "ere history --store store.duckdb"
    Then it prints "apply a review sheet; CORRECTION=1 DECISIONS=2"
    When I type "ere undo --store store.duckdb"
    Then "store.duckdb" has the clusters "m1 m3, m2, m4, m5, m6 m7"

  Scenario: What is decided is not asked again, and a second application moves nothing
    Given I type "ere resolve may.csv --store store.duckdb --review cases.xlsx"
    And I fill "cases.xlsx" in with "different, same"
    And I type "ere decide cases.xlsx --store store.duckdb"
    When I type "ere decide cases.xlsx --store store.duckdb"
    Then it prints "Kept as a confirmation. To take it back: ere undo 2"
    When I type "ere review --store store.duckdb"
    Then it prints "Nothing to review."

  Scenario: A running worker applies the sheet, and tells the client
    Given these mentions are resolved:
      | mention_id | legal_name               | country_code | post_name | identifier  |
      | nord       | Nordlicht Bau GmbH       | DEU          | Dresden   | DE136695976 |
      | polar      | Polarstern Logistik GmbH | DEU          | Kiel      | DE136695976 |
    And the service is running
    And I type "ere review --out cases.csv" beside the worker
    And I fill "cases.csv" in with "same"
    When I type "ere decide cases.csv" beside the worker
    Then it prints "ere undo 1"
    And the client is told that "polar" is now with "nord"

  Scenario Outline: A sheet is read as people save it
    Given I type "ere resolve may.csv --review cases.csv"
    And I fill "cases.csv" in with "<words>"
    And "cases.csv" is saved <how>
    When I type "ere resolve may.csv --decisions cases.csv"
    Then it tells me "Decisions: 1 same, 1 different."
    And it tells me "7 rows: 4 started a cluster, 3 joined one"

    Examples:
      | words            | how                                     |
      | Same, DIFFERENT  | with semicolons, a title and blank rows |
      | yes, no          | upside down, with a column of notes     |
      | y, not the same. | without leading zeros and accents       |
      | TRUE, FALSE      | without its keys                        |

  Scenario: An unclear sheet changes nothing, and its lines are named
    Given I type "ere resolve may.csv --store store.duckdb --review cases.csv"
    And I fill "cases.csv" in with "same, ask Quentin"
    When I type "ere decide cases.csv --store store.duckdb"
    Then its status is 1
    And it tells me "cases.csv, line 3: write same or different"
    And it tells me nothing with "Quentin"
    And "store.duckdb" has the clusters "m1 m3, m2, m4, m5, m6 m7"

  Scenario Outline: A sheet whose keys no longer fit is refused
    Given I type "ere resolve may.csv --review cases.csv"
    And I fill "cases.csv" in with "same, different"
    And "cases.csv" is saved <how>
    When I type "ere resolve may.csv --decisions cases.csv"
    Then its status is 1
    And it tells me "line 2: <message>"

    Examples:
      | how                           | message                            |
      | with all but its keys sorted  | its names are not those of its key |
      | with the ends of its keys cut | its key is damaged                 |

  Scenario: A sheet that contradicts itself changes nothing
    Given a table "own.csv":
      """
      decision,legal_name_a,legal_name_b
      same,Alder,Birch
      same,Elm,Fir
      same,Birch,Cedar
      different,CEDAR,Alder
      """
    When I type "ere resolve may.csv --store store.duckdb --decisions own.csv"
    Then its status is 1
    And it tells me "own.csv, line 5 says different, but the two are the same by"
    And it tells me "own.csv, lines 2, 4."
    And no file "store.duckdb" appears

  Scenario: Last month's sheet corrects this month's file
    Given I type "ere resolve may.csv --review cases.xlsx"
    And I fill "cases.xlsx" in with "same, same"
    When I type "ere resolve june.csv --decisions cases.xlsx"
    Then the rows that come out are:
      | id | cluster_id | cluster_size |
      | m1 | A          | 1            |
      | m2 | B          | 3            |
      | m3 | B          | 3            |
      | m4 | B          | 3            |
    And it tells me "Left out, since a side is not in the file: 1"
    And it tells me "4 rows: 2 started a cluster, 2 joined one"

  Scenario: A sheet of an earlier release still applies
    Given a table "pair.csv":
      """
      name,country,city,vat
      Nordlicht Bau GmbH,DE,Dresden,DE136695976
      Polarstern Logistik GmbH,DE,Kiel,DE136695976
      """
    And a table "cases.csv":
      """
      decision,key
      same,k1Vwx5SAxPUkdBTklTQVRJT06FASBikVCi2+K82BOzLXvsxYEw/humIk/QFHEezf9TsfA+PAQKbGVnYWxfbmFtZQEBGFBvbGFyc3Rlcm4gTG9naXN0aWsgR21iSAxjb3VudHJ5X2NvZGUBAQNERVUJcG9zdF9uYW1lAQEES2llbAppZGVudGlmaWVyAQELREUxMzY2OTU5NzaCASAsFPPC8OmCTVIzon+AzqneCuNtPcADjjeV+lG8sdscSgQKbGVnYWxfbmFtZQEBEk5vcmRsaWNodCBCYXUgR21iSAxjb3VudHJ5X2NvZGUBAQNERVUJcG9zdF9uYW1lAQEHRHJlc2RlbgppZGVudGlmaWVyAQELREUxMzY2OTU5NzY
      """
    When I type "ere resolve pair.csv --decisions cases.csv"
    Then it tells me "2 rows: 1 started a cluster, 1 joined one"

  Scenario: A suggested command names the store that was given
    Given I type "ere resolve may.csv --store store.duckdb"
    When I type "ere review --store store.duckdb --out cases.csv"
    Then it tells me "cases.csv --store "
    When I fill "cases.csv" in with "same, different"
    And I type "ere decide cases.csv --store store.duckdb"
    Then it prints "ere undo 1 --store "
    When I type "ere split m7 --store store.duckdb"
    Then it prints "ere undo 2 --store "
    When I type "ere merge m6 m7 --store store.duckdb"
    Then it prints "ere undo 3 --store "

  Scenario: Sheets of several months connect through a row that is absent
    Given a table "first.csv":
      """
      decision,legal_name_a,legal_name_b
      same,Alder Ltd,Birch Ltd
      """
    And a table "second.csv":
      """
      decision,legal_name_a,legal_name_b
      same,Birch Ltd,Cedar Ltd
      """
    And a table "july.csv":
      """
      company
      Cedar Ltd
      Dogwood Ltd
      Alder Ltd
      """
    When I type "ere resolve july.csv --decisions first.csv --decisions second.csv"
    Then the rows that come out are:
      | cluster_id | cluster_size |
      | A          | 2            |
      | B          | 1            |
      | A          | 2            |

  Scenario: Different cuts a cluster
    Given a table "own.csv":
      """
      decision,legal_name_a,legal_name_b,country_code_a,country_code_b,post_code_a,post_code_b,post_name_a,post_name_b,thoroughfare_a
      different,Atelier Durand SARL,Atelier Durand,France,France,75001,75001,Paris,Paris,3 rue de Rivoli
      """
    When I type "ere resolve may.csv --decisions own.csv"
    Then it tells me "7 rows: 6 started a cluster, 1 joined one"

  Scenario: A cut keeps together what an earlier sheet called the same
    Given a table "rows.csv":
      """
      id,legal_name,country_code,post_name
      m1,Heron Optics GmbH,DEU,Kiel
      m2,Heron Optic GmbH,DEU,Kiel
      m3,Heron Optics,DEU,Kiel
      """
    And a table "first.csv":
      """
      decision,legal_name_a,legal_name_b,country_code_a,country_code_b,post_name_a,post_name_b
      same,Heron Optic GmbH,Heron Optics,DEU,DEU,Kiel,Kiel
      """
    And a table "second.csv":
      """
      decision,legal_name_a,legal_name_b,country_code_a,country_code_b,post_name_a,post_name_b
      different,Heron Optic GmbH,Heron Optics GmbH,DEU,DEU,Kiel,Kiel
      """
    And I type "ere resolve rows.csv --store store.duckdb --decisions first.csv"
    When I type "ere resolve rows.csv --store store.duckdb --decisions second.csv"
    Then the rows that come out are:
      | id | cluster_id |
      | m1 | A          |
      | m2 | B          |
      | m3 | B          |

  Scenario: The report leaves out the doubts that are decided
    Given a table "pair.csv":
      """
      name,country,city
      Polarstern Logistik GmbH,DE,Kiel
      Polarstern,DE,Kiel
      """
    And I type "ere resolve pair.csv --review cases.csv --html before.html"
    And I fill "cases.csv" in with "different"
    When I type "ere resolve pair.csv --decisions cases.csv --html after.html"
    Then the page "before.html" holds, in this order:
      | doubts |
    And the page "after.html" has no doubts

  Scenario: With a store the decisions are kept, and bind later identical rows
    Given I type "ere resolve may.csv --review cases.xlsx"
    And I fill "cases.xlsx" in with "same, different"
    When I type "ere resolve may.csv --store store.duckdb --decisions cases.xlsx"
    Then it tells me "ere undo 1"
    When I type "ere resolve june.csv --source june --store store.duckdb"
    Then the rows that come out are:
      | id | cluster_id |
      | m1 | A          |
      | m2 | B          |
      | m3 | B          |
      | m4 | B          |

  Scenario Outline: A sheet that is filled in is never overwritten
    Given I type "ere resolve may.csv --review cases.xlsx"
    And I fill "cases.xlsx" in with "same"
    When I type "<command>"
    Then its status is 1
    And it tells me "<message>"

    Examples:
      | command                                                     | message                 |
      | ere resolve may.csv --review cases.xlsx                     | has decisions filled in |
      | ere resolve may.csv --decisions cases.xlsx --out cases.xlsx | would overwrite         |

  Scenario Outline: Training learns from decisions
    Given a table "firms.csv" of 80 pairs, where only those in one street are the same, as "cases.csv" says
    And I type "ere resolve firms.csv --store store.duckdb --decisions cases.csv"
    When I type "ere train <from> --out model.json"
    Then it prints "Trained on 40 pairs decided as same and 40 as different"
    And the trained weights get more of the pairs right
    When I type "ere adopt model.json --store store.duckdb"
    Then its status is 0

    Examples:
      | from                            |
      | --curated --store store.duckdb  |
      | --decisions cases.csv           |
      | firms.csv --decisions cases.csv |

  Scenario: Labels move the weights of words
    Given a table "firms.csv" of 80 pairs, where only those with the same words are the same, as "cases.csv" says
    When I type "ere train firms.csv --decisions cases.csv --out model.json"
    Then the trained weights get more of the pairs right

  Scenario: A few decisions are not enough to train on
    Given I type "ere resolve may.csv --review cases.csv"
    And I fill "cases.csv" in with "same, different"
    When I type "ere train --decisions cases.csv --out model.json"
    Then it tells me "1 pairs are decided as same and 1 as different, and 20 of each are needed"
    And no file "model.json" appears
