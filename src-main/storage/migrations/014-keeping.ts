export default `
-- An entry of Recently deleted. What it took away is in the rows of the undo log that name it.
CREATE TABLE deletions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;

ALTER TABLE undo_log ADD COLUMN deletion_id INTEGER;
CREATE INDEX undo_log_by_deletion ON undo_log (deletion_id) WHERE deletion_id IS NOT NULL;
CREATE INDEX undo_log_deleted_rows ON undo_log (table_name, row_id) WHERE deletion_id IS NOT NULL;
CREATE TRIGGER deletions_follow_log AFTER DELETE ON undo_log WHEN old.deletion_id IS NOT NULL BEGIN
  DELETE FROM deletions WHERE id = old.deletion_id;
END;

ALTER TABLE undo_log ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
UPDATE undo_log SET at = coalesce((SELECT max(at) FROM activity WHERE run_id = tag), unixepoch() * 1000);

INSERT INTO turns_search (turns_search, rank) VALUES ('secure-delete', 1);

-- Tells this household's copies from any others in a backup folder.
CREATE TABLE backups_mark (mark TEXT NOT NULL) STRICT;
INSERT INTO backups_mark VALUES (lower(hex(randomblob(4))));
`;
