import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { shoppingCommands } from '#shared/commands/shopping.ts';
import { HearthError } from '#shared/errors.ts';
import { parseAmount } from '#shared/ingredients/index.ts';
import type { Amount } from '#shared/units/index.ts';
import { removeEntries } from './entries.ts';
import { addItems, editItem, listItems, tickItems } from './items.ts';
import { aisleOrder, allLists, createList, deleteList, orderAisles, renameList } from './lists.ts';
import { checkLength, parseQuickAdd } from './names.ts';
import { suggestions } from './suggestions.ts';

export { amountsToBuy } from './amounts.ts';
export { dropEntries, entriesOfSource, totalOf } from './entries.ts';
export { ensureListed } from './items.ts';
export { checkName, parseLines, parseQuickAdd } from './names.ts';
export { aisleFinder } from './products.ts';
export { dropSource, replaceSource, type Source, wantedFor } from './sources.ts';

export function shoppingHandlers({ store }: Pick<Services, 'store'>): Handlers<typeof shoppingCommands> {
  const { undoably } = store.undo;

  return {
    'shopping.lists': () =>
      allLists(store).map((list) => ({
        ...list,
        aisles: aisleOrder(store, list.id),
        needed: listItems(store, list.id).filter(({ done }) => !done).length,
      })),
    'shopping.createList': ({ name }) => createList(store, name),
    'shopping.renameList': ({ listId, name }) => renameList(store, listId, name),
    'shopping.deleteList': ({ listId }) => undoably(() => deleteList(store, listId)),
    'shopping.items': ({ listId }) => listItems(store, listId),
    'shopping.add': ({ listId, text }) => void addItems(store, listId, parseQuickAdd(text)),
    'shopping.tick': ({ ids, done }) => tickItems(store, ids, done),
    'shopping.edit': ({ ids, amount, ...changes }) =>
      void editItem(store, ids, {
        ...changes,
        amounts: amount === undefined ? undefined : readAmounts(amount),
      }),
    'shopping.remove': ({ ids }) => undoably(() => removeEntries(store, ids)),
    'shopping.orderAisles': ({ listId, aisles }) => orderAisles(store, listId, aisles),
    'shopping.suggestions': () => suggestions(store),
  };
}

/** The reverse of `formatAmounts`. */
function readAmounts(text: string): Amount[] {
  const parts = checkLength(text)
    .split('+')
    .filter((part) => part.trim());
  return parts.map((part) => {
    const amount = parseAmount(part);
    if (!amount) throw new HearthError('shopping.errors.notAnAmount', { text: part.trim() });
    return amount;
  });
}
