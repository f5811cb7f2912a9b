entity_fields: [legal_name, country_code, nuts_code, post_code, post_name, thoroughfare]
threshold: 0.7
top_n: 100
match_weight_threshold: -10
auto_train_threshold: 200
shortlist: {postings: 128, candidates: 16}
splink:
  probability_two_random_records_match: 0.003
  comparisons:
    - {type: jaro_winkler, field: legal_name, thresholds: [0.95, 0.9], normalise: true}
    - {type: exact_match, field: post_code, normalise: true}
  blocking_rules:
    - same: country_code
      similar: {field: legal_name, min_jaro_winkler: 0.8}
