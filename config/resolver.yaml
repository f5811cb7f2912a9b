# The default: organisations at the top level, procedures below. docs/configuration.md explains each key.
entity_fields:
  [legal_name, country_code, nuts_code, post_code, post_name, thoroughfare, full_address, identifier,
   other_name, web_site, email, phone]
threshold: 0.7
# Clusters merge when one mention matches both this strongly. Remove this line for never.
merge_threshold: 0.97
top_n: 100
match_weight_threshold: -5
auto_train_threshold: 200
# Remove this line to block wholly in DuckDB, against every stored mention.
shortlist: {postings: 128, candidates: 16, min_overlap: 0.7}
splink:
  probability_two_random_records_match: 0.000122
  comparisons:
    - type: organisation_name
      field: legal_name
      other_names: other_name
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
    - {type: contact, web_site: web_site, email: email, phone: phone, country: country_code}
  blocking_rules:
    - same: country_code
      shares: {field: legal_name, max_count: 250}
    - same: country_code
      similar: {field: legal_name, min_jaro_winkler: 0.8}
    - same: country_code
      shares: {field: identifier}
    - same: country_code
      shares: {field: contact}

entity_types:
  PROCEDURE:
    entity_fields:
      [identifier, title, description, legalBasis, procedureType, purpose_nature, purpose_classification]
    threshold: 0.7
    top_n: 100
    match_weight_threshold: -5
    # Stock titles repeat, so unsupervised training would learn to trust them.
    auto_train_threshold: 0
    shortlist: {postings: 128, candidates: 16}
    splink:
      probability_two_random_records_match: 0.000122
      em_blocking_field: procedureType
      comparisons:
        - {type: reference, field: identifier}
        - {type: wording, field: title}
        - {type: wording, field: description, besides: title}
        - {type: exact_match, field: purpose_classification}
        - {type: exact_match, field: purpose_nature}
        - {type: exact_match, field: procedureType}
        - {type: exact_match, field: legalBasis}
        - {type: chain_guard}
      blocking_rules:
        - shares: {field: identifier}
        - shares: {field: title}
      cold_start:
        comparisons:
          # Procedures with one title agree on these anyway, so only a difference says much.
          purpose_classification: {m_probabilities: [0.97, 0.03], u_probabilities: [0.7, 0.3]}
          purpose_nature: {m_probabilities: [0.995, 0.005], u_probabilities: [0.95, 0.05]}
          procedureType: {m_probabilities: [0.98, 0.02], u_probabilities: [0.85, 0.15]}
          legalBasis: {m_probabilities: [0.98, 0.02], u_probabilities: [0.9, 0.1]}
