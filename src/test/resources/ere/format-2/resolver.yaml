# Equal names are a match, and nothing else is.
entity_fields: [legal_name, country_code, post_name]
threshold: 0.7
top_n: 10
match_weight_threshold: -4
auto_train_threshold: 0
splink:
  probability_two_random_records_match: 0.01
  comparisons:
    - {type: exact_match, field: legal_name}
    - {type: exact_match, field: post_name}
  blocking_rules: [country_code]
  cold_start:
    comparisons:
      legal_name: {m_probabilities: [0.9, 0.5], u_probabilities: [1e-5, 0.5]}
      post_name: {m_probabilities: [0.5, 0.5], u_probabilities: [0.4, 0.5]}
