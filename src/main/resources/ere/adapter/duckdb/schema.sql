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

CREATE VIEW placements AS
SELECT m.mention, coalesce(d.founder, m.founder) AS founder,
  coalesce(d.confidence, m.score) AS confidence, coalesce(d.similarity, m.score) AS similarity
FROM mention_log m
LEFT JOIN decision_log d ON d.mention = m.mention AND d.decision IN (SELECT max(decision) FROM decision_log GROUP BY mention)
WHERE m.id IS NOT NULL;

CREATE VIEW mentions AS
SELECT m.mention, lower(hex(m.id)) AS mention_id, s.entity_type,
  coalesce(m.source_id, t.source_id) AS source_id, coalesce(m.request_id, t.request_id) AS request_id,
  lower(hex(f.id)) AS cluster_id, p.confidence, p.similarity, p.confidence = 1 AS curated, m.fields
FROM mention_log m
JOIN placements p ON p.mention = m.mention
JOIN mention_log f ON f.mention = p.founder
JOIN shapes s ON s.shape = m.shape
LEFT JOIN learned_triads t ON t.mention = m.mention;

CREATE VIEW clusters AS
SELECT lower(hex(f.id)) AS cluster_id, s.entity_type, c.size, c.founder
FROM (SELECT founder, count(*) AS size FROM placements GROUP BY founder) c
JOIN mention_log f ON f.mention = c.founder
JOIN shapes s ON s.shape = f.shape;

CREATE VIEW links AS
SELECT lower(hex(m.id)) AS mention_id, lower(hex(o.id)) AS earlier_mention_id, l.weight, 1 / (1 + pow(2, -l.weight)) AS probability
FROM link_log l
JOIN mention_log m ON m.mention = l.mention
JOIN mention_log o ON o.mention = l.other;
