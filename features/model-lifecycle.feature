@model-lifecycle
Feature: Model lifecycle
  A model is trained once, frozen in the database and copied beside it. Only an operator changes it later.
  The timid configuration has poor starting values, and trains at 200 mentions.

  Background:
    Given the timid configuration

  Rule: Training happens once, at a fixed mention

    Scenario: A stored mention is matched by the next request, and after a restart
      Given the shipped configuration "resolver.yaml"
      When these mentions are resolved:
        | mention_id | legal_name | country_code | post_code | post_name | thoroughfare |
        | a          | Nordlicht  | DEU          | 24103     | Kiel      | Kai 1        |
        | b          | Nordlicht  | DEU          | 24103     | Kiel      | Kai 1        |
      And the worker restarts
      And these mentions are resolved:
        | mention_id | legal_name | country_code | post_code | post_name | thoroughfare |
        | c          | NORDLICHT  | DEU          | 24103     | Kiel      | Kai 1        |
      Then "b, c" is in the cluster of "a"

    Scenario: A bite that jumps over the threshold trains at exactly that mention, once
      Given 150 invented mentions are resolved
      And the stored links are noted
      And 150 invented mentions are waiting
      When the service answers everything and stops
      Then the log says "Trained and froze the model of ORGANISATION on 200 mentions"
      When 300 invented mentions are resolved
      Then the models are "CONFIGURED at 0, TRAINED at 200"
      And each mention was scored by the model of its time
      And the noted links are unchanged
      And the history has "enough mentions to train: freeze the trained weights for ORGANISATION; auto_train_threshold=200" by "worker"
      And the model file holds the model in force

    Scenario: With enough mentions and no model, training comes before consuming
      Given the timid configuration with "auto_train_threshold: 200" changed to "auto_train_threshold: 0"
      And 250 invented mentions are resolved
      And the timid configuration
      When the service answers everything and stops
      Then the log says "Trained and froze" before it is ready
      And the models are "CONFIGURED at 0, TRAINED at 250"

    Scenario: Training that fails its checks keeps the starting values, and is not repeated
      Given the timid configuration with "[0.075, 0.1, 0.825]" changed to "[0.6, 0.2, 0.1]"
      And 200 invented mentions are waiting
      When the service answers everything and stops
      Then the log has a WARNING line with "Training keeps the starting values of ORGANISATION"
      When 200 invented mentions are resolved
      Then the models are "CONFIGURED at 0, KEPT at 200"
      And there is nothing at "~/data/app.duckdb.splink_model.json"

    Scenario: A rolled-back training leaves no trace
      When a transaction that trains is rolled back
      Then the models are "CONFIGURED at 0"
      And there is nothing at "~/data/app.duckdb.splink_model.json"

  Rule: The database is the truth, and the file its copy

    Scenario: A missing copy is restored
      Given 200 invented mentions are resolved
      When the service answers everything and stops
      Then the model file holds the model in force

    Scenario: A file never replaces a frozen model
      Given 200 invented mentions are resolved
      And a model file that is sound
      When the service answers everything and stops
      Then the log has a WARNING line with "is not a copy of the model in force"
      And the models are "CONFIGURED at 0, TRAINED at 200"
      And the model file is untouched

    Scenario Outline: A saved model is loaded at start-up
      Given a model file that is <kind>
      And 200 invented mentions are waiting
      When the service answers everything and stops
      Then the log says "Adopted the model of ORGANISATION" before it is ready
      And the models are "CONFIGURED at 0, ADOPTED at 0"
      And the model file holds the model in force
      And the model file is untouched

      Examples:
        | kind     |
        | sound    |
        | Splink's |

    Scenario Outline: An unusable model file logs an error and is never overwritten
      Given a model file that is <kind>
      And 200 invented mentions are waiting
      When the service answers everything and stops
      Then the log has an ERROR line with "<why>"
      And the models are "CONFIGURED at 0, TRAINED at 200"
      And the model file is untouched

      Examples:
        | kind      | why                                     |
        | truncated | not valid JSON                          |
        | newer     | a newer one may have written it         |
        | unfit     | does not fit the configured comparisons |
        | insane    | weighs less than                        |

    Scenario: In memory, the model is saved only where it is asked for
      Given the setting ERE_DUCKDB_STORAGE is "memory"
      And 200 invented mentions are waiting
      When the service answers everything and stops
      Then no database has been created
      Given the setting ERE_SPLINK_MODEL_PATH is "~/models/saved.json"
      And the same mentions are waiting again
      When the service answers everything and stops
      Then the file "~/models/saved.json" has "m_probability"

    Scenario: A copy that cannot be written stops nothing
      Given the setting ERE_SPLINK_MODEL_PATH is "~/resolver.yaml/model.json"
      And 210 invented mentions are waiting
      When the service answers everything and stops
      Then the log has a WARNING line with "safe in the database"
      And the store holds 210 mentions

    Scenario: Comparisons that do not fit the frozen model are refused with both shapes
      Given 200 invented mentions are resolved
      And the timid configuration with "[0.95]" changed to "[0.9]"
      Then the start is refused, saying "Jaro-Winkler >= 0.95"
      And the start is refused, saying "Jaro-Winkler >= 0.9,"

  Rule: Training by hand changes nothing until its model is adopted

    Scenario: A model is trained from labelled rows
      Given 600 invented labelled rows in "rows.csv"
      When the operator runs "ere train ~/rows.csv --out ~/model.json"
      Then the operator gets status 0, and sees:
        | Trained on 600 mentions |
        | left at its default     |
        | ere adopt ~/model.json  |
      And the file "~/model.json" has "m_probability"
      And no database has been created

    Scenario: Defaults that the store bears out are written as they are
      Given the shipped configuration "resolver.yaml"
      And 300 invented mentions are resolved
      When the operator runs "ere train --out ~/model.json"
      Then the operator gets status 0, and sees "nothing better than the defaults"
      And the file "~/model.json" has "m_probability"

    Scenario: Too few labelled rows give no model
      Given 12 invented labelled rows in "rows.csv"
      When the operator runs "ere train ~/rows.csv --out ~/model.json"
      Then the operator gets status 1, and sees "20 are needed"
      And there is nothing at "~/model.json"

    Scenario: A model is trained from the store and adopted while the worker runs
      Given the timid configuration with "auto_train_threshold: 200" changed to "auto_train_threshold: 0"
      And the setting ERE_OPERATOR is "olga"
      And 300 invented mentions are resolved
      And the stored links are noted
      And the service is running
      When the operator runs "ere train --out ~/model.json"
      Then the operator gets status 0, and sees "Trained on 300 mentions"
      When 10 invented mentions are waiting
      And the service answers everything
      And the operator runs "ere adopt ~/model.json"
      Then the operator gets status 0, and sees "new mentions get these weights"
      When the operator runs "ere adopt ~/model.json"
      Then the operator gets status 0, and sees "already in force"
      When the operator runs "ere history"
      Then the operator gets status 0, and sees "olga  asked by an operator: adopt new weights for ORGANISATION; model=~/model.json"
      When 10 invented mentions are waiting
      And the service answers everything and stops
      Then the models are "CONFIGURED at 0, ADOPTED at 310"
      And each mention was scored by the model of its time
      And the noted links are unchanged
      And the model file holds the model in force

    Scenario: A command run with other settings leaves the model alone
      Given the timid configuration with "auto_train_threshold: 200" changed to "auto_train_threshold: 0"
      And 250 invented mentions are resolved
      And the timid configuration with "0.003" changed to "0.004"
      When the operator runs "ere explain #m1 #m2"
      Then the operator gets status 0, and sees "(model 0)"
      When the operator runs "ere history"
      Then the operator does not see "weights changed"
      And the operator does not see "enough mentions"

    Scenario: An insane model is not adopted
      Given 10 invented mentions are resolved
      And a model file that is insane
      When the operator runs "ere adopt ~/data/app.duckdb.splink_model.json"
      Then the operator gets status 1, and sees "was not adopted"
      And the models are "CONFIGURED at 0"

    Scenario: An operator goes back to the configured weights for good
      Given 210 invented mentions are waiting
      And the service answers everything and stops
      When the operator runs "ere adopt --configured"
      And 10 invented mentions are waiting
      And the service answers everything and stops
      Then the models are "CONFIGURED at 0, TRAINED at 200, KEPT at 210"
      And there is nothing at "~/data/app.duckdb.splink_model.json"
