export default `
-- The address of the CalDAV calendar that an event is kept in. With none, it is on this computer only.
ALTER TABLE calendar_events ADD COLUMN calendar TEXT;

-- 'member_id' has no foreign key, so that a member who is restored has their calendar again.
-- 'reminder' is minutes before each event, 'own' for the alarms that the publisher set, or null for none.
ALTER TABLE calendar_subscriptions ADD COLUMN member_id INTEGER;
ALTER TABLE calendar_subscriptions ADD COLUMN reminder ANY;

-- What is known of each calendar in the settings. Undo leaves all these tables alone.
CREATE TABLE sync_calendars (
  url TEXT PRIMARY KEY,
  member_id INTEGER,
  read_only INTEGER NOT NULL DEFAULT 0,
  has_tokens INTEGER,
  token TEXT,
  paused INTEGER NOT NULL DEFAULT 0,
  synced_at INTEGER,
  problem TEXT
) STRICT;

-- An event as its server has it. 'name' is the last step of its address, and 'agreed' is the JSON of its rows when
-- both sides last said the same. 'sent' is a version whose answer has not come. A deleted one stays for a while,
-- so that Undo can put its whole text back.
CREATE TABLE sync_objects (
  calendar TEXT NOT NULL,
  uid TEXT NOT NULL,
  name TEXT NOT NULL,
  server_uid TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('there', 'gone', 'asked', 'absent')),
  etag TEXT,
  menu INTEGER NOT NULL,
  saved_at INTEGER NOT NULL,
  text TEXT,
  agreed TEXT NOT NULL,
  sent TEXT,
  PRIMARY KEY (uid, calendar)
) STRICT;
CREATE UNIQUE INDEX sync_objects_by_name ON sync_objects (calendar, name);
CREATE INDEX sync_objects_by_state ON sync_objects (calendar, state, name, etag);
CREATE INDEX sync_objects_of_menu ON sync_objects (calendar) WHERE menu;

-- What a server holds that is not shown: a damaged event, which has a 'problem', or a task.
CREATE TABLE sync_unread (
  calendar TEXT NOT NULL,
  name TEXT NOT NULL,
  etag TEXT,
  problem TEXT,
  PRIMARY KEY (calendar, name)
) STRICT;

-- 'copy' is the uid under which this computer's version was kept.
CREATE TABLE sync_conflicts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  calendar TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('both', 'deletedHere', 'deletedThere')),
  uid TEXT NOT NULL,
  copy TEXT
) STRICT;

-- The events that may differ from their server's. Triggers fill it, so Undo and imports need no code for it.
CREATE TABLE sync_outbox (
  calendar TEXT NOT NULL,
  uid TEXT NOT NULL,
  problem TEXT,
  deletion TEXT CHECK (deletion IN ('asked', 'allowed')),
  PRIMARY KEY (calendar, uid)
) STRICT;
CREATE TRIGGER sync_hears_insert AFTER INSERT ON calendar_events WHEN new.calendar IS NOT NULL BEGIN
  INSERT INTO sync_outbox (calendar, uid) VALUES (new.calendar, new.uid)
    ON CONFLICT DO UPDATE SET problem = NULL, deletion = NULL;
END;
CREATE TRIGGER sync_hears_update AFTER UPDATE ON calendar_events BEGIN
  INSERT INTO sync_outbox (calendar, uid)
    SELECT old.calendar, old.uid WHERE old.calendar IS NOT NULL
    UNION SELECT new.calendar, new.uid WHERE new.calendar IS NOT NULL
    ON CONFLICT DO UPDATE SET problem = NULL, deletion = NULL;
END;
CREATE TRIGGER sync_hears_delete AFTER DELETE ON calendar_events WHEN old.calendar IS NOT NULL BEGIN
  INSERT INTO sync_outbox (calendar, uid) VALUES (old.calendar, old.uid)
    ON CONFLICT DO UPDATE SET problem = NULL, deletion = NULL;
END;
`;
