# The organisations of the default configuration, before it had other names and contact details.
entity_fields:
  [legal_name, country_code, nuts_code, post_code, post_name, thoroughfare, full_address, identifier]
threshold: 0.7
merge_threshold: 0.97
top_n: 100
match_weight_threshold: -5
auto_train_threshold: 200
shortlist: {postings: 128, candidates: 16, min_overlap: 0.7}
splink:
  probability_two_random_records_match: 0.000122
  comparisons:
    - type: organisation_name
      field: legal_name
      country: country_code
      town: post_name
      numbers_from: [post_code, thoroughfare]
    - type: address
      nuts: nuts_code
      post_code: post_code
      town: post_name
      street: thoroughfare
      full_address: full_address
    - {type: registration_number, field: identifier, country: country_code}
    - {type: chain_guard}
  blocking_rules:
    - same: country_code
      shares: {field: legal_name, max_count: 250}
    - same: country_code
      similar: {field: legal_name, min_jaro_winkler: 0.8}
    - same: country_code
      shares: {field: identifier}
