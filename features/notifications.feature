@notifications
Feature: Notifications that the client can keep up with
  The client reads one response at a time, and drops those that have grown old.

  Background:
    Given a Redis of its own, started with "--appendonly no"
    And an equal legal_name is a match, and nothing else is
    And 2 mentions "elm%" named "Elm" at "Markt %, Delft" are waiting
    And 3 mentions "fir%" named "Fir" at "Plein %, Delft" are waiting

  Rule: A large correction waits in the outbox

    Background:
      Given an HTTP port is set
      And 1001 mentions "alder%" named "Alder" at "Kade 1, Delft" are waiting
      And 1000 mentions "birch%" named "Birch" at "Dijk 7, Delft" are waiting
      And the service answers everything

    Scenario: Answers go ahead of a large correction, even if the client reads nothing
      Given the operator runs "ere merge alder1 birch1"
      And "elm1" is waiting again
      When the service answers everything, and the client reads nothing
      Then at most 201 responses wait, and the newest are for "elm1"
      And the status comes to show "outbox 800"
      And the metrics come to have:
        | ere_outbox_mentions 800.0 |
      And the client, once it reads, has 2001 mentions in the cluster of "alder1", after at most 1000 notifications

    Scenario: A hint that renames a large cluster is answered first
      Given a proposal of "" and an exclusion of "birch1" for "birch1" are waiting
      And "elm1" is waiting again
      When the service answers everything, and the client reads nothing
      And "elm2" is waiting again
      And the service answers everything, and the client reads nothing
      Then at most 203 responses wait, and the newest are for "elm2"
      And the client, once it reads, has 999 mentions in the cluster of "birch2", after at most 999 notifications

    Scenario: A small correction's notifications follow their answer, however long the list
      Given the operator runs "ere merge alder1 birch1"
      And a proposal of "" and an exclusion of "fir1" for "fir1" are waiting
      When the service answers everything, and the client reads nothing
      Then at most 203 responses wait, and the newest are for "fir1, fir2, fir3"
      And the client, once it reads, has 2001 mentions in the cluster of "alder1", after at most 1002 notifications

    Scenario: A small merge is sent onto a long list
      Given 500 mentions "oak%" named "Oak" at "Laan 1, Delft" are waiting
      And the service answers everything, and the client reads nothing
      When the operator runs "ere merge elm1 fir1"
      Then the status comes to show "outbox 0"
      And at most 502 responses wait, and the newest are for "elm2, elm1"

    Scenario: A mention that moves three times is told once, and a restart loses nothing
      Given the service stops
      And the operator runs "ere merge alder1 birch1"
      And the operator runs "ere undo"
      And the operator runs "ere merge alder1 birch1"
      When the service answers everything, and the client reads nothing
      And the status comes to show "outbox 800"
      And the service stops
      And the service answers everything, and the client reads nothing
      Then the client, once it reads, has 2001 mentions in the cluster of "alder1", after at most 1000 notifications

  Rule: What Redis may have lost is sent again

    Scenario: A correction that was made while Redis was away
      Given the service answers everything and stops
      And the operator runs "ere merge elm1 fir1"
      When Redis crashes, and comes back with its snapshot
      And the service is running
      Then the client comes to hold "elm1, elm2" in the cluster of "fir1"

    Scenario: Responses that the client had not read
      Given the service answers everything and stops
      And 1 mentions "fir4" named "Fir" at "Plein 4, Delft" are waiting
      And the operator runs "ere merge elm1 fir1"
      And the service answers everything, and the client reads nothing
      And the service stops
      When Redis crashes, and comes back with its snapshot
      And the service answers everything, and the client reads nothing
      Then the client, once it reads, has 6 mentions in the cluster of "fir1", after at most 8 notifications
