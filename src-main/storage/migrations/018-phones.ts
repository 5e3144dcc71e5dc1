export default `
CREATE TABLE phones_devices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  list_only INTEGER NOT NULL,
  paired_at INTEGER NOT NULL,
  seen_at INTEGER NOT NULL
) STRICT;

CREATE TABLE phones_codes (
  member_id INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
  hash TEXT NOT NULL,
  list_only INTEGER NOT NULL,
  made_at INTEGER NOT NULL,
  wrong_tries INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What came of each operation that a phone has sent. It outlives the device, which may pair again and send it again.
CREATE TABLE operations (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  outcome TEXT NOT NULL
) STRICT;

-- The shopping entries that each phone made.
CREATE TABLE operations_entries (
  entry_id INTEGER PRIMARY KEY,
  device_id INTEGER NOT NULL REFERENCES phones_devices ON DELETE CASCADE
) STRICT;
`;
