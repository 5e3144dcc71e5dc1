import type { Sql } from '#main/storage/sql.ts';

/** Every place that can name a stored photo, by the table that it needs. */
const PHOTO_TEXTS = {
  recipes: 'SELECT photos AS text FROM recipes',
  extraction: 'SELECT pages AS text FROM extraction UNION ALL SELECT found FROM extraction_drafts',
};

/** Also the recipes that can be brought back. */
export const RESTORABLE_PHOTO_TEXTS = {
  ...PHOTO_TEXTS,
  undo_log: "SELECT before AS text FROM undo_log WHERE table_name = 'recipes'",
};

export function namedPhotos(sql: Sql, queries = Object.values(PHOTO_TEXTS)): string[] {
  return queries
    .flatMap((query) => sql.all<{ text: string | null }>(query))
    .flatMap(({ text }) => text?.match(/[0-9a-f]{32}\.[a-z]+/g) ?? []);
}
