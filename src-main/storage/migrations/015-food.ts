export default `
-- What the household has said of a food. Both lists are JSON: contents, and allergies in a member's own words.
CREATE TABLE recipes_taught_foods (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  holds TEXT NOT NULL,
  lacks TEXT NOT NULL
) STRICT;

CREATE TABLE recipes_favourites (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  recipe_id INTEGER NOT NULL UNIQUE REFERENCES recipes ON DELETE CASCADE
) STRICT;

-- The last day on which a recipe was cooked through in the cooking view.
CREATE TABLE recipes_cooked (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  recipe_id INTEGER NOT NULL UNIQUE REFERENCES recipes ON DELETE CASCADE,
  date TEXT NOT NULL
) STRICT;

-- What was read in a recipe, by the catalogue that 'edition' stands for. A missing or outdated row is worked out again.
-- 'summary' and 'findings' are JSON. The long columns come last, so that judging every recipe does not read them.
DROP TABLE diet_checks;
CREATE TABLE diet_checks (
  recipe_id INTEGER PRIMARY KEY,
  edition TEXT NOT NULL,
  -- New with each reading, so that a copy in memory is known to be current.
  stamp INTEGER NOT NULL DEFAULT (random() >> 12),
  summary TEXT NOT NULL,
  findings TEXT NOT NULL,
  stems TEXT NOT NULL
) STRICT;
CREATE INDEX diet_checks_by_edition ON diet_checks (edition, stamp);

-- JSON, as the recipe's source gave it.
ALTER TABLE recipes ADD COLUMN nutrition TEXT;
`;
