// A phone's change comes late, to a list that may have moved on. It is applied to what the phone saw, and to no more.
import { isDeepStrictEqual } from 'node:util';
import type { Store } from '#main/storage/index.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { Applied, Conflict, Operation, SeenItem } from '#shared/phones/outbox.ts';
import { parseLines, readAmounts } from '#shared/shopping-lines.ts';
import { amountKind, remainder, type Amount } from '#shared/units/index.ts';
import {
  dropEntries,
  entriesOfList,
  entriesWithIds,
  insertEntry,
  removeEntries,
  totalOf,
  type Entry,
} from './entries.ts';
import { addItems, editItem, summaryOf, tickItems } from './items.ts';
import { allLists, getList } from './lists.ts';

type Of<Kind> = Extract<Operation, { kind: Kind }>;
type OnItem<Kind> = Omit<Of<Kind>, 'item'> & { item: SeenItem };
/** Whether the phone made that entry itself. It then showed it on a row of its own, and it is no news to it. */
type IsOwn = (entryId: number) => boolean;

/** What the list now holds of an item. */
interface Found {
  seen: SeenItem;
  /** The entries that the phone saw, as far as they are left. */
  kept: Entry[];
  /** An entry's amount never changes, so while all are left the amount is the one that was seen. */
  intact: boolean;
  /** The other entries of the same thing, apart from the phone's own. */
  others: Entry[];
}

const idsOf = (entries: Entry[]): number[] => entries.map(({ id }) => id);
const those = (entries: Entry[], done: boolean): Entry[] =>
  entries.filter(({ state }) => (state === 'ticked') === done);
const less = (amounts: Amount[], had: Amount[]): Amount[] =>
  amounts.flatMap((each) => remainder(each, had) ?? []);

function itemOf(store: Store, ids: number[]): SeenItem {
  const entries = entriesWithIds(store, ids);
  return { ...summaryOf(entries, store.units()), listId: getList(store, entries[0]?.listId).id };
}

function find(store: Store, seen: SeenItem, isOwn: IsOwn): Found {
  const isSame = ({ name }: Entry): boolean => nameKey(name) === nameKey(seen.name);
  const kept = entriesWithIds(store, seen.ids).filter(isSame);
  const others = entriesOfList(store, kept[0]?.listId ?? seen.listId).filter(
    (entry) => isSame(entry) && !seen.ids.includes(entry.id) && !isOwn(entry.id),
  );
  return { seen, kept, intact: kept.length === seen.ids.length, others };
}

function applied(item: SeenItem, conflict: Conflict | null = null): Applied {
  return { applied: true, conflict, item };
}

function passedOver({ seen }: Found, kind: 'itemGone' | 'alreadyTicked'): Applied {
  return { applied: false, conflict: { kind, name: seen.name }, item: seen };
}

function changed(store: Store, { seen }: Found, entries: Entry[]): Applied {
  const now = itemOf(store, idsOf(entries));
  return { applied: false, conflict: { kind: 'changed', name: seen.name, now }, item: seen };
}

function stillToBuy(store: Store, { seen, others }: Found): Conflict | null {
  const needed = those(others, false);
  return needed.length > 0
    ? { kind: 'more', name: seen.name, left: itemOf(store, idsOf(needed)).amounts }
    : null;
}

function add(store: Store, { listId, text }: Of<'add'>): Applied {
  const list = allLists(store).find(({ id }) => id === listId) ?? getList(store);
  const item = itemOf(store, addItems(store, list.id, parseLines([text])));
  return {
    ...applied(item, list.id === listId ? null : { kind: 'listGone', list: list.name }),
    made: item.ids,
  };
}

/** The amount has been changed since, by hand or by a meal. What was bought is taken off it, and the rest stays. */
function tickAmount(store: Store, found: Found, needed: Entry[]): Applied {
  const { listId, name, note, amounts } = itemOf(store, idsOf(needed));
  const got = less(found.seen.amounts, totalOf(those(found.kept, true)));
  const left = less(amounts, got);
  if (left.length === 0) {
    tickItems(store, idsOf(needed), true);
    return applied(itemOf(store, idsOf(needed)));
  }
  const bought = amounts.flatMap((each) =>
    remainder(each, got) ? got.filter((one) => amountKind(one) === amountKind(each)) : each,
  );
  if (bought.length === 0) return changed(store, found, needed);
  dropEntries(store, idsOf(needed));
  const insert = (amount: Amount): number => insertEntry(store, { listId, name, note, amount });
  const ids = bought.map(insert);
  tickItems(store, ids, true);
  for (const amount of left) insert(amount);
  return applied(itemOf(store, ids), { kind: 'more', name, left });
}

function tick(store: Store, found: Found): Applied {
  const { seen, kept, intact, others } = found;
  const needed = those(intact ? kept : [...kept, ...others], false);
  if (needed.length === 0)
    return passedOver(found, kept.length + others.length > 0 ? 'alreadyTicked' : 'itemGone');
  if (!intact) return tickAmount(store, found, needed);
  tickItems(store, seen.ids, true);
  return applied({ ...seen, done: true }, stillToBuy(store, found));
}

function untick(store: Store, found: Found): Applied {
  const { seen, kept, others } = found;
  if (kept.length + others.length === 0) return passedOver(found, 'itemGone');
  if (kept.length === 0 && those(others, true).length > 0) return changed(store, found, those(others, true));
  tickItems(store, idsOf(kept), false);
  return applied({ ...seen, done: false });
}

function remove(store: Store, found: Found): Applied {
  const { seen, kept, intact, others } = found;
  // It was cleared away as bought, and somebody has since said that it is needed after all.
  if (seen.done && those(kept, false).length > 0) return changed(store, found, those(kept, false));
  if (!intact && !seen.done && those(others, false).length > 0)
    return changed(store, found, those([...kept, ...others], false));
  removeEntries(store, idsOf(kept));
  return applied(seen, seen.done ? null : stillToBuy(store, found));
}

function edit(store: Store, found: Found, { name, amount, note, aisle }: OnItem<'edit'>): Applied {
  const { seen, kept, intact, others } = found;
  const all = intact ? kept : [...kept, ...others];
  const alike = those(all, seen.done);
  const entries = alike.length > 0 ? alike : all;
  if (entries.length === 0) return passedOver(found, 'itemGone');
  const now = itemOf(store, idsOf(entries));
  const amounts = amount === undefined ? undefined : readAmounts(amount);
  const movedOn = !intact || alike.length < all.length;
  const amountClashes = amounts !== undefined && movedOn && !isDeepStrictEqual(amounts, now.amounts);
  const noteClashes = note !== undefined && now.note !== seen.note && (now.note ?? '') !== note.trim();
  if (amountClashes || noteClashes) return changed(store, found, entries);
  const ids = editItem(store, now.ids, { name, amounts, note, aisle });
  return { ...applied(itemOf(store, ids)), made: ids.filter((id) => !now.ids.includes(id)) };
}

export function applyToList(
  store: Store,
  operation: Of<'add'> | OnItem<'tick'> | OnItem<'edit'> | OnItem<'remove'>,
  isOwn: IsOwn,
): Applied {
  if (operation.kind === 'add') return add(store, operation);
  const found = find(store, operation.item, isOwn);
  if (operation.kind === 'tick') return operation.done ? tick(store, found) : untick(store, found);
  return operation.kind === 'edit' ? edit(store, found, operation) : remove(store, found);
}
