@reconciliation
Feature: Reconciliation
  How "ere serve" answers the W3C Reconciliation API, and whom it answers.

  Background:
    Given a table "companies.csv":
      """
      id,name,town,country,status
      H 1,Heron Optics GmbH,Jena,DE,active
      H 1,Reiher Feinoptik GmbH,N/A,DE,former name
      T1,Tarn Bakery Limited,Keswick,GB,active
      T2,Tarn Bakery Limited,Skipton,GB,<script>alert(1)</script>
      """

  Scenario: A batch of queries is answered, with its properties
    Given "ere serve ~/companies.csv" is serving
    When these queries are posted:
      """
      {"sure": {"query": "HERON OPTICS", "type": "ORGANISATION"},
       "torn": {"query": "Tarn Bakery"},
       "placed": {"query": "Tarn Bakery", "limit": 1, "properties": [{"pid": "post_name", "v": ["Skipton"]}]},
       "worded": {"query": "Tarn Bakery", "properties": [{"pid": "City", "v": "Keswick"}]},
       "abroad": {"query": "Heron Optics", "properties": [{"pid": "country_code", "v": {"id": "Q40", "name": "Austria"}}]},
       "other": {"query": "Heron Optics", "type": "PERSON"}}
      """
    Then the reply has the status 200, and:
      | /sure/result/0/id      | H 1   |
      | /sure/result/0/match   | true  |
      | /torn/result/0/match   | false |
      | /torn/result/1/id      | T2    |
      | /placed/result/0/id    | T2    |
      | /placed/result/0/match | true  |
      | /placed/result/1       |       |
      | /worded/result/0/match | true  |
      | /abroad/result/0       |       |
      | /other/result/0        |       |

  Scenario: A repeated value counts once, and a country that cannot be read is left out with a warning
    Given "ere serve ~/companies.csv" is serving
    When these queries are posted:
      """
      {"twice": {"query": "Heron Optics", "properties": [{"pid": "country_code", "v": "DEU\nDEU"}]},
       "either": {"query": "Heron Optics", "properties": [{"pid": "country_code", "v": "Austria\n     DE\n    NaN"}]},
       "abroad": {"query": "Heron Optics", "properties": [{"pid": "country_code", "v": "ITA\nITA"}]},
       "town": {"query": "Tarn Bakery", "properties": [{"pid": "post_name", "v": "Skipton\nSkipton"}]},
       "unread": {"query": "Heron Optics", "properties": [{"pid": "country_code", "v": "Germny"}]},
       "partly": {"query": "Heron Optics", "properties": [{"pid": "country_code", "v": ["IT", "Germny"]}]}}
      """
    Then the reply has the status 200, and:
      | /twice/result/0/match  | true |
      | /twice/warnings        |      |
      | /either/result/0/match | true |
      | /abroad/result/0       |      |
      | /abroad/warnings       |      |
      | /town/result/0/id      | T2   |
      | /town/result/0/match   | true |
      | /unread/result/0/id    | H 1  |
      | /partly/result/0       |      |
    And the reply has the status 200, and:
      | /unread/warnings/0 | A country is not a known code or name, and was left out. Try one such as DE, DEU or Germany. |
      | /partly/warnings/0 | A country is not a known code or name, and was left out. Try one such as DE, DEU or Germany. |

  Scenario: A register's columns are proposed and pulled
    Given a table "marked.csv":
      """
      id,name,town,<b>code</b>
      H 1,Heron Optics GmbH,Jena,007
      H 1,Reiher Feinoptik GmbH,Gera,008
      T1,Tarn Bakery Limited,,009
      """
    And "ere serve ~/marked.csv" is serving
    When "/properties?type=ORGANISATION" is fetched
    Then the reply has the status 200, and:
      | /properties/2/id   | town        |
      | /properties/3/id   | <b>code</b> |
      | /properties/3/name | ‹b›code‹/b› |
      | /properties/4      |             |
    When "/properties?limit=1" is fetched
    Then the reply has the status 200, and:
      | /properties/0/id | id |
      | /properties/1    |    |
    When these columns are asked for:
      """
      {"ids": ["H 1", "T1", "T9"], "properties": [{"id": "town"}, {"id": "<b>code</b>"}]}
      """
    Then the reply has the status 200, and holds '"H 1":{"town":[{"str":"Jena"}],"<b>code</b>":[{"str":"007"}]}'
    And the reply has the status 200, and holds '"T1":{"town":[],"<b>code</b>":[{"str":"009"}]}'
    And the reply has the status 200, and holds '"T9":{"town":[],"<b>code</b>":[]}'
    And the reply has the status 200, and holds '"meta":[{"id":"town","name":"town"},'

  Scenario: A bad request for columns gets a clear error
    Given "ere serve ~/companies.csv" is serving
    When these columns are asked for:
      """
      {"ids": ["T1"], "properties": [{"id": "stat"}]}
      """
    Then the reply has the status 400, and holds "stat is not a column of the register (did you mean"
    When these columns are asked for:
      """
      {"ids": [1], "properties": [{"id": "status"}]}
      """
    Then the reply has the status 400, and holds "each id as text"

  Scenario: A browser gets a page, and a program the manifest
    Given "ere serve ~/companies.csv" is serving
    When a browser opens "/"
    Then the reply has the status 200, and holds "among 4 records"
    And the reply has the status 200, and holds "pulls any of: id, name, town, country, status."
    When a browser opens "/?name=Tarn+Bakery&post_name=Skipton&country_code=%22%3E%3Cscript%3E"
    Then the reply has the status 200, and holds "Match: Tarn Bakery Limited"
    And the reply has the status 200, and holds " bits</td>"
    And the reply has the status 200, and holds "was left out"
    And the reply has the status 200, and holds "&quot;&gt;&lt;script&gt;"
    And the reply does not hold "<script"
    When "/" is fetched with the header "Accept: text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"
    Then the reply has the status 200, and:
      | /versions/0 | 0.2 |

  Scenario: Suggestions and a preview are served
    Given "ere serve ~/companies.csv" is serving
    When "/suggest/entity?prefix=bak%20TARN&cursor=1" is fetched
    Then the reply has the status 200, and:
      | /result/0/id | T2 |
      | /result/1    |    |
    When "/suggest/property?prefix=post%20n" is fetched
    Then the reply has the status 200, and:
      | /result/0/id | post_name |
    When "/suggest/property?prefix=town" is fetched
    Then the reply has the status 200, and:
      | /result/0/id | post_name |
    When "/suggest/entity?prefix=reiher" is fetched
    Then the reply has the status 200, and:
      | /result/0/name        | Heron Optics GmbH             |
      | /result/0/description | as Reiher Feinoptik GmbH; DEU |
    When "/preview?id=T2" is fetched
    Then the reply has the status 200, and holds "&lt;script&gt;alert(1)"
    When "/preview?id=T3" is fetched
    Then the reply has the status 404, and holds "No entity"

  Scenario Outline: Only this machine's programs and OpenRefine's page are answered
    Given "ere serve ~/companies.csv <option>" is serving
    When "/?callback=f" is fetched with the header "<header>"
    Then the reply has the status <status>, and holds "<text>"
    And the page that may read it is "<reader>"

    Examples:
      | option                             | header                        | status | text           | reader                |
      |                                    | Host: localhost:9             | 200    | {\"name\"      |                       |
      |                                    | Host: rebound.test            | 403    | --allow-host   |                       |
      |                                    | Host: 127.0.0.1.rebound.test  | 403    | --allow-host   |                       |
      | --allow-host Ere.test              | Host: ere.test:8000           | 200    | ere.test:8000  |                       |
      |                                    | Origin: http://127.0.0.1:3333 | 200    | versions       | http://127.0.0.1:3333 |
      |                                    | Origin: http://127.0.0.1:3334 | 403    | --allow-origin |                       |
      |                                    | Origin: https://site.test     | 403    | --allow-origin |                       |
      |                                    | Origin: null                  | 403    | --allow-origin |                       |
      | --allow-origin https://site.test/  | Origin: https://site.test     | 200    | versions       | https://site.test     |

  Scenario: Any address but loopback needs a token
    When the operator runs "ere serve ~/companies.csv --bind 0.0.0.0"
    Then the operator gets status 1, and sees "ERE_SERVE_TOKEN"

  Scenario Outline: A register that other users may not read gets a token
    Given "~" is given the permissions "<folder>"
    And "~/companies.csv" is given the permissions "<file>"
    And "ere serve ~/companies.csv" is serving
    When "/preview?id=T1" is fetched
    Then the reply has the status 200, and holds "Keswick"
    When "/preview?id=T1" is fetched with no token
    Then the reply has the status 401, and holds "Bearer"

    Examples:
      | folder    | file      |
      | rwxr-xr-x | rw-r----- |
      | rwxr-x--- | rw-r--r-- |

  Scenario: A register that all may read needs no token
    Given every user may enter the scenario's folder
    And "~/companies.csv" is given the permissions "rw-r--r--"
    And "ere serve ~/companies.csv" is serving
    When "/preview?id=T1" is fetched with no token
    Then the reply has the status 200, and holds "Keswick"

  Scenario: The token goes in a header or in the path
    Given the environment:
      | ERE_SERVE_TOKEN | 0123456789abcdef |
    And "ere serve ~/companies.csv" is serving
    When "/preview?id=T1" is fetched
    Then the reply has the status 401, and holds "Bearer"
    When "/0123456789abcdeX/" is fetched
    Then the reply has the status 401, and holds "Bearer"
    When "/preview?id=T1" is fetched with the header "Authorization: Bearer 0123456789abcdef"
    Then the reply has the status 200, and holds "Keswick"
    When "/0123456789abcdef/" is fetched
    Then the reply has the status 200, and holds "/0123456789abcdef/preview"
    And the service has not printed "0123456789abcdef"

  Scenario: A body or a batch past its limit is refused
    Given "ere serve ~/companies.csv" is serving
    When 500 queries are posted
    Then the reply has the status 200, and holds "q499"
    When 501 queries are posted
    Then the reply has the status 413, and holds "at most 500 queries"
    When a body of 1048577 bytes is announced
    Then the reply has the status 413, and holds "at most 1048576 bytes"
    When a body of 1048577 bytes is sent in chunks
    Then the reply has the status 413, and holds "at most 1048576 bytes"

  Scenario: Half-sent uploads and malformed batches neither stall it nor exhaust its memory
    Given "ere serve ~/companies.csv" is serving in a heap of 256 MB
    When 64 uploads stop after 10 bytes
    And 300 uploads stop after 1000000 bytes
    And 500 queries are posted
    Then the reply has the status 200, and holds "q499"
    And 64 malformed batches at once are each refused
    When 500 queries are posted
    Then the reply has the status 200, and holds "q499"

  Scenario: Replies that nobody reads do not exhaust its memory
    Given a table "wordy.csv" of 130 rows whose notes have 60000 characters
    And "ere serve ~/wordy.csv --column legal_name=name" is serving in a heap of 256 MB
    When 40 callers ask for the notes of 130 rows, and never read
    And "/preview?id=7" is fetched
    Then the reply has the status 200, and holds "Heron Optics"

  Scenario Outline: A bad query gets a clear error
    Given "ere serve ~/companies.csv" is serving
    When these queries are posted:
      """
      <queries>
      """
    Then the reply has the status 400, and holds "<message>"

    Examples:
      | queries                                                        | message        |
      | {"q": {"query": "Heron"}                                       | not valid JSON |
      | ["Heron"]                                                      | a JSON object  |
      | {"q": "Heron"}                                                 | Each query     |
      | {"q": {"query": "Heron", "limit": -1}}                         | limit          |
      | {"q": {"query": "H", "properties": [{"pid": "post", "v": 1}]}} | post_code      |

  Scenario: A store is served live under its worker, which may start later
    Given these mentions are resolved:
      | mention_id | legal_name        | country_code |
      | a          | Orion Medien GmbH | DE           |
    And "ere serve" is serving
    When the operator runs "ere search orion"
    Then the operator gets status 0, and sees "#a"
    Given a worker process is running
    When these mentions are resolved:
      | mention_id | legal_name          | country_code |
      | b          | Nordlicht Verlag AG | DE           |
    And these queries are posted:
      """
      {"q": {"query": "Nordlicht Verlag"}}
      """
    Then the reply has the status 200, and:
      | /q/result/0/id | #b |
    When "/preview?id=#b" is fetched
    Then the reply has the status 200, and holds "Nordlicht Verlag AG"
    When these columns are asked for:
      """
      {"ids": ["#a", "#b"], "properties": [{"id": "request_id"}]}
      """
    Then the reply has the status 200, and holds '{"request_id":[{"str":"a"}]}'
    And the reply has the status 200, and holds '{"request_id":[{"str":"b"}]}'
    When the operator runs "ere forget #b"
    And "/suggest/entity?prefix=nordlicht" is fetched
    Then the reply has the status 200, and:
      | /result/0 |  |
    When the worker process is gone
    And "/suggest/entity?prefix=orion" is fetched
    Then the reply has the status 503, and holds "Try again"

  Scenario: The queue is answered under a flood of matches
    Given a worker process is running
    And "ere serve" is serving
    Then 500 requests are answered while 8 clients ask without a pause
