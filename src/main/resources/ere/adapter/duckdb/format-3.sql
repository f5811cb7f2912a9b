-- What format 3 changes in format 2.
CREATE TABLE statement_log (
  after_mentions INTEGER, after_decisions INTEGER, kind VARCHAR, mention INTEGER, other INTEGER, correction INTEGER);
CREATE TABLE delivery_log (sent INTEGER, read_mentions INTEGER, read_decisions INTEGER, read_statements INTEGER);
-- An answer kept in format 2 does not say which decisions are its own, so those go through the outbox.
ALTER TABLE kept_answers ADD COLUMN decisions_before INTEGER DEFAULT 2147483647;

-- Format 2 had people's words only in the decisions that they led to.
INSERT INTO statement_log
WITH decided AS (
  SELECT decision, after_mentions, mention, reason, d.founder, excluded, other, correction,
    coalesce(lag(d.founder) OVER (PARTITION BY mention ORDER BY decision), m.founder) AS former
  FROM decision_log d JOIN mention_log m USING (mention)),
-- A merge or a split is a run of decisions, one for each mention that it moved.
runs AS (
  SELECT *, min(decision) FILTER (ends) OVER (ORDER BY decision DESC) AS last
  FROM (
    SELECT *, (reason, correction, founder, former) IS DISTINCT FROM lead((reason, correction, founder, former)) OVER (ORDER BY decision)
      OR (reason = 'MERGED' AND founder = former) AS ends
    FROM decided WHERE reason IN ('MERGED', 'SPLIT'))),
sheets AS (
  SELECT regexp_extract(message, 'CORRECTION=(\d+)', 1)::INTEGER FROM history
  WHERE starts_with(message, 'asked by an operator: apply a review sheet;'))
SELECT after_mentions, after_decisions, kind, mention, other, correction
FROM (
  SELECT after_mentions, decision - 1 AS after_decisions, decision, 'LEFT' AS kind, mention, -1 AS other, 0 AS correction
  FROM decided WHERE reason = 'PROPOSED' AND founder <> former
  UNION ALL SELECT after_mentions, decision, decision, 'EXCLUDED', mention, unnest(excluded::INTEGER[]), 0
  FROM decided WHERE reason IN ('PROPOSED', 'EXCLUDED', 'DETACHED')
  UNION ALL SELECT after_mentions, decision, decision, 'ACCEPTED', mention, -1, 0
  FROM decided WHERE reason = 'PROPOSED'
  UNION ALL SELECT after_mentions, decision, decision, if(correction IN (FROM sheets), 'SAME', 'MERGED'), mention, other, correction
  FROM runs WHERE reason = 'MERGED' AND ends
  UNION ALL SELECT after_mentions, last, decision, 'SPLIT', mention, unnest(excluded::INTEGER[]), correction
  FROM runs WHERE reason = 'SPLIT'
  UNION ALL SELECT after_mentions, decision, decision, 'DIFFERENT', mention, other, correction
  FROM decided WHERE reason = 'PARTED'
  UNION ALL SELECT min(after_mentions), min(decision) - 1, min(decision), 'UNDONE', -1, -1, correction
  FROM decided WHERE reason = 'UNDONE' GROUP BY correction)
ORDER BY after_decisions, decision, kind, other;

ALTER TABLE decision_log DROP COLUMN excluded;
