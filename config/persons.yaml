# Persons. Send them as a JSON object of these fields, of which any may be missing.
entity_type: PERSON
entity_fields:
  [first_name, surname, dob, birth_place, email, phone, post_code, post_name, gender, occupation,
   name_affix]
threshold: 0.7
merge_threshold: 0.97
top_n: 100
match_weight_threshold: -5
auto_train_threshold: 0
shortlist: {postings: 256, candidates: 32}
splink:
  probability_two_random_records_match: 0.0002
  em_blocking_field: surname
  normalised_fields: [first_name, surname]
  comparisons:
    - {type: person_name, first_name: first_name, surname: surname, affixes: name_affix, sex: gender}
    - {type: date, field: dob}
    - {type: contact, email: email, phone: phone, post_code: post_code, town: post_name}
    - {type: exact_match, field: birth_place, normalise: true}
    - {type: exact_match, field: occupation, normalise: true}
    - {type: chain_guard}
  blocking_rules:
    - shares: {field: surname}
    - shares: {field: dob}
    - shares: {field: contact}
    - [first_name, birth_place]
    - same: first_name
      similar: {field: surname, min_jaro_winkler: 0.85}
  cold_start:
    comparisons:
      birth_place:
        m_probabilities: [0.84, 0.16]
        u_probabilities: [0.005, 0.995]
      occupation:
        m_probabilities: [0.9, 0.1]
        u_probabilities: [0.04, 0.96]
