# Several blocking rules: a pair is scored if its country, its town or its name is equal.
# With no shortlist, blocking is one SQL join in DuckDB, whose cost grows with the corpus.
entity_fields: [legal_name, country_code, post_name]
threshold: 0.7
top_n: 100
match_weight_threshold: -10
auto_train_threshold: 200
splink:
  probability_two_random_records_match: 0.003
  comparisons:
    - {type: jaro_winkler, field: legal_name, thresholds: [0.9, 0.8], normalise: true}
  blocking_rules:
    - country_code
    - post_name
    - legal_name
