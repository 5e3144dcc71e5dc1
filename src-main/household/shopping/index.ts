import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { shoppingCommands } from '#shared/commands/shopping.ts';
import type { PhoneState } from '#shared/phones/outbox.ts';
import { parseQuickAdd, readAmounts } from '#shared/shopping-lines.ts';
import { removeEntries } from './entries.ts';
import { addItems, editItem, listItems, tickItems } from './items.ts';
import { aisleOrder, allLists, createList, deleteList, orderAisles, renameList } from './lists.ts';
import { suggestions } from './suggestions.ts';

export { amountsToBuy } from './amounts.ts';
export { dropEntries, entriesOfSource, totalOf } from './entries.ts';
export { ensureListed } from './items.ts';
export { applyToList } from './late.ts';
export { checkName, parseLines, parseQuickAdd } from '#shared/shopping-lines.ts';
export { aisleFinder } from './products.ts';
export { dropSource, replaceSource, type Source, wantedFor } from './sources.ts';

export function listsWithItems(store: Store): PhoneState['lists'] {
  return allLists(store).map((list) => {
    const items = listItems(store, list.id);
    return {
      ...list,
      aisles: aisleOrder(store, list.id),
      needed: items.filter(({ done }) => !done).length,
      items,
    };
  });
}

export function shoppingHandlers({ store }: Pick<Services, 'store'>): Handlers<typeof shoppingCommands> {
  const { undoably } = store.undo;

  return {
    'shopping.lists': () => listsWithItems(store).map(({ items, ...list }) => list),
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
