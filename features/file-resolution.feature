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

  Scenario: The report gives the reasons for what was kept apart
    Given the shipped configuration "persons.yaml"
    And a table "people.csv":
      """
      First name,Surname,Born
      Anna,<b>Tessmer</b>,1980-03-14
      Anna,<b>Tessmer</b>,1975-07-02
      """
    When I type "ere resolve people.csv --html report.html"
    Then the page "report.html" has the doubts:
      | nearly matched | Anna <b>Tessmer</b> | Anna <b>Tessmer</b> | 1 | 0 |
    And the page "report.html" holds, in this order:
      | Surname    |
      | Born       |
      | NEAR_MISS  |
      | 1975-07-02 |
      | 1980-03-14 |

  Scenario: A parent and a child with one name and address are two people
    Given a table "people.csv":
      """
      First name,Surname,Born,Postcode,Town
      Anna,Tessmer,14.03.1980,24103,Kiel
      Anna,Tessmer,14.03.1955,24103,Kiel
      """
    When I type "ere resolve people.csv --type PERSON"
    Then it tells me "2 started a cluster"

  Scenario: A file without a country is resolved
    Given a table "local.csv":
      """
      Firma;Ort;Land
      Orion Medien GmbH;Kiel;Schleswig-Holstein
      ORION MEDIEN;Kiel;SH
      """
    When I type "ere resolve local.csv"
    Then the rows that come out are:
      | Firma             | cluster_id |
      | Orion Medien GmbH | A          |
      | ORION MEDIEN      | A          |
    And it tells me "for what they hold: \"Land\""

  Scenario: The payee is taken, and not the payer
    Given a table "spending.csv":
      """
      Organisation:,Wexcombe Council
      Organisation Name,Organisation Postcode,ID,Supplier Name,Supplier Town,VAT
      Wexcombe Council,WX1 1AA,7,Pennard Optics Ltd,Leeds,135.00
      Wexcombe Council,WX1 1AA,8,Quillon Roofing Ltd,Bath,153.33
      Wexcombe Council,WX1 1AA,7,PENNARD OPTICS LIMITED,Leeds,88.33
      """
    When I type "ere resolve spending.csv"
    Then the rows that come out are:
      | ID | cluster_id | cluster_name        | cluster_size |
      | 7  | A          | Pennard Optics Ltd  | 2            |
      | 8  | B          | Quillon Roofing Ltd | 1            |
      | 7  | A          | Pennard Optics Ltd  | 2            |
    And it tells me "legal_name from \"Supplier Name\", post_name from \"Supplier Town\". Rows are numbered"
    And it tells me "\"Organisation Postcode\", \"VAT\""
    And its status is 0

  Scenario: An open choice ends in a question
    Given a table "awards.csv":
      """
      Buyer,Winner
      Wexcombe Council,Pennard Optics Ltd
      Tarnwick Council,Quillon Roofing Ltd
      """
    When I type "ere resolve awards.csv --out out.csv"
    Then it tells me "--column \"legal_name=Winner\"   Pennard Optics Ltd | Quillon Roofing Ltd"
    And no file "out.csv" appears
    When I type "ere resolve awards.csv --column legal_name=#1"
    Then the rows that come out are:
      | cluster_name     |
      | Wexcombe Council |
      | Tarnwick Council |

  Scenario: Persons with day-first dates need no configuration
    Given a table "people.csv":
      """
      Name;Geburtsdatum
      Anna van Dijk;14/03/1980
      van Dijk, Anna;14/03/1955
      Dr. Anna van Dijk;1980-03-14
      Anna van Dijk;20162
      """
    When I type "ere resolve people.csv --type PERSON"
    Then the rows that come out are:
      | cluster_id | cluster_name  |
      | A          | Anna van Dijk |
      | B          | Anna van Dijk |
      | A          | Anna van Dijk |
      | B          | Anna van Dijk |

  Scenario: Dates that could be either way get a message
    Given a table "people.csv":
      """
      Vorname;Name;Geburtsdatum
      Anna;Tessmer;03/04/1980
      Anna;Tessmer;1980-04-03
      """
    When I type "ere resolve people.csv --type PERSON"
    Then it tells me "03/04/1980 on line 2 could have the day or the month first"
    When I type "ere resolve people.csv --type PERSON --dates dmy --store data/people.duckdb"
    Then the rows that come out are:
      | cluster_id |
      | A          |
      | A          |

  Scenario: Each cluster gets a row with its total
    Given a table "grants.csv":
      """
      Empfänger;Ort;Betrag
      Orion Medien GmbH;Kiel;1.452
      Nordlicht Energie AG;Ulm;2.000,50 €
      ORION MEDIEN G.m.b.H.;Kiel;(52,25)
      Orion Medien GmbH;Kiel;offen
      ;;400,25
      geschwärzt;Ulm;7
      """
    When I type "ere resolve grants.csv --sum Betrag --clusters totals.csv"
    Then the table "totals.csv" has:
      | cluster_name         | cluster_size | total Betrag | post_name | other_spellings       | lines   |
      | Nordlicht Energie AG | 1            | 2000.50      | Ulm       |                       | 3       |
      | Orion Medien GmbH    | 3            | 1399.75      | Kiel      | ORION MEDIEN G.m.b.H. | 2; 4; 5 |
      |                      | 2            | 407.25       |           | geschwärzt            | 6; 7    |
    And it tells me "1 cell that cannot be read as an amount (line 5: \"offen\")"

  Scenario: A file's own totals are not counted twice
    Given a table "payments.csv":
      """
      Supplier,Town,Amount
      Pennard Optics Ltd,NULL,"1,200"
      Pennard Optics Ltd,NULL,10.50
      Pennard Optics Ltd,Leeds,4
      Pennard Optics Ltd Total,,"1,214.50"
      Total Gas Ltd,Hull,300
      Quillon Roofing Ltd,York,300
      Grand total,,"1,814.50"
      """
    When I type "ere resolve payments.csv --sum Amount --clusters totals.csv"
    Then the table "totals.csv" has:
      | cluster_name        | total Amount | post_name |
      | Pennard Optics Ltd  | 1214.50      | Leeds     |
      | Total Gas Ltd       | 300          | Hull      |
      | Quillon Roofing Ltd | 300          | York      |
    And it tells me "1,814.50 in 5 rows with a name"
    And it tells me "3,029.00 in 2 rows labelled as a total, left out (first on line 5)"
    And it tells me "4,843.50 in 7 rows altogether"
    And its status is 0

  Scenario: A name that may be a total counts, and is pointed out
    Given a table "payments.csv":
      """
      Supplier,Amount
      TOTAL,30
      Total Quadran,10
      Pennard Optics Ltd,20
      """
    When I type "ere resolve payments.csv --sum Amount --clusters totals.csv"
    Then the rows that come out are:
      | Supplier           | cluster_id |
      | TOTAL              |            |
      | Total Quadran      | A          |
      | Pennard Optics Ltd | B          |
    And it tells me "may be part of a name or payment: line 3"

  Scenario: A quiet run still says what it assumed
    Given a table "payments.csv":
      """
      Supplier,Currency,Original amount,Paid
      Total Security Ltd,USD,130,100
      Security Ltd,GBP,50,50
      """
    When I type "ere resolve payments.csv --quiet --sum Paid --clusters totals.csv"
    Then it tells me "150 in 2 rows with a name"
    And it tells me "may be part of a name or payment: line 2"
    And it tells me "is taken to be in one currency"

  Scenario: Several files are one collection
    Given a table "april.csv":
      """
      ID,Supplier Name,Net
      1,Café Pennard Ltd,"1,250"
      2,Quillon Roofing Ltd,10
      """
    And a table "may.csv":
      """
      Payments in May
      id;Vendor;Amount
      1;Café Pennard Limited;1.000
      2;Café Pennard Ltd;0,50
      """
    And "may.csv" is saved as "windows-1252"
    When I type "ere resolve april.csv may.csv --sum Net|Amount --decimal point --encoding UTF-8|windows-1252 --clusters totals.csv"
    Then the rows that come out are:
      | ID | Net   | Amount | cluster_id |
      | 1  | 1,250 |        | A          |
      | 2  | 10    |        | B          |
      | 1  |       | 1.000  | A          |
      | 2  |       | 0,50   | A          |
    And the table "totals.csv" has:
      | cluster_name        | total Net |
      | Café Pennard Ltd    | 2250.50   |
      | Quillon Roofing Ltd | 10        |

  Scenario: Files in different currencies get a total each
    Given a table "north.csv":
      """
      Xqz,Wvk,Amount
      Pennard Optics Ltd,Wexcombe Council,£5
      """
    And a table "south.csv":
      """
      Pqr,Amount
      Pennard Optics Ltd,€7
      """
    When I type "ere resolve north.csv south.csv --column legal_name=Pqr|Xqz --sum Amount --clusters totals.csv"
    Then the table "totals.csv" has:
      | cluster_name       | total Amount (GBP) | total Amount (EUR) |
      | Pennard Optics Ltd | 5                  | 7                  |

  Scenario Outline: A file that cannot be used is named, and nothing is written
    Given a table "other.csv":
      """
      Supplier,Net
      Pennard Optics Ltd,5
      """
    When I type "ere resolve suppliers.csv <second> --sum Balance --clusters totals.csv --out out.csv"
    Then it tells me "<message>"
    And no file "out.csv" appears
    And no file "totals.csv" appears

    Examples:
      | second        | message                                    |
      | other.csv     | other.csv: --sum Balance: the file has no  |
      | missing.csv   | missing.csv cannot be read                 |
      | suppliers.csv | suppliers.csv is named twice               |

  Scenario: A list that a JSON object wraps is read
    Given a table "awards.json":
      """
      {"version": 1, "awards": [
        {"supplier": {"name": "Pennard Optics Ltd"}, "phone": "+44 113 496 0000"},
        {"supplier": {"name": "PENNARD OPTICS LIMITED"}}
      ]}
      """
    When I type "ere resolve awards.json"
    Then the rows that come out are:
      | supplier.name          | phone            | cluster_id |
      | Pennard Optics Ltd     | +44 113 496 0000 | A          |
      | PENNARD OPTICS LIMITED |                  | A          |

  Scenario: A column of currencies gives each its own total
    Given a table "invoices.csv":
      """
      Dodavatel;Částka;Měna;Částka v Kč
      Orion Medien GmbH;100;EUR;2500
      Kadlec Stavby s.r.o.;7000;CZK;7000
      Orion Medien GmbH;500;CZK;500
      """
    When I type "ere resolve invoices.csv --sum #2 --sum #4 --clusters totals.csv"
    Then the table "totals.csv" has:
      | cluster_name         | total Částka (CZK) | total Částka (EUR) | total Částka v Kč |
      | Kadlec Stavby s.r.o. | 7000               | 0                  | 7000              |
      | Orion Medien GmbH    | 500                | 100                | 3000              |

  Scenario Outline: In rupees, Cr is a credit only where there are debits too
    Given a table "ledger.csv":
      """
      Supplier,Amount,Currency
      Orion Textiles Ltd,5 Cr,INR
      Orion Textiles Ltd,<other>,INR
      """
    When I type "ere resolve ledger.csv --sum Amount --clusters totals.csv"
    Then it tells me "<message>"
    And the table "totals.csv" has:
      | cluster_name       | total Amount |
      | Orion Textiles Ltd | <total>      |

    Examples:
      | other  | total | message       |
      | 200    | 200   | line 2        |
      | 200 Dr | 195   | 195 in 2 rows |

  Scenario Outline: A header may name the rupees in words
    Given a table "ledger.csv":
      """
      Supplier,<header>
      Orion Textiles Ltd,5 Cr
      Orion Textiles Ltd,200
      """
    When I type "ere resolve ledger.csv --sum #2 --clusters totals.csv"
    Then the table "totals.csv" has:
      | cluster_name       | total <header> |
      | Orion Textiles Ltd | <total>        |

    Examples:
      | header           | total |
      | Amount (Rs.)     | 200   |
      | Amount in Rupees | 200   |
      | Orders           | 195   |

  Scenario Outline: A sum that would be wrong or unseen is refused
    Given a table "grants.csv":
      """
      Name;Open;Mixed;Note
      Orion Medien GmbH;1.452;£5;late
      Nordlicht Energie AG;980;€7;paid
      """
    When I type "ere resolve grants.csv <options>"
    Then it tells me "<message>"
    And no file "totals.csv" appears

    Examples:
      | options                           | message            |
      | --sum Open --clusters totals.csv  | --decimal point    |
      | --sum Mixed --clusters totals.csv | cannot be added    |
      | --sum Note --clusters totals.csv  | holds no amounts   |
      | --sum Net --clusters totals.csv   | Its columns are    |
      | --sum Open                        | add --clusters     |
      | --clusters grants.csv             | would overwrite    |

  Scenario: A workbook gets numbers, dates and a sheet of clusters
    Given a table "payments.csv":
      """
      Supplier,Cost code,Date,Amount
      Pennard Optics Ltd,0410,03/04/2022,"£1,452.50"
      PENNARD OPTICS LIMITED,4100,14/04/2022,£10.00
      """
    When I type "ere resolve payments.csv --sum Amount --out out.xlsx"
    Then row 2 of the sheet "Rows" in "out.xlsx" starts with:
      | text Pennard Optics Ltd | text 0410 | date 2022-04-03 | number 1452.5 |
    And row 2 of the sheet "Clusters" in "out.xlsx" starts with:
      | text Pennard Optics Ltd | number 2 | number 1462.5 |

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
      request_id,name,country
      1,Orion Medien,DE
      2,Acme, Inc,US
      3,"Unclosed,DE
      4,"Orion Medien",DE
      1,Nordlicht,DE
      1,Orion Medien,DE
      """
    When I type "ere resolve bad.csv"
    Then the rows that come out are:
      | request_id | cluster_id |
      | 1          | A          |
      | 2          |            |
      | 3          |            |
      | 4          | A          |
      | 1          |            |
      | 1          | A          |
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

  Scenario: Sending keeps the fields that RDF lacks
    Given a table "accounts.csv":
      """
      ID,Company,Previous name
      1,Velcourt Dairies Ltd,Hensby Creamery Ltd
      2,Hensby Creamery Ltd,
      """
    And a worker process is running
    When I type "ere send accounts.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | A          |

  Scenario: Sending gives up when no worker answers
    When I type "ere send suppliers.csv --timeout 1"
    Then it tells me "No answer for line 2"
    And its status is 1
