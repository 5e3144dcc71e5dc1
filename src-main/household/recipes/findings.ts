import { createHash } from 'node:crypto';
import type { Store } from '#main/storage/index.ts';
import {
  editionOfCatalogue,
  type Finding,
  findingsOf,
  foodOf,
  isAllergen,
  stemsOfDish,
} from '#shared/food/index.ts';
import type { RecipeDraft } from '#shared/recipes.ts';

type Read = Pick<RecipeDraft, 'title' | 'ingredients' | 'steps'>;

/** The least that judging a recipe needs. */
export interface Summary {
  /** The first is all that the recipe is known to hold but allergens. The rest are its allergens and doubts. */
  findings: Finding[];
  foods: string[];
}

let edition: string | undefined;

function currentEdition(): string {
  return (edition ??= createHash('sha256').update(editionOfCatalogue()).digest('hex').slice(0, 8));
}

/** Stores what a recipe holds, so that judging it for any household needs no reading. */
export function recordFindings(store: Store, id: number, recipe: Read): void {
  const findings = findingsOf(recipe);
  const summary: Summary = {
    findings: [
      {
        name: '',
        holds: [...new Set(findings.flatMap(({ holds }) => holds))].filter((each) => !isAllergen(each)),
      },
      ...findings
        .map((finding) => ({ ...finding, holds: finding.holds.filter(isAllergen) }))
        .filter(({ holds, may, open }) => holds.length > 0 || (may ?? open)),
    ],
    foods: recipe.ingredients.map((line) => foodOf(line)?.id ?? line.name),
  };
  store.run(
    'INSERT OR REPLACE INTO diet_checks (recipe_id, edition, summary, findings, stems) VALUES (?, ?, ?, ?, ?)',
    id,
    currentEdition(),
    JSON.stringify(summary),
    JSON.stringify(findings),
    stemsOfDish(recipe),
  );
}

/** Undo, a restore and a new catalogue each leave recipes unread. This reads those among `ids`, or else all. */
export function readTheUnread(store: Store, ids?: number[]): void {
  const unread = store.all<{ id: number }>(
    `SELECT id FROM (${ids ? 'SELECT value AS id FROM json_each(@ids)' : 'SELECT id FROM recipes'})
     WHERE id NOT IN (SELECT recipe_id FROM diet_checks WHERE edition = @edition)`,
    { ids: JSON.stringify(ids), edition: currentEdition() },
  );
  if (unread.length === 0) return;
  store.transaction(() => {
    for (const { id } of unread) {
      const row = store.get<Record<keyof Read, string>>(
        'SELECT title, ingredients, steps FROM recipes WHERE id = ?',
        id,
      );
      if (!row) continue;
      recordFindings(store, id, {
        title: row.title,
        ingredients: JSON.parse(row.ingredients) as Read['ingredients'],
        steps: JSON.parse(row.steps) as string[],
      });
    }
  });
}
