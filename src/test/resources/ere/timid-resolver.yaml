# Poor starting values: agreement counts for so little that even twins are a doubtful match.
entity_fields: [legal_name, country_code, post_code, post_name, thoroughfare]
threshold: 0.7
top_n: 10
match_weight_threshold: -10
auto_train_threshold: 200
shortlist: {postings: 128, candidates: 16}
splink:
  probability_two_random_records_match: 0.003
  comparisons:
    - {type: jaro_winkler, field: legal_name, thresholds: [0.95], normalise: true}
    - {type: exact_match, field: post_code}
    - {type: exact_match, field: post_name}
    - {type: exact_match, field: thoroughfare}
  blocking_rules: [country_code]
  cold_start:
    comparisons:
      legal_name: {m_probabilities: [0.6, 0.2, 0.2], u_probabilities: [0.075, 0.1, 0.825]}
      post_code: {m_probabilities: [0.8, 0.2], u_probabilities: [0.2, 0.8]}
      post_name: {m_probabilities: [0.8, 0.2], u_probabilities: [0.2, 0.8]}
      thoroughfare: {m_probabilities: [0.8, 0.2], u_probabilities: [0.2, 0.8]}
