@organisation-matching
Feature: Organisation matching
  The default model reads names, addresses and registration numbers as those of organisations.
  A wrong merge is worse than a missed one.

  Scenario Outline: Variants of a name at one address are one organisation
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_code | post_name | thoroughfare   |
      | first      | <first>    | DEU          | 01067     | Dresden   | Lindenstraße 5 |
      | second     | <second>   | DEU          | D-01067   | DRESDEN   | Lindenstr. 5   |
    Then "second" is in the cluster of "first"

    Examples:
      | first                  | second                                      |
      | Acme GmbH              | ACME G.m.b.H.                               |
      | Müller & Söhne GmbH    | Mueller &amp; Soehne                        |
      | Heron AG               | Heron Aktiengesellschaft, Abteilung Einkauf |
      | Kessler Anna Optik     | Optik Anna Kessler                          |
      | Kestrel Optik GmbH     | Kestrl Optik GmbH                           |
      | Kestrel Wasser Rettung | KWR                                         |
      | Universität Kestrel    | Univ. Kestrel                               |
      | Хидрострой ООД         | Hidrostroy OOD                              |

  Scenario Outline: Look-alikes at one address stay apart
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare |
      | first      | <first>    | DEU          | Aburg     | Ring 1       |
      | second     | <second>   | DEU          | Aburg     | Ring 1       |
    Then "second" has a cluster of its own

    Examples:
      | first                   | second                   |
      | Solarpark Heron II GmbH | Solarpark Heron III GmbH |
      | Klinikum Heron Nord     | Klinikum Heron Süd       |
      | Heron GmbH              | Heron Holding GmbH       |
      | Heron Cargo GmbH        | Heron Optik GmbH         |
      | Heron AG                | Heron Stiftung           |
      | Heron Fonds C GmbH      | Heron Fonds Cayman GmbH  |
      | Feuerwehr Heron         | Feuerwehr Heron Kapelle  |
      | Stadt Aburg             | Stadtwerke Aburg         |
      | GmbH                    | GmbH                     |

  Scenario Outline: A name that many bodies have needs its address to agree
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_code | post_name | thoroughfare |
      | first      | <name>     | <country>    | 21000     | Aburg     | Ring 1       |
      | again      | <name>     | <country>    | 21000     | Aburg     | Ring 1       |
      | elsewhere  | <name>     | <country>    | 51000     | Bedorf    | Markt 9      |
    Then "again" is in the cluster of "first"
    And "elsewhere" has a cluster of its own

    Examples:
      | name                | country |
      | Jens Heron e.K.     | DEU     |
      | Odvodnja d.o.o.     | HRV     |
      | Metallbau Koch GmbH | DEU     |
      | Jobcenter           | DEU     |

  Scenario Outline: Other wordings of a name need no address
    When these mentions are resolved:
      | mention_id | legal_name | country_code |
      | first      | <first>    | <country>    |
      | second     | <second>   | <country>    |
    Then "second" is in the cluster of "first"

    Examples:
      | first                         | second                                        | country |
      | Kestrel Optik GmbH            | Kestrel Optik GmbH, vertreten durch Zander AG | DEU     |
      | Kestrel Optics Ltd            | KESTREL OPTICS LTD 0051377                    | GBR     |
      | Kestrel Engineering Group Ltd | KESTREL ENG GRP                               | GBR     |
      | Universität Köln              | University of Cologne                         | DEU     |
      | 青空精機株式会社                      | 青空精機                                          | JPN     |

  Scenario: A company has branches but two municipalities of one name are two bodies
    When these mentions are resolved:
      | mention_id | legal_name         | country_code | post_code | post_name |
      | company    | Kestrel Optik GmbH | DEU          | 23730     | Neustadt  |
      | branch     | Kestrel Optik GmbH | DEU          | 80331     | München   |
      | town       | Stadt Neustadt     | DEU          | 23730     | Neustadt  |
      | namesake   | Stadt Neustadt     | DEU          | 67433     | Neustadt  |
    Then "branch" is in the cluster of "company"
    And "namesake" has a cluster of its own

  Scenario: A name with no address finds its twin
    When these mentions are resolved:
      | mention_id | legal_name         | country_code | post_name | thoroughfare |
      | placed     | Kestrel Optik GmbH | DEU          | Aburg     | Ring 1       |
      | bare       | Kestrel Optik      | DEU          |           |              |
    Then "bare" is in the cluster of "placed"

  Scenario: A mention with no address does not chain two places
    When these mentions are resolved:
      | mention_id | legal_name          | country_code | post_code | post_name |
      | vague      | Grundschule am Park | DEU          |           |           |
      | north      | Grundschule am Park | DEU          | 23730     | Aburg     |
      | south      | Grundschule am Park | DEU          | 87600     | Bedorf    |
    Then "north" is in the cluster of "vague"
    And "south" has a cluster of its own

  Scenario: A short name does not chain two longer ones
    When these mentions are resolved:
      | mention_id | legal_name          | country_code | post_name | thoroughfare |
      | short      | Heron               | DEU          | Aburg     | Ring 1       |
      | cargo      | Heron Cargo GmbH    | DEU          | Aburg     | Ring 1       |
      | dental     | Heron Dentalia GmbH | DEU          | Aburg     | Ring 1       |
    Then "cargo" is in the cluster of "short"
    And "dental" has a cluster of its own

  Scenario Outline: Bodies of different kinds in one town stay apart
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name |
      | first      | <first>    | <country>    | <town>    |
      | second     | <second>   | <country>    | <town>    |
    Then "second" has a cluster of its own

    Examples:
      | country | town     | first                         | second                 |
      | GBR     | Kestwick | Kestwick NHS Foundation Trust | Kestwick M B C         |
      | DEU     | Reihern  | Freiwillige Feuerwehr Reihern | Blaskapelle Reihern    |
      | ESP     | Garzal   | Hospital de Garzal            | Ayuntamiento de Garzal |
      | FIN     | Haikala  | Haikalan Kuljetus Oy          | Haikalan Leipomo Oy    |

  Scenario Outline: Companies whose words only look alike stay apart
    When these mentions are resolved:
      | mention_id | legal_name | country_code |
      | first      | <first>    | GBR          |
      | second     | <second>   | GBR          |
    Then "second" has a cluster of its own

    Examples:
      | first                  | second                  |
      | Kemsway Sport Ltd      | Kemsway Short Ltd       |
      | Oswick Electrical Ltd  | Oswick Electronics Ltd  |
      | Eskmoor Ltd (Guernsey) | Eskmoor Ltd (Jersey)    |

  Scenario: Identical rows of a company are one cluster
    When these mentions are resolved:
      | mention_id | legal_name      | country_code |
      | first      | Biblioteca Ltd. | GBR          |
      | second     | Biblioteca Ltd. | GBR          |
    Then "second" is in the cluster of "first"

  Scenario: A plausible but unproven pair is a near miss
    When these mentions are resolved:
      | mention_id | legal_name                       | country_code |
      | short      | Quillon Pennard                  | GBR          |
      | long       | Quillon Pennard Scaffolding Hire | GBR          |
    Then "long" has a cluster of its own
    And the candidates of "long" are "long, short"

  Scenario: Explain says that one letter differs
    When I type "ere explain legal_name=Orion_Medien_GmbH legal_name=Orion_Mediem_GmbH --country DE"
    Then it prints "medien   mediem  one letter differs"

  Scenario Outline: A further word does not make two names more alike
    When I type "ere explain legal_name=Quillon_Pennard;post_name=Bath legal_name=<name>;post_name=Leeds --country GB"
    Then it prints "No match: probability <probability>"

    Examples:
      | name                    | probability |
      | Quillon_Pennard         | 0.01        |
      | Quillon_Pennard_Roofing | 0.00        |

  Scenario: A registration number joins names that would stay apart
    When these mentions are resolved:
      | mention_id | legal_name        | country_code | post_name | identifier    |
      | before     | Heron Cargo NV    | BEL          | Gent      | 0417.492.106  |
      | after      | Heron Shipping NV | BEL          | Namur     | BE 0417492106 |
    Then "after" is in the cluster of "before"

  Scenario: Two numbers of one scheme keep equal names apart
    When these mentions are resolved:
      | mention_id | legal_name       | country_code | post_name | identifier  |
      | unnumbered | Heron Optik GmbH | DEU          | Aburg     |             |
      | first      | Heron Optik GmbH | DEU          | Aburg     | DE811907981 |
      | second     | Heron Optik GmbH | DEU          | Aburg     | DE264518330 |
    Then "first" is in the cluster of "unnumbered"
    And "second" has a cluster of its own

  Scenario Outline: A placeholder or a number shared by unrelated names merges nothing
    When these mentions are resolved:
      | mention_id | legal_name | country_code | post_name | thoroughfare | identifier |
      | first      | <first>    | DEU          | Aburg     | Ring 1       | <number>   |
      | second     | <second>   | DEU          | Aburg     | Ring 1       | <number>   |
    Then "second" has a cluster of its own

    Examples:
      | first            | second           | number      |
      | Heron Cargo GmbH | Heron Optik GmbH | N/A         |
      | Heron Cargo GmbH | Heron Optik GmbH | 000000000   |
      | Heron Cargo GmbH | Zander Bakery AG | DE811907981 |
      | Gemeinde Heron   | Gemeinde Zander  | DE811907981 |

  Scenario: A stock title does not make two procedures the same
    When these mentions are resolved:
      | mention_id | entity_type | title                                                | description                                          | identifier |
      | first      | PROCEDURE   | Supply of office furniture and related services 2024 | Supply of office furniture and related services 2024 | 1/2024     |
      | second     | PROCEDURE   | Supply of office furniture and related services 2024 | Supply of office furniture and related services 2024 | 1/2024     |
    Then "second" has a cluster of its own

  Scenario: A procedure is known by its identifier
    When these mentions are resolved:
      | mention_id | entity_type | title             | identifier                           |
      | notice     | PROCEDURE   | Cleaning services | 6f1c2a9e-3b7d-4e55-9a10-c2d84b7e0f31 |
      | award      | PROCEDURE   | Award: cleaning   | 6F1C2A9E-3B7D-4E55-9A10-C2D84B7E0F31 |
      | another    | PROCEDURE   | Cleaning services | 0b9d47c1-58aa-4f02-8e6b-71d3a5c9e284 |
    Then "award" is in the cluster of "notice"
    And "another" has a cluster of its own
