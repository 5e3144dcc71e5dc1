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

-- JSON, as the recipe's source gave it.
ALTER TABLE recipes ADD COLUMN nutrition TEXT;
`;
