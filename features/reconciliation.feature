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
