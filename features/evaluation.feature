@evaluation
Feature: Evaluation and explanation
  Here an equal name weighs 10 bits and an equal town 2, a difference -3, and the prior is -6.

  Background:
    Given the resolver configuration:
      """
      entity_fields: [legal_name, country_code, post_name]
      threshold: 0.7
      top_n: 10
      match_weight_threshold: -1
      auto_train_threshold: 0
      shortlist: {postings: 128, candidates: 16}
      splink:
        probability_two_random_records_match: 0.015384615384615385
        comparisons:
          - {type: exact_match, field: legal_name, normalise: true}
          - {type: exact_match, field: post_name}
        blocking_rules: [country_code]
        cold_start:
          comparisons:
            legal_name: {m_probabilities: [1, 0.125], u_probabilities: [0.0009765625, 1]}
            post_name: {m_probabilities: [1, 0.125], u_probabilities: [0.25, 1]}
      """

  Rule: ere evaluate measures labelled rows

    Background:
      Given the labelled rows "rows.csv":
        """
        entity_id,legal_name,country_code,post_name
        1,Acme,DE,Kiel
        1,ACME,DE,Kiel
        1,acme,DE,Bonn
        2,<img src=x onerror=alert(1)>,DE,Ulm
        3,<img src=x onerror=alert(1)>,DE,Ulm
        4,Borealis,DE,Kiel
        4,Borealis,AT,Kiel
        ,Unknown,DE,Kiel
        """

    Scenario: The figures stand beside the exact-name floor, with blocking recall
      When the operator runs "ere evaluate ~/rows.csv"
      Then the output has the lines:
        | ere 0.500 0.250 0.333 0.857 0.667 0.750              |
        | Exact-name floor 0.750 0.750 0.750 0.857 0.857 0.857 |
      And the operator gets status 0, and sees:
        | 7 labelled rows of 4 entities gave 5 clusters               |
        | Rows without a label, resolved but not counted: 1           |
        | 0.667 of rows whose entity came before, 0.750 of true pairs |
      And no database has been created

    Scenario: The report shows the worst mistakes, and names stay text
      When the operator runs "ere evaluate ~/rows.csv --html ~/report.html"
      Then the page "report.html" holds, in this order:
        | wrong joins, or 142.9 in 1,000 rows |
        | A threshold of 0.6 has the best F1  |
        | threshold: 0.6                      |
        | best                                |
        | present                             |
        | line 6, entity 3                    |
      And the page "report.html" has the doubts:
        | identical rows with different labels | <img src=x onerror=alert(1)> | <img src=x onerror=alert(1)> | 1 | 0 |
        | nearly matched                       | acme                         | Acme                         | 1 | 0 |
        | never compared                       | Borealis                     | Borealis                     | 1 | 0 |

    Scenario: A model file is tried without adopting it
      Given "model.json" is the configured model with a prior of 0.1
      When the operator runs "ere evaluate ~/rows.csv --model ~/model.json"
      Then the output has the lines:
        | ere 0.750 0.750 0.750 0.857 0.857 0.857 |

    Scenario: A file without labels is refused
      When the operator runs "ere evaluate ~/rows.csv --label truth"
      Then the operator gets status 1, and sees "has no column truth"

    Scenario: The report never replaces its input
      When the operator runs "ere evaluate ~/rows.csv --html ~/rows.csv"
      Then the operator gets status 1, and sees "would overwrite"
      And the file "~/rows.csv" has "Borealis,AT"

  Rule: ere explain says why or why not

    Scenario: Typed mentions need no store
      When the operator runs "ere explain legal_name=Äcme;post_name=Kiel legal_name=ACME;post_name=Bonn --country Germany"
      Then the output has the lines:
        | No match: probability 0.6667, below the threshold of 0.7 (+1.22 bits). |
        | start any two mentions are seldom the same -6.00                       |
        | legal_name acme acme equal +10.00                                      |
        | post_name Kiel Bonn different -3.00                                    |
        | total each bit doubles the odds, or halves them +1.00                  |
        | Blocking passes them by the rule: same country_code.                   |
      And no database has been created

    Scenario: A pair that blocking would not compare says so
      When the operator runs "ere explain country_code=DEU;legal_name=Acme country_code=FRA;legal_name=Acme"
      Then the operator gets status 0, and sees:
        | Not compared      |
        | same country_code |

    Scenario: A stored link is shown as it was decided, while the worker runs
      Given these mentions are resolved:
        | mention_id | legal_name | country_code | post_name |
        | a          | Acme       | DEU          | Kiel      |
        | b          | Acme       | DEU          | Kiel      |
        | c          | ACME       | DEU          |           |
      And "model.json" is the configured model with a prior of 0.2
      And the service is running
      And the operator runs "ere adopt ~/model.json"
      When the operator runs "ere explain source_id=check;request_id=c #a --json"
      Then the JSON explains a stored link of 4 bits
      When the operator runs "ere explain #b #c"
      Then the operator gets status 0, and sees:
        | as it was decided              |
        | stands for the earlier mention |
        | they get +8.00 bits            |
        | They are in one cluster        |

    Scenario: Stored mentions without a link are scored now
      Given these mentions are resolved:
        | mention_id | legal_name | country_code |
        | a          | Acme       | DEU          |
        | b          | Borealis   | DEU          |
      When the operator runs "ere explain #a #b"
      Then the operator gets status 0, and sees:
        | No match                       |
        | No link between them is stored |
        | They are in different clusters |
      When the operator runs "ere explain ACME #a --country DE"
      Then the operator gets status 0, and sees "Match: probability 0.9412"
      When the operator runs "ere explain #a #unknown"
      Then the operator gets status 1, and sees "No stored mention has the id #unknown"

    Scenario: A taken-over link has a score and no levels
      Given a Python engine's database with its normalised column:
        | mention_id | cluster | link  | legal_name | country_code |
        | a          | a       |       | Acme       | DE           |
        | b          | a       | a 0.8 | Acme       | DE           |
      And "b" is sent again
      When the operator runs "ere explain #a #b"
      Then the operator gets status 0, and sees "The Python engine linked them at +2.00 bits"

    Scenario: The waterfall page shows names as text
      When the operator runs "ere explain <script>alert(1)</script> <img/src=x> --country DE --html ~/pair.html"
      Then the page "pair.html" holds, in this order:
        | <script>alert(1)</script> |
        | <img/src=x>               |
        | Weights                   |
        | total                     |
