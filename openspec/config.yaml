schema: spec-driven

context: |
  ere is an entity-resolution worker in Java 17, with Redis as its queue and DuckDB as its store.
  specs/ says what the product does now. changes/ holds proposals for work in flight.
  A wrong merge is worse than a missed one, no request is lost, and no log holds mention content.

rules:
  specs:
    - Each requirement has one example scenario, named as a Cucumber scenario in features/<capability>.feature.
  tasks:
    - A change is archived when its scenarios pass and docs/ describes it.
