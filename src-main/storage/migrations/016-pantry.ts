export default `
-- One row for each time that a thing was bought, or was said to be there, low or out. The latest tell how it stands.
-- 'entry_id' is the list's entry whose tick made the row, and 'used_up' says that one meal leaves none of it.
-- A row with no date never lapses.
CREATE TABLE pantry_notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('have', 'low', 'out')),
  date TEXT,
  use_by TEXT,
  entry_id INTEGER,
  used_up INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pantry_notes_by_name ON pantry_notes (name, date);
CREATE INDEX pantry_notes_by_entry ON pantry_notes (entry_id) WHERE entry_id IS NOT NULL;

INSERT INTO pantry_notes (name, state) SELECT name, 'have' FROM shopping_products WHERE staple ORDER BY id;
DELETE FROM shopping_products WHERE aisle IS NULL;
ALTER TABLE shopping_products DROP COLUMN staple;

-- The day of the meal that an entry is for.
ALTER TABLE shopping_entries ADD COLUMN source_date TEXT;
UPDATE shopping_entries SET source_date = (SELECT date FROM menu_meals WHERE id = substr(source, 6))
WHERE source LIKE 'meal:%';

-- The aisles in the order of this list's shop, as JSON.
ALTER TABLE shopping_lists ADD COLUMN aisles TEXT;

-- Those who miss a meal are stored, so that someone who joins the household later counts for every meal.
CREATE TABLE menu_absences (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  meal_id INTEGER NOT NULL REFERENCES menu_meals ON DELETE CASCADE,
  member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  UNIQUE (meal_id, member_id)
) STRICT;

-- A meal that was planned before meals had eaters keeps its recipe's servings, until its dish or eaters change.
ALTER TABLE menu_meals ADD COLUMN serves_recipe INTEGER NOT NULL DEFAULT 0;
UPDATE menu_meals SET serves_recipe = 1;

ALTER TABLE members ADD COLUMN own_dish INTEGER NOT NULL DEFAULT 0;
`;
