-- What format 2 adds to format 1. A new database is made by both scripts in turn.
ALTER TABLE mention_log ADD COLUMN request BIGINT;
CREATE TABLE long_texts (mention INTEGER, name VARCHAR, piece INTEGER, text VARCHAR);
CREATE TABLE hinted_requests (request BIGINT);
CREATE TABLE tombstones (key BIGINT, erased_at TIMESTAMP);
