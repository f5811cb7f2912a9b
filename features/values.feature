@values
Feature: Values
  What placeholders, countries, registration numbers, other names and contact details mean for a match.

  Scenario: Payees whose names are withheld stay apart
    Given a table "payments.csv":
      """
      ID,Name,Country,Postcode,City
      1,REDACTED PERSONAL DATA,GB,LS1 4AB,Leeds
      2,REDACTED PERSONAL DATA,GB,LS1 4AB,Leeds
      3,Personne physique,FR,44000,Nantes
      4,Personne physique,FR,44000,Nantes
      5,Various Artists Management Ltd,GB,LS1 4AB,Leeds
      6,Various Artists Management Ltd,GB,LS1 4AB,n/a
      """
    When I type "ere resolve payments.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | C          |
      | 4  | D          |
      | 5  | E          |
      | 6  | E          |
    And it tells me "5 had a placeholder"

  Scenario Outline: A country means the same however it is written
    Given a table "suppliers.csv":
      """
      ID,Name,Country
      1,Quorvex Brandtwerk,<code>
      2,Quorvex Brandtwerk,PT
      3,Quorvex Brandtwerk,<spelling>
      """
    When I type "ere resolve suppliers.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | A          |

    Examples:
      | code | spelling |
      | DEU  | D        |
      | NL   | Holland  |
      | GB   | XI       |
      | FR   | RE       |
      | XKX  | 1A0      |

  Scenario: A mention with no country joins one country and no second
    Given a table "suppliers.csv":
      """
      ID,Name,Country
      1,Quorvex Brandtwerk GmbH,N/A
      2,Quorvex Brandtwerk GmbH,DE
      3,Quorvex Brandtwerk GmbH,AT
      """
    When I type "ere resolve suppliers.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | A          |
      | 3  | B          |

  Scenario: Two register numbers outweigh a shared VAT number
    Given a table "suppliers.csv":
      """
      ID,Name,Country,City,identifier
      1,Klinikum Ahrenfeld GmbH,DE,Kassel,DE811473920; HRB 12873
      2,Klinikum Ahrenfeld GmbH,DE,Kassel,DE811473920; HRB 4902
      3,Klinikum Ahrenfeld GmbH,DE,Kassel,Amtsgericht Kassel HRB 12873
      """
    When I type "ere resolve suppliers.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | A          |

  Scenario: An agent's number neither joins nor parts its clients
    Given a table "charities.csv":
      """
      ID,Name,Country,identifier
      1,Ostvika Rowing Club,GB,02366719
      2,Zylmara Hospice,GB,02366719
      3,Helmbrandt Music Society,GB,02366719
      4,Zylmara Orchard Trust,GB,02366719
      5,Helmbrandt Music Society,GB,04180352
      """
    When I type "ere resolve charities.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | C          |
      | 4  | D          |
      | 5  | C          |

  Scenario: A household is not one person
    Given the shipped configuration "persons.yaml"
    And a table "people.csv":
      """
      ID,first_name,surname,email,phone,post_code,post_name
      1,Joanna,Tarnwick,,+44 113 496 0871,LS1 4AB,Leeds
      2,Peter,Tarnwick,,0113 496 0871,LS1 4AB,Leeds
      3,J.,Tarnwick,jo@example.org,(0113) 4960871,,
      4,Jo,Tarnwyck,JO@example.org,,,Bath
      """
    When I type "ere resolve people.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | A          |
      | 4  | A          |

  Scenario: A number is understood behind a code, a court or a branch's digits
    Given a table "suppliers.csv":
      """
      ID,Name,Country,identifier
      1,Nordfjell Bygg AS,NO,0192:974760673
      2,Nordfjell Bygg AS,NO,923609016
      3,Heron Optics GmbH,DE,Amtsgericht Kiel HRB 18423
      4,Heron Optics GmbH,DE,Handelsregisternr. HRB 18423
      5,Tavorim Alimentos Ltda,BR,47.381.926/0001-38
      6,Tavorim Alimentos Ltda,BR,47.381.926/0002-19
      """
    When I type "ere resolve suppliers.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | C          |
      | 4  | C          |
      | 5  | D          |
      | 6  | D          |

  Scenario: A former name finds its company, and a franchise joins nobody
    Given a table "suppliers.csv":
      """
      ID,Company Name,Previous Name,Trading as
      1,Velcourt Dairies Limited,Hensby Creamery Limited,
      2,Hensby Creamery Ltd,,
      3,Ostler Foods Ltd,,Subwich
      4,Pennard Catering Ltd,,Subwich
      """
    When I type "ere resolve suppliers.csv --country GB"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | A          |
      | 3  | B          |
      | 4  | C          |

  Scenario: A site and a phone confirm a plausible name and no other
    Given a table "accounts.csv":
      """
      ID,Company,Country,Website,Contact phone
      1,IBQ,US,ibq-global.example,+1 512 555 0100
      2,International Bearing Quarries,US,https://www.ibq-global.example/,512-555-0100
      3,IBQ Catering Inc,US,ibq-global.example,512-555-0100
      4,Apex Consulting,US,apex-austin.example,512-555-0142
      5,Apex Consulting,US,apexconsult.example,614-555-0111
      """
    When I type "ere resolve accounts.csv"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | A          |
      | 3  | B          |
      | 4  | C          |
      | 5  | D          |

  Scenario: Twins, spouses and generations are not one person
    Given a table "people.csv":
      """
      ID,Name,Born,Email,Postcode
      1,Imran Qadwani,2012-11-21,qadwani@mail.example,BD7 1AB
      2,Yusuf Qadwani,2012-11-21,qadwani@mail.example,BD7 1AB
      3,Mr J Renwether,,,EX4 4QJ
      4,Mrs J Renwether,,,EX4 4QJ
      5,Walter Prenderly Jr.,,,60614
      6,"Walter Prenderly, Sr.",,,60614
      7,Qadwani Imran,2012-11-21,,
      """
    When I type "ere resolve people.csv --type PERSON"
    Then the rows that come out are:
      | ID | cluster_id |
      | 1  | A          |
      | 2  | B          |
      | 3  | C          |
      | 4  | D          |
      | 5  | E          |
      | 6  | F          |
      | 7  | A          |
