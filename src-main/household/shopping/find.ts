import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { nameKey, parseIngredient } from '#shared/ingredients/index.ts';
import { dropsWords } from '#shared/language/index.ts';
import type { ShoppingItem } from '#shared/shopping.ts';
import { checkName } from '#shared/shopping-lines.ts';
import { t } from '#shared/text.ts';
import { matcherOf, resembling, which, withoutArticle } from '../names.ts';
import { listItems } from './items.ts';
import { allLists, getList, type List } from './lists.ts';

export interface Found {
  list: List;
  item: ShoppingItem;
}

const withoutList = dropsWords(({ names }) => [names.list, names.articles, names.small].join());

/** "The list" and "my shopping list" mean the first one. So does any name while there is no other. */
export function findList(store: Store, said = ''): List {
  const lists = allLists(store);
  const own = withoutList(said);
  const exact = lists.find(({ name }) => nameKey(name) === nameKey(said));
  if (exact ?? (!own || lists.length === 1)) return exact ?? getList(store);
  const [list, ...others] = resembling(lists, ({ name }) => name, own);
  if (list && others.length === 0) return list;
  throw which(
    said,
    lists.map(({ name }) => name),
    'shopping.errors.whichList',
  );
}

/** The list that has this very name, with or without the word "list". */
export function listCalled(store: Store, said: string): List | undefined {
  const keys = [said, withoutList(said)].map(nameKey);
  return allLists(store).find(({ name }) => keys.includes(nameKey(name)));
}

/** Finds items by name on the lists as they now are, which it reads once. It looks on all unless one is named. */
export function itemFinder(store: Store, listName?: string): (said: string) => Found {
  const lists = listName ? [findList(store, listName)] : allLists(store);
  const all = lists.flatMap((list) => listItems(store, list.id).map((item) => ({ list, item })));
  const match = matcherOf(all, ({ item }) => item.name);
  return (said) => theItem(match, said);
}

/** What is still needed comes before the same thing ticked. */
function theItem(match: (said: string) => Found[], said: string): Found {
  const name = parseIngredient(withoutArticle(checkName(said))).name;
  const asSaid = match(said);
  const matches = asSaid.length > 0 ? asSaid : match(name);
  const needed = matches.filter(({ item }) => !item.done);
  const candidates = needed.length > 0 ? needed : matches;
  const [found] = candidates;
  if (!found) throw new HearthError('shopping.errors.notOnList', { name });
  if (candidates.length === 1) return found;
  const oneList = candidates.every(({ list }) => list.id === found.list.id);
  const choices = candidates.map(({ item, list }) => ({
    label: oneList ? item.name : t('shopping.itemOnList', { name: item.name, list: list.name }),
    name: item.name,
  }));
  throw which(name, choices, 'shopping.errors.whichItem');
}
