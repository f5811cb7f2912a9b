@linking
Feature: Linking
  How a file is linked to a register, and how a store is asked who something is. Nothing is stored.

  Background:
    Given a table "companies.csv":
      """
      Company Number,Company Name,Town,Country,Status
      HRB 204117,Heron Optics GmbH,Jena,DE,active
      HRB 204117,Reiher Feinoptik GmbH,Jena,DE,former name
      04410392,Pennard Optics Limited,Leeds,GB,active
      09120448,Tarn Bakery Limited,Keswick,GB,active
      11873001,Tarn Bakery Limited,Skipton,GB,dissolved
      HRB 88213,Müller & Söhne Maschinenbau KG,Ulm,DE,active
      """
    And a table "suppliers.csv":
      """
      Supplier,Town,Amount
      PENNARD OPTICS LTD,Leeds,530.25
      Reiher Feinoptik,Jena,77.00
      Tarn Bakery Ltd,,48.10
      Tarn Bakery Ltd,Skipton,12.00
      Ashgrove Plumbing,York,310.00
      """

  Scenario: Each row comes back with the register's own id
    When I type "ere link suppliers.csv --to companies.csv"
    Then its status is 0
    And the rows that come out are:
      | Amount | match_id   | match_name             |
      | 530.25 | 04410392   | Pennard Optics Limited |
      | 77.00  | HRB 204117 | Heron Optics GmbH      |
      | 48.10  |            |                        |
      | 12.00  | 11873001   | Tarn Bakery Limited    |
      | 310.00 |            |                        |
    And it tells me "The ids are those of \"Company Number\""
    And no database has been created

  Scenario: Two equally good entries give no match, and a place in the report
    When I type "ere link suppliers.csv --to companies.csv --top 2 --html report.html"
    Then the rows that come out are:
      | match_id   | runner_up_1_id | runner_up_2_id |
      | 04410392   |                |                |
      | HRB 204117 |                |                |
      |            | 09120448       | 11873001       |
      | 11873001   | 09120448       |                |
      |            |                |                |
    And it tells me "3 matched, 1 fit several entries equally (line 4), 1 had no match"
    And the page "report.html" has the doubts:
      | fits several entries equally | Tarn Bakery Ltd | Tarn Bakery Limited, Tarn Bakery Limited | 1 | 0 |

  Scenario: An entry that is chosen on the page is the match of every identical row
    Given I type "ere link suppliers.csv --to companies.csv --html report.html"
    And on the first card of "report.html" I call candidate 2 same, and save "chosen.csv"
    And a table "june.csv":
      """
      Supplier,Town
      TARN BAKERY LTD,
      Tarn Bakery Ltd,Keswick
      """
    When I type "ere link june.csv --to companies.csv --decisions chosen.csv --html june.html"
    Then the rows that come out are:
      | match_id |
      | 11873001 |
      | 09120448 |
    And it tells me "Rows that follow a decision: 1."
    And the page "june.html" has no doubts

  Scenario: A chosen entry that has left the register gives no match
    Given I type "ere link suppliers.csv --to companies.csv --html report.html"
    And on the first card of "report.html" I call candidate 2 same, and save "chosen.csv"
    And a table "later.csv":
      """
      Company Number,Company Name,Town
      09120448,Tarn Bakery Limited,Keswick
      """
    When I type "ere link suppliers.csv --to later.csv --decisions chosen.csv"
    Then it tells me "since their chosen entry is no candidate any more: 1."

  Scenario: A sheet that names no entry is refused
    Given a table "own.csv":
      """
      decision,legal_name_a,legal_name_b
      same,Tarn Bakery Ltd,Tarn Bakery Limited
      """
    When I type "ere link suppliers.csv --to companies.csv --decisions own.csv"
    Then its status is 1
    And it tells me "line 2 names no entry of a register"

  Scenario: Of two look-alikes, the one that is spelled as asked is the match
    Given a table "doctors.csv":
      """
      id,name
      a,Fernhollow Practice
      b,The Fernhollow Surgery
      """
    And a table "ledger.csv":
      """
      name
      FERNHOLLOW PRACTICE
      """
    When I type "ere link ledger.csv --to doctors.csv --country GB"
    Then the rows that come out are:
      | match_id |
      | a        |

  Scenario: A hospital is not the entry of its town
    Given a table "places.csv":
      """
      id,name,country
      town,Hexworthy,GB
      """
    And a table "bodies.csv":
      """
      name,country
      Hexworthy Hospital,GB
      HEXWORTHY,GB
      """
    When I type "ere link bodies.csv --to places.csv"
    Then the rows that come out are:
      | name               | match_id |
      | Hexworthy Hospital |          |
      | HEXWORTHY          | town     |

  Scenario Outline: An organisation is found inside a longer text
    Given a table "bodies.csv":
      """
      id,name,town,country
      uni,University of Hexworthy,Hexworthy,GB
      unit,Quillon Institute,Hexworthy,GB
      fund,The Neurosciences Foundation,Leeds,GB
      roof,Fernhollow Roofing Ltd,Leeds,GB
      cork,Tarn Bakery Ltd,Cork,IE
      kesw,Tarn Bakery Ltd,Keswick,GB
      zoo,Hexworthy Zoo,Hexworthy,GB
      care,Onze Zorg Veldkade,Veldkade,NL
      bank,Bank of Ashmere,Ely,GB
      sl,SL,Stockholm,SE
      """
    And a table "texts.csv":
      """
      name
      "<text>"
      """
    When I type "ere link texts.csv --to bodies.csv --top 1"
    Then the rows that come out are:
      | match_id | runner_up_1_id |
      | <match>  | <next>         |

    Examples:
      | text                                                             | match | next |
      | Department of Clinical Neurosciences, University of Hexworthy    | uni   |      |
      | University of Hexworthy 2 , Faculty of Law, Hexworthy, UK        | uni   |      |
      | Quillon Institute, University of Hexworthy                       | uni   | unit |
      | University of Hexworthy; Quillon Institute                       | uni   | unit |
      | Accounts Department, Fernhollow Roofing Ltd, 12 Mill Lane, Leeds | roof  |      |
      | Fernhollow Roofing Ltd, Keswick                                  |       | roof |
      | Fernhollow Roofing Ltd, France                                   |       |      |
      | Tarn Bakery Ltd, Ireland                                         | cork  |      |
      | Tarn Bakery Ltd (Keswick)                                        | kesw  | cork |
      | Fernhollow Roofing (Europe) Ltd                                  |       | roof |
      | Ashgrove Joinery Ltd, c/o Fernhollow Roofing Ltd, Leeds          |       |      |
      | Fernhollow Roofing, c/o Tarn Bakery Ltd                          | roof  |      |
      | Garside, Fernhollow Roofing Ltd                                  |       | roof |
      | Quillon Institute, University of Ashgrove                        |       | unit |
      | France - Fernhollow Roofing Ltd                                  |       |      |
      | Fernhollow Roofing Ltd, Kampala Uganda                           |       |      |
      | Fernhollow Roofing Ltd, Wien                                     |       | roof |
      | State University of Hexworthy                                    |       |      |
      | University of Hexworthy Hospital                                 |       |      |
      | Faculty of Law, University of Hexworthy                          | uni   |      |
      | University of Hexworthy 2 Department of Law                      | uni   |      |
      | Route 66 Bank of Ashmere                                         |       |      |
      | FERNHOLLOW ROOFING LTD, ELY                                      |       | roof |
      | Estudios Carrasco y Ferrer, S.L.                                 |       |      |
      | Hexworthy Zoo                                                    | zoo   |      |
      | Onze Zorg Veldkade                                               | care  |      |

  Scenario: A text that names two bodies side by side is a tie
    Given a table "ledger.csv":
      """
      name
      "Pennard Optics Ltd; Heron Optics GmbH"
      """
    When I type "ere link ledger.csv --to companies.csv"
    Then it tells me "1 fit several entries equally"

  Scenario: A number finds its entry by itself, and under another name is only a runner-up
    Given a table "ledger.csv":
      """
      name,company number
      ,04410392
      Ashgrove Plumbing Ltd,09120448
      ,05550123
      """
    When I type "ere link ledger.csv --to companies.csv --country GB --top 1"
    Then the rows that come out are:
      | match_id | runner_up_1_id |
      | 04410392 |                |
      |          | 09120448       |
      |          |                |

  Scenario: A country that cannot be read rules nothing out, and the user is told
    Given a table "old.csv":
      """
      id,name,country
      a,Quillon Roofing Ltd,GB
      b,Quillon Roofing Ltd,Ruritania
      c,Pennard Optics Ltd,GB
      """
    And a table "ledger.csv":
      """
      name,country
      Quillon Roofing Ltd,Ruritania
      Pennard Optics Ltd,Untied Kingdom
      Pennard Optics Ltd,Malta
      Quillon Roofing Ltd,GB
      """
    When I type "ere link ledger.csv --to old.csv"
    Then the rows that come out are:
      | match_id |
      | b        |
      | c        |
      |          |
      | a        |
    And it tells me "its country is not a known code or name"
    When I type "ere backfill old.csv --register"
    And I type "ere match Pennard-Optics --field country=Untied-Kingdom"
    Then its status is 0
    And it tells me "A country is not a known code or name, and was left out."

  Scenario: A name that two countries have is a tie for a row with no country
    Given a table "both.csv":
      """
      id,name,country
      a,Quillon Roofing Ltd,GB
      b,Quillon Roofing Ltd,IE
      """
    And a table "ledger.csv":
      """
      name,country
      Quillon Roofing Ltd,
      Quillon Roofing Ltd,Ireland
      Quillon Roofing Ltd,Malta
      """
    When I type "ere link ledger.csv --to both.csv"
    Then the rows that come out are:
      | match_id |
      |          |
      | b        |
      |          |
    And it tells me "1 fit several entries equally (line 2)"

  Scenario Outline: The register's ids are found, and only ids make rows one entity
    Given a table "register.csv":
      """
      <header>,name
      <first>,Quillon Roofing Ltd
      <second>,Pennard Optics Ltd
      """
    When I type "ere link suppliers.csv --to register.csv <option>"
    Then it tells me "<entities> new entities"
    And the first row's "match_id" is "<id>"
    And it tells me nothing with "is not the id of a row"

    Examples:
      | header      | first  | second | option                | entities | id      |
      | id          | 7      | 7      | --top 0               | 1        | 7       |
      | Org code    | Q1     | P1     | --top 0               | 2        | P1      |
      | Region code | N      | N      | --top 0               | 2        | line-3  |
      | id          | N/A    | N/A    | --top 0               | 2        | line-3  |
      | Ledger      | Q1     | P1     | --to-column id=Ledger | 2        | P1      |
      | id          | 7      | 7      | --to-column id=       | 2        | line-3  |
      | id          | line-3 | N/A    | --top 0               | 2        | line--3 |

  Scenario: A register is read once, and keeps its ids, its rows and its columns
    When I type "ere backfill companies.csv --register --store companies.duckdb"
    And I type "ere link suppliers.csv --to companies.duckdb --take status"
    Then the rows that come out are:
      | match_id   | match_Status |
      | 04410392   | active       |
      | HRB 204117 | former name  |
      |            |              |
      | 11873001   | dissolved    |
      |            |              |

  Scenario: Rows that are added to a register's store never merge its entries
    Given a table "twins.csv":
      """
      id,name,country
      a,Fernhollow Roofing Limited,GB
      b,Fernhollow Roofing Limited,GB
      """
    And a table "more.csv":
      """
      name,country
      Fernhollow Roofing,GB
      """
    When I type "ere backfill twins.csv --register --store companies.duckdb"
    And I type "ere resolve more.csv --store companies.duckdb"
    And I type "ere link more.csv --to companies.duckdb --top 2"
    Then the rows that come out are:
      | runner_up_1_id |
      | b              |
    When I type "ere rebuild --store companies.duckdb --apply"
    Then its status is 1
    And it tells me "The store holds a register"

  Scenario: A second register is not mixed with the first by mistake
    When I type "ere backfill companies.csv --register --store companies.duckdb"
    And I type "ere backfill suppliers.csv --register --store companies.duckdb"
    Then its status is 1
    And it tells me "The store already holds other rows"
    When I type "ere backfill suppliers.csv --register --store companies.duckdb --source other"
    Then it tells me "5 new entities"

  Scenario: The file's own columns are kept, in any format
    Given a table "again.csv":
      """
      name,match_id,Amount
      Pennard Optics Ltd,mine,530.25
      """
    When I type "ere link again.csv --to companies.csv --out linked.xlsx"
    Then row 2 of the sheet "Rows" in "linked.xlsx" starts with:
      | text Pennard Optics Ltd | text mine | number 530.25 | text 04410392 |
    And it tells me "match_id_2"

  Scenario: A bad row is reported and written back
    Given a table "bad.csv":
      """
      name,town
      Pennard Optics Ltd,Leeds
      Heron Optics,Jena,surplus
      Reiher Feinoptik,Jena
      """
    When I type "ere link bad.csv --to companies.csv"
    Then its status is 1
    And it tells me "line 3"
    And the rows that come out are:
      | match_id   |
      | 04410392   |
      |            |
      | HRB 204117 |

  Scenario Outline: A mistake is refused with its remedy
    When I type "<command>"
    Then its status is 1
    And it tells me "<message>"

    Examples:
      | command                                                       | message                      |
      | ere link suppliers.csv --to companies.csv --take Stat         | did you mean                 |
      | ere link suppliers.csv --to companies.csv --to-column name=X  | --to-column                  |
      | ere link suppliers.csv --to companies.csv --out companies.csv | companies.csv                |
      | ere link suppliers.csv --to missing.csv                       | missing.csv                  |
      | ere match Heron                                               | There is no database         |
      | ere match Heron --country Atlantis                            | is not a known code or name  |
      | ere match                                                     | Give a name                  |

  Scenario: A store says who this is, and why, while its worker runs
    Given these mentions are resolved:
      | mention_id | legal_name        | country_code | post_name |
      | a          | Heron Optics GmbH | DE           | Jena      |
      | b          | HERON OPTICS      | DE           | Jena      |
      | c          | Heron Optics GmbH | AT           | Linz      |
    And a worker process is running
    When the operator runs "ere match Heron-Optics --country DE"
    Then the operator gets status 0, and sees:
      | Match: Heron Optics GmbH |
      | id #a, size 2            |
      | the names agree          |
    And the operator does not see "#c"
    When the operator runs "ere match Heron-Optics --field post_name=Linz --json"
    Then the operator gets status 0, and sees:
      | {"verdict":"MATCH","candidates":[{"entity":{"id":"#c" |
    When I type "ere link suppliers.csv --to data/app.duckdb --take request_id"
    Then its status is 0
    And it tells me "match_id is a cluster's id"

  Scenario: Clusters are found by parts of a name, beside the worker
    Given these mentions are resolved:
      | mention_id | legal_name                     | country_code | post_name  |
      | a          | Müller & Söhne Maschinenbau KG | DE           | Ulm        |
      | b          | MÜLLER & SÖHNE MASCHINENBAU KG | DE           | Ulm        |
      | c          | Altmüller Maschinen AG         | DE           | Kiel       |
      | d          | Orion Medien GmbH              | DE           | Müllerdorf |
    And a worker process is running
    When the operator runs "ere search masch MULLER"
    Then the operator gets status 0, and sees "#a     2  Müller & Söhne Maschinenbau KG"
    And the operator does not see "#c"
    When the operator runs "ere search muel --json"
    Then the operator gets status 0, and sees:
      | "cluster_id":"#a","size":2 |
    And the operator does not see "#d"

  Scenario: A thousand matches change nothing
    Given 600 invented mentions are resolved
    Then a thousand matches leave the store's bytes and the worker's next answers unchanged
