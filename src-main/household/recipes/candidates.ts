import { createHash } from 'node:crypto';
import type { Store } from '#main/storage/index.ts';
import {
  type Content,
  editionOfCatalogue,
  type Finding,
  findingsOf,
  foodOf,
  isContent,
  judgeFor,
  stemsOfDish,
} from '#shared/food/index.ts';
import type { Member } from '#shared/members.ts';
import { minutesOf, type Recipe, type RecipeDraft, type RecipeSummary } from '#shared/recipes.ts';
import { type Status, worstOf } from '#shared/safety.ts';
import { listTaught } from './taught.ts';

export interface RecipeCandidate extends Pick<
  RecipeSummary,
  'id' | 'title' | 'servings' | 'tags' | 'minutes'
> {
  favourite: boolean;
  /** The allergens and animal foods that it is known to hold. */
  contents: Content[];
  /** For each ingredient, its id in the catalogue, or else its name. */
  foods: string[];
  /** The worst state of any of the members asked about. */
  status: Status;
}

type Checked = Pick<RecipeDraft, 'title' | 'ingredients' | 'steps'>;

/** What is stored of a recipe, so that judging it for any household needs no reading. */
interface Summary {
  /** The first is all that the recipe is known to hold. The rest are its doubts. */
  findings: Finding[];
  foods: string[];
}

let edition: string | undefined;

function currentEdition(): string {
  return (edition ??= createHash('sha256').update(editionOfCatalogue()).digest('hex').slice(0, 8));
}

export function recordFindings(store: Store, id: number, recipe: Checked): void {
  const findings = findingsOf(recipe);
  const summary: Summary = {
    findings: [
      { name: '', holds: [...new Set(findings.flatMap(({ holds }) => holds))] },
      ...findings.filter(({ may, open }) => may ?? open).map((finding) => ({ ...finding, holds: [] })),
    ],
    foods: recipe.ingredients.map((line) => foodOf(line)?.id ?? line.name),
  };
  store.run(
    'INSERT OR REPLACE INTO diet_checks VALUES (?, ?, ?, ?)',
    id,
    currentEdition(),
    JSON.stringify(summary),
    stemsOfDish(recipe),
  );
}

/** Every recipe, with how it stands with these members. */
export function recipeCandidates(store: Store, members: Member[] = []): RecipeCandidate[] {
  readTheUnread(store);
  const judge = judgeFor(members, listTaught(store));
  type Row = Pick<Recipe, 'id' | 'title' | 'servings' | 'prepMinutes' | 'cookMinutes' | 'totalMinutes'>;
  return store
    .all<Row & { tags: string; summary: string; favourite: number }>(
      `SELECT id, title, servings, tags, contents AS summary, id IN (SELECT recipe_id FROM recipes_favourites) AS favourite,
         prep_minutes AS prepMinutes, cook_minutes AS cookMinutes, total_minutes AS totalMinutes
       FROM recipes JOIN diet_checks ON recipe_id = id`,
    )
    .map((row) => {
      const { findings, foods } = JSON.parse(row.summary) as Summary;
      return {
        id: row.id,
        title: row.title,
        servings: row.servings,
        tags: JSON.parse(row.tags) as string[],
        minutes: minutesOf(row),
        favourite: row.favourite === 1,
        contents: findings[0]?.holds.filter(isContent) ?? [],
        foods,
        status: worstOf(judge(findings, () => stemsOfRecipe(store, row.id)).map(({ status }) => status)),
      };
    });
}

function stemsOfRecipe(store: Store, id: number): string {
  return store.get<{ stems: string }>('SELECT stems FROM diet_checks WHERE recipe_id = ?', id)?.stems ?? '';
}

/** Undo, a restore and a new catalogue each leave recipes with no findings of today's edition. */
function readTheUnread(store: Store): void {
  const unread = store.all<{ id: number } & Record<keyof Checked, string>>(
    'SELECT id, title, ingredients, steps FROM recipes WHERE id NOT IN (SELECT recipe_id FROM diet_checks WHERE rules = ?)',
    currentEdition(),
  );
  store.transaction(() => {
    for (const { id, title, ingredients, steps } of unread) {
      recordFindings(store, id, {
        title,
        ingredients: JSON.parse(ingredients) as Checked['ingredients'],
        steps: JSON.parse(steps) as string[],
      });
    }
  });
}
