# Persons, to show that the comparisons are configuration. Send them as a JSON object of these fields.
entity_type: PERSON
entity_fields: [first_name, surname, dob, birth_place, postcode_fake, gender, occupation]
threshold: 0.7
top_n: 100
match_weight_threshold: -5
auto_train_threshold: 0
shortlist: {postings: 256, candidates: 32}
splink:
  probability_two_random_records_match: 0.0002
  em_blocking_field: surname
  normalised_fields: [first_name, surname]
  comparisons:
    - {type: jaro_winkler, field: first_name, thresholds: [0.9, 0.8], normalise: true}
    - {type: jaro_winkler, field: surname, thresholds: [0.9, 0.8], normalise: true}
    - {type: date, field: dob}
    - {type: jaro_winkler, field: postcode_fake, thresholds: [0.9], normalise: true}
    - {type: exact_match, field: birth_place, normalise: true}
    - {type: exact_match, field: occupation, normalise: true}
    - {type: exact_match, field: gender, normalise: true}
  blocking_rules:
    - surname
    - dob
    - postcode_fake
    - [first_name, birth_place]
    - same: first_name
      similar: {field: surname, min_jaro_winkler: 0.85}
  cold_start:
    comparisons:
      first_name:
        m_probabilities: [0.5, 0.1, 0.1, 0.3]
        u_probabilities: [0.013, 0.003, 0.008, 0.976]
      surname:
        m_probabilities: [0.78, 0.1, 0.04, 0.08]
        u_probabilities: [0.0007, 0.0004, 0.003, 0.996]
      postcode_fake:
        m_probabilities: [0.68, 0.15, 0.17]
        u_probabilities: [0.0002, 0.001, 0.999]
      birth_place:
        m_probabilities: [0.84, 0.16]
        u_probabilities: [0.005, 0.995]
      occupation:
        m_probabilities: [0.9, 0.1]
        u_probabilities: [0.04, 0.96]
      gender:
        m_probabilities: [0.95, 0.05]
        u_probabilities: [0.7, 0.3]
