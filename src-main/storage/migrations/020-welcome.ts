export default `
-- The step that the first run has reached, or null once it is over. There is no row until the app first asks.
CREATE TABLE welcome (step TEXT) STRICT;

-- The rows that came as sample data. 'mark' is what each held then, which tells whether it has been changed since.
CREATE TABLE sample_rows (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  table_name TEXT NOT NULL,
  row_id INTEGER NOT NULL,
  mark TEXT NOT NULL
) STRICT;
`;
