-- What format 4 changes in format 3.
-- Earlier formats had the settings only within the normaliser's description, between versions and checksums.
ALTER TABLE shapes ADD COLUMN settings VARCHAR;
UPDATE shapes SET settings = regexp_replace(regexp_extract(normaliser, '; (exact .*)', 1), ', words [0-9a-f]+', '', 'g');
