-- No table has a key or an index: DuckDB keeps those in memory, where they grow with the corpus.
CREATE TABLE ere_store (format INTEGER, store_id VARCHAR);
CREATE TABLE history (recorded_at TIMESTAMP, author VARCHAR, message VARCHAR);
CREATE TABLE shapes (shape INTEGER, entity_type VARCHAR, fields VARCHAR, extractor VARCHAR, normaliser VARCHAR);
CREATE TABLE models (model INTEGER, entity_type VARCHAR, origin VARCHAR, first_mention INTEGER, prior DOUBLE);
CREATE TABLE model_levels (model INTEGER, factor INTEGER, comparison VARCHAR, level INTEGER, label VARCHAR, m DOUBLE, u DOUBLE);
-- Trying to compress the two binary columns costs much of a commit and gains little.
CREATE TABLE mention_log (
  mention INTEGER, id BLOB USING COMPRESSION uncompressed, source_id VARCHAR, request_id VARCHAR, type_as_sent VARCHAR,
  shape INTEGER, fields VARCHAR, digest BIGINT, profile BLOB USING COMPRESSION uncompressed,
  model INTEGER, founder INTEGER, score DOUBLE, alternatives VARCHAR, shortlist_cut BOOLEAN);
CREATE TABLE link_log (mention INTEGER, other INTEGER, weight DOUBLE, levels BLOB);
CREATE TABLE decision_log (
  decision INTEGER, after_mentions INTEGER, mention INTEGER, reason VARCHAR,
  founder INTEGER, confidence DOUBLE, similarity DOUBLE, alternatives VARCHAR, excluded VARCHAR);
CREATE TABLE learned_triads (mention INTEGER, source_id VARCHAR, request_id VARCHAR, type_as_sent VARCHAR);
CREATE TABLE kept_answers (queue VARCHAR, position BIGINT, rank INTEGER, cluster_id BLOB, confidence DOUBLE, similarity DOUBLE);
CREATE TABLE notes (key VARCHAR, value VARCHAR);
