-- What format 2 adds to format 1. A new database is made by both scripts in turn.
ALTER TABLE mention_log ADD COLUMN request BIGINT;
ALTER TABLE decision_log ADD COLUMN other INTEGER DEFAULT -1;
ALTER TABLE decision_log ADD COLUMN correction INTEGER DEFAULT 0;
ALTER TABLE kept_answers ADD COLUMN decisions INTEGER DEFAULT 0;
CREATE TABLE long_texts (mention INTEGER, name VARCHAR, piece INTEGER, text VARCHAR);
CREATE TABLE hinted_requests (request BIGINT);
CREATE TABLE tombstones (key BIGINT, erased_at TIMESTAMP);
