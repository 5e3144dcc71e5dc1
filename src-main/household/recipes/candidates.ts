import { hash } from 'node:crypto';
import type { Store } from '#main/storage/index.ts';
import { type Content, type Finding, isContent, judgeFor } from '#shared/food/index.ts';
import type { Member } from '#shared/members.ts';
import { minutesOf, type Recipe, type RecipeSummary } from '#shared/recipes.ts';
import { type Status, worstOf } from '#shared/safety.ts';
import { readTheUnread, type Summary } from './findings.ts';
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

interface Kept extends Omit<RecipeCandidate, 'favourite' | 'status'> {
  stamp: number;
  findings: Finding[];
  /** Its state when it was last judged, and for whom. */
  verdict?: { household: string; status: Status };
}

/** Reading thousands of summaries takes far longer than judging them, so they stay in memory, by the recipe's id. */
const memory = new WeakMap<Store, Map<number, Kept>>();

/** Every recipe, with how it stands with these members. */
export function recipeCandidates(store: Store, members: Member[] = []): RecipeCandidate[] {
  const taught = listTaught(store);
  const judge = judgeFor(members, taught);
  const household = hash('sha256', JSON.stringify([members, taught]));
  const favourites = new Set(
    store.all<{ id: number }>('SELECT recipe_id AS id FROM recipes_favourites').map(({ id }) => id),
  );
  const searched = new Map<string, Set<number>>();
  const saying = (stems: string): Set<number> => {
    const ids = searched.get(stems) ?? recipesSaying(store, stems);
    searched.set(stems, ids);
    return ids;
  };
  return allKept(store).map((kept) => {
    const { id, title, servings, tags, minutes, contents, foods, findings } = kept;
    if (kept.verdict?.household !== household) {
      const safety = judge(findings, (stems) => saying(stems).has(id));
      kept.verdict = { household, status: worstOf(safety.map(({ status }) => status)) };
    }
    const { status } = kept.verdict;
    return { id, title, servings, tags, minutes, contents, foods, status, favourite: favourites.has(id) };
  });
}

function allKept(store: Store): Kept[] {
  readTheUnread(store);
  const before = memory.get(store);
  const all = store
    .all<{ id: number; stamp: number }>(
      'SELECT recipe_id AS id, stamp FROM diet_checks INDEXED BY diet_checks_by_edition',
    )
    .sort((a, b) => a.id - b.id)
    .flatMap(({ id, stamp }) => {
      const kept = before?.get(id);
      return kept?.stamp === stamp ? kept : (readKept(store, id) ?? []);
    });
  memory.set(store, new Map(all.map((kept) => [kept.id, kept])));
  return all;
}

function readKept(store: Store, id: number): Kept | undefined {
  type Row = Pick<Recipe, 'title' | 'servings' | 'prepMinutes' | 'cookMinutes' | 'totalMinutes'>;
  const row = store.get<Row & { tags: string; summary: string; stamp: number }>(
    `SELECT title, servings, tags, summary, stamp,
       prep_minutes AS prepMinutes, cook_minutes AS cookMinutes, total_minutes AS totalMinutes
     FROM recipes JOIN diet_checks ON recipe_id = id WHERE id = ?`,
    id,
  );
  if (!row) return undefined;
  const { title, servings, stamp } = row;
  const { findings, foods } = JSON.parse(row.summary) as Summary;
  const contents = [...new Set(findings.flatMap(({ holds }) => holds.filter(isContent)))];
  const tags = JSON.parse(row.tags) as string[];
  return { id, title, servings, tags, minutes: minutesOf(row), contents, foods, findings, stamp };
}

function recipesSaying(store: Store, stems: string): Set<number> {
  const rows = store.all<{ id: number }>(
    'SELECT recipe_id AS id FROM diet_checks WHERE instr(stems, ?)',
    stems,
  );
  return new Set(rows.map(({ id }) => id));
}
