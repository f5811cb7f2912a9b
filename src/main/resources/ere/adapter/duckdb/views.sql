-- For people who query the file. The product reads the tables, where it can bound its memory.
CREATE OR REPLACE VIEW placements AS
SELECT m.mention, coalesce(d.founder, m.founder) AS founder,
  coalesce(d.confidence, m.score) AS confidence, coalesce(d.similarity, m.score) AS similarity
FROM mention_log m
LEFT JOIN decision_log d ON d.mention = m.mention AND d.decision IN (SELECT max(decision) FROM decision_log GROUP BY mention)
WHERE m.id IS NOT NULL AND coalesce(d.founder, 0) >= 0;

CREATE OR REPLACE VIEW mentions AS
SELECT m.mention, lower(hex(m.id)) AS mention_id, s.entity_type,
  coalesce(m.source_id, t.source_id) || coalesce(rest.source_id, '') AS source_id,
  coalesce(m.request_id, t.request_id) || coalesce(rest.request_id, '') AS request_id,
  lower(hex(f.id)) AS cluster_id, p.confidence, p.similarity, p.confidence = 1 AS curated,
  m.fields || coalesce(rest.fields, '') AS fields
FROM mention_log m
JOIN placements p ON p.mention = m.mention
JOIN mention_log f ON f.mention = p.founder
JOIN shapes s ON s.shape = m.shape
LEFT JOIN learned_triads t ON t.mention = m.mention
LEFT JOIN (
  SELECT mention,
    string_agg(text, '' ORDER BY piece) FILTER (name = 'source_id') AS source_id,
    string_agg(text, '' ORDER BY piece) FILTER (name = 'request_id') AS request_id,
    string_agg(text, '' ORDER BY piece) FILTER (name = 'fields') AS fields
  FROM long_texts GROUP BY mention) rest ON rest.mention = m.mention;

CREATE OR REPLACE VIEW clusters AS
SELECT lower(hex(f.id)) AS cluster_id, s.entity_type, c.size, c.founder
FROM (SELECT founder, count(*) AS size FROM placements GROUP BY founder) c
JOIN mention_log f ON f.mention = c.founder
JOIN shapes s ON s.shape = f.shape;

CREATE OR REPLACE VIEW links AS
SELECT lower(hex(m.id)) AS mention_id, lower(hex(o.id)) AS earlier_mention_id, l.weight, 1 / (1 + pow(2, -l.weight)) AS probability
FROM link_log l
JOIN mention_log m ON m.mention = l.mention
JOIN mention_log o ON o.mention = l.other;
