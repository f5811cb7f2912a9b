@page
Feature: The page
  One file shows a result and its doubts, and saves a person's answers as a sheet.

  Background:
    Given a table "paid.csv":
      """
      id,name,country,city,vat,amount
      p1,Nordlicht Bau GmbH,DE,Dresden,DE136695976,10.00
      p2,Polarstern Logistik GmbH,DE,Kiel,DE136695976,20.00
      p3,Polarstern Logistik GmbH,DE,Kiel,DE136695976,20.00
      p4,Nordlicht Bau GmbH,DE,Dresden,DE136695976,10.00
      p5,Nordlicht Bau,DE,Dresden,DE136695976,5.00
      p6,Quellwerk Medien GmbH,DE,Leipzig,DE811907980,9000.00
      p7,Quellwerk Medien GmbH,DE,Leipzig,DE129273398,700.50
      """

  Scenario Outline: Each spelling has its rows and the reason that it was joined
    Given I type "ere resolve paid.csv --store store.duckdb"
    When I type "<command>"
    Then the page "page.html" has the spellings:
      | Nordlicht Bau GmbH       | Nordlicht Bau GmbH       | 2 | -                  |
      | Nordlicht Bau GmbH       | Nordlicht Bau            | 1 | Nordlicht Bau GmbH |
      | Polarstern Logistik GmbH | Polarstern Logistik GmbH | 2 | -                  |
      | Quellwerk Medien GmbH    | Quellwerk Medien GmbH    | 1 | -                  |
      | Quellwerk Medien GmbH    | Quellwerk Medien GmbH    | 1 | -                  |

    Examples:
      | command                                                    |
      | ere resolve paid.csv --html page.html                      |
      | ere resolve paid.csv --store store.duckdb --html page.html |
      | ere review --store store.duckdb --out page.html            |

  Scenario: A row that joined a stored one is shown with it
    Given I type "ere resolve paid.csv --store store.duckdb"
    And a table "june.csv":
      """
      name,country,city,vat
      Polarstern Logistik,DE,Kiel,DE136695976
      """
    When I type "ere resolve june.csv --store store.duckdb --html page.html"
    Then the page "page.html" has the spellings:
      | Polarstern Logistik | Polarstern Logistik      | 1 | Polarstern Logistik GmbH |
      | Polarstern Logistik | Polarstern Logistik GmbH | 0 | -                        |

  Scenario: Without a sum, the doubts are ranked by rows
    When I type "ere resolve paid.csv --html page.html"
    Then the page "page.html" has the doubts:
      | one number in several clusters | Polarstern Logistik GmbH | Nordlicht Bau GmbH    | 2 | 0 |
      | one name with two numbers      | Quellwerk Medien GmbH    | Quellwerk Medien GmbH | 1 | 0 |

  Scenario Outline: The page and the sheet have the same doubts, ranked by money
    Given the service is running
    When the operator runs "ere resolve ~/paid.csv --sum amount --html ~/page.html --review ~/cases.csv <where>"
    Then the page "page.html" has the doubts:
      | one name with two numbers      | Quellwerk Medien GmbH    | Quellwerk Medien GmbH | 1 | 700.5 |
      | one number in several clusters | Polarstern Logistik GmbH | Nordlicht Bau GmbH    | 2 | 25    |
    And the table "cases.csv" has:
      | id_a | at_stake | total amount_a | total amount_b |
      | p7   | 700.50   | 700.50         | 9000.00        |
      | p2   | 25.00    | 40.00          | 25.00          |

    Examples:
      | where                     |
      | --quiet                   |
      | --store ~/data/app.duckdb |

  Scenario: A store's page gives a sheet for ere decide, even beside the worker
    Given the service is running
    And the operator runs "ere resolve ~/paid.csv --store ~/data/app.duckdb"
    And I type "ere review --out page.html" beside the worker
    And on the first card of "page.html" I call candidate 1 same, and save "decisions.csv"
    When I type "ere decide decisions.csv" beside the worker
    Then it prints "Decisions: 1 same, 0 different."
    And the page "page.html" holds, in this order:
      | ere decide decisions.csv |
      | Nordlicht Bau GmbH       |
