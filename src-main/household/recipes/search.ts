import { searchQuery, type Store } from '#main/storage/index.ts';
import { fold } from '#shared/fold.ts';
import type { Member } from '#shared/members.ts';
import type { RecipeOrder, RecipePage, RecipeSearch, RecipeSummary } from '#shared/recipes.ts';
import { listMembers } from '../members/index.ts';
import { recipeCandidates } from './candidates.ts';
import { checkRecipes } from './safety.ts';

const MATCHES = 'SELECT rowid FROM recipes_search WHERE recipes_search MATCH';
const HAS_TAGS = `NOT EXISTS (SELECT 1 FROM json_each(@tags) AS wanted
  WHERE NOT EXISTS (SELECT 1 FROM json_each(recipes.tags) AS own WHERE own.value = wanted.value COLLATE NOCASE))`;
const FAVOURITE = 'recipes.id IN (SELECT recipe_id FROM recipes_favourites)';
const MINUTES = 'nullif(coalesce(total_minutes, coalesce(prep_minutes, 0) + coalesce(cook_minutes, 0)), 0)';
/** A meal on the menu counts as cooked once its day is over. */
const COOKED = `LEFT JOIN (
  SELECT recipe_id, max(date) AS lastCooked FROM (
    SELECT recipe_id, date FROM menu_meals WHERE date < @today UNION ALL SELECT recipe_id, date FROM recipes_cooked
  ) GROUP BY recipe_id
) AS cooked ON cooked.recipe_id = recipes.id`;

const ORDERS: Record<RecipeOrder, string> = {
  title: '',
  newest: 'id DESC,',
  quickest: `${MINUTES} NULLS LAST,`,
  lastCooked: 'lastCooked DESC NULLS LAST,',
  longestAgo: 'lastCooked NULLS LAST,',
};

/** In the order by title, those whose title matches the query come first. With no limit it gives them all. */
export function listRecipes(store: Store, search: RecipeSearch = {}): RecipePage {
  const { query = '', tags = [], maxMinutes = null, order = 'title', offset = 0, limit = Infinity } = search;
  const words = withSingulars(query);
  const filters = [
    words && `+id IN (${MATCHES} @words)`,
    tags.length > 0 && HAS_TAGS,
    search.favourites && FAVOURITE,
    maxMinutes !== null && `${MINUTES} <= @maxMinutes`,
  ].filter(Boolean);
  const cooked = ORDERS[order].includes('lastCooked') ? COOKED : '';
  const from = `FROM recipes INDEXED BY recipes_by_title ${cooked} WHERE ${filters.join(' AND ') || 'true'}`;
  const titlesFirst = words ? `+id NOT IN (${MATCHES} 'title: (' || @words || ')'),` : '';
  const found = store.get<{ ids: string }>(
    `SELECT json_group_array(id) AS ids FROM (SELECT id ${from} ORDER BY ${ORDERS[order]} ${titlesFirst} folded_title, id)`,
    { words, tags: JSON.stringify(tags), maxMinutes, today: store.today() },
  );
  const matching = JSON.parse(found?.ids ?? '[]') as number[];
  const eaters = search.forEveryone ? listMembers(store) : search.suits;
  const ids = eaters ? clearFor(store, eaters, matching) : matching;
  return { total: ids.length, offset, recipes: summaries(store, ids.slice(offset, offset + limit)) };
}

function clearFor(store: Store, members: Member[], ids: number[]): number[] {
  const clear = new Set(
    recipeCandidates(store, members).flatMap(({ id, status }) => (status === 'clear' ? id : [])),
  );
  return ids.filter((id) => clear.has(id));
}

/** A search query in which "onions" also finds "1 onion". */
function withSingulars(typed: string): string {
  return fold(typed)
    .split(' ')
    .flatMap((word) => {
      const asTyped = searchQuery(word);
      if (!asTyped || !/^[a-z]{3,}s$/.test(word)) return asTyped ?? [];
      const singulars = [
        word.slice(0, -1),
        word.replace(/es$/, ''),
        word.replace(/ies$/, 'y'),
        word.replace(/es$/, 'a'),
        word.replace(/os$/, 'oes'),
      ];
      return `(${[asTyped, ...new Set(singulars.map((singular) => `"${singular}"`))].join(' OR ')})`;
    })
    .join(' AND ');
}

/** In the order of `ids`, without any that has been deleted. */
export function summaries(store: Store, ids: number[]): RecipeSummary[] {
  const safety = checkRecipes(store, ids);
  return store
    .all<Omit<RecipeSummary, 'tags' | 'favourite' | 'safety'> & { tags: string; favourite: number }>(
      `SELECT recipes.id, title, servings, photos ->> 0 AS photo, tags, ${MINUTES} AS minutes, ${FAVOURITE} AS favourite, lastCooked
       FROM json_each(@ids) AS wanted JOIN recipes ON recipes.id = wanted.value ${COOKED} ORDER BY wanted.key`,
      { ids: JSON.stringify(ids), today: store.today() },
    )
    .map((row) => ({
      ...row,
      tags: JSON.parse(row.tags) as string[],
      favourite: row.favourite === 1,
      safety: safety.get(row.id) ?? [],
    }));
}

export function listTags(store: Store): { name: string; count: number }[] {
  return store.all(
    `SELECT min(tag.value) AS name, count(*) AS count
     FROM recipes INDEXED BY recipes_by_title, json_each(recipes.tags) AS tag
     GROUP BY tag.value COLLATE NOCASE ORDER BY count DESC, name`,
  );
}
