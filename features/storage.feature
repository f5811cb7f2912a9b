@storage
Feature: Storage
  Neither settings nor a wrong file can damage state.

  Background:
    Given a configuration that stores "legal_name, country_code" and compares names raw
    And these mentions are resolved:
      | mention_id | legal_name    | country_code | post_name |
      | a          | Nordlicht Bau | DEU          | Kiel      |

  Scenario: Creating the schema is recorded
    Then the history has "new database: create the schema; FORMAT=4" by "worker"

  Scenario: A field is simply added
    Given a configuration that stores "legal_name, country_code, post_name" and compares names raw
    When "a" is sent again
    Then the answer to "a" is the same as before

  Scenario: A changed normaliser is applied to the stored mentions too
    Given a configuration that stores "legal_name, country_code" and compares names normalised
    When these mentions are resolved:
      | mention_id | legal_name     | country_code |
      | b          | NORDLICHT-BAU. | DEU          |
    Then "b" is in the cluster of "a"
    And the history has "settings changed: normalise ORGANISATION again; entity_fields=legal_name,country_code" by "worker"

  Scenario: Dropping a stored field is refused with both shapes, unless it is intended
    Given a configuration that stores "legal_name, country_code, post_name" and compares names raw
    And "a" is sent again
    And a configuration that stores "legal_name, country_code" and compares names raw
    Then the start is refused, saying "stored: fields [legal_name, country_code, post_name] ... configured: fields [legal_name, country_code]"
    When the setting ERE_ADOPT_SETTINGS is "true"
    And "a" is sent again
    Then the answer to "a" is the same as before

  Scenario Outline: A foreign, newer or damaged database is refused and left untouched
    Given the database is changed by "<change>"
    Then the start is refused, saying "<reason>"
    And the file is untouched

    Examples:
      | change                             | reason               |
      | DROP TABLE ere_store               | foreign              |
      | UPDATE ere_store SET format = 99   | newer ... format 99  |
      | DROP TABLE link_log                | damaged              |
      | UPDATE mention_log SET mention = 5 | damaged              |
      | UPDATE model_levels SET m = 'NaN'  | damaged model        |

  Scenario Outline: A broken file is refused and left untouched
    Given the database file is <broken>
    Then the start is refused, saying "left untouched"
    And the file is untouched

    Examples:
      | broken    |
      | truncated |
      | scrambled |
      | text      |
