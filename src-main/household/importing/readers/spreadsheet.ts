import { DELIMITERS, readCsv } from '#main/media/documents/tables.ts';
import { HearthError } from '#shared/errors.ts';
import { emptyRecipe } from '#shared/recipes.ts';
import { fieldNamed, readFields } from './fields.ts';
import type { Found } from './reading.ts';

/** A title and a few remarks may stand above the names of the columns. */
const ROWS_ABOVE = 10;
const LONGEST_NAME = 40;

function headerIn(rows: string[][]): number {
  return rows.slice(0, ROWS_ABOVE).findIndex((row) => {
    const fields = row.map((name) => name.length <= LONGEST_NAME && fieldNamed(name));
    return fields.includes('ingredients') && (fields.includes('title') || fields.includes('steps'));
  });
}

/** What parts the columns, if the text starts as a CSV file of recipes does. */
export function delimiterOf(start: string): string | undefined {
  // Bars at the edges mark a table in Markdown.
  if (/^\|.*\|\s*$/m.test(start)) return undefined;
  return DELIMITERS.find((delimiter) => headerIn(readCsv(start, delimiter).rows) >= 0);
}

/** A recipe a row, as Plan to Eat and My Recipe Box export them and as people keep them. */
export function readRows(rows: string[][]): Found[] {
  const top = headerIn(rows);
  const names = rows[top];
  if (!names) return [];
  const drafts = rows
    .slice(top + 1)
    .filter((row) => row.some(Boolean) && row.join() !== names.join())
    .map((row) => ({ ...emptyRecipe(), ...readFields(names.map((name, at) => [name, row[at] ?? ''])) }));
  const goesOn = drafts.find(
    ({ title, ingredients }, at) =>
      ingredients.length === 1 && at > 0 && [drafts[at - 1]?.title, ''].includes(title),
  );
  if (goesOn) throw new HearthError('importing.refused.rowPerIngredient');
  return drafts.map((draft) => ({ draft, pictures: [] }));
}

export function readRecipeCsv(text: string, delimiter: string): Found[] {
  const { rows, whole } = readCsv(text, delimiter);
  if (!whole) throw new HearthError('importing.refused.damaged');
  return readRows(rows);
}
