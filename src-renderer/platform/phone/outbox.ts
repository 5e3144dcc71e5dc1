// The lists and chores as Hearth last gave them, and the changes that it has not yet answered.
import type { Chore } from '#shared/chores.ts';
import type { PhoneSession } from '#shared/phones/devices.ts';
import type { Conflict, Operation, PhoneState, Synced } from '#shared/phones/outbox.ts';
import type { ShoppingItem } from '#shared/shopping.ts';

export interface Row extends ShoppingItem {
  listId: number;
  /** The waiting operation that made it. Its `ids` are then the phone's own, and below zero. */
  madeBy?: string;
}

export interface Waiting {
  operation: Operation;
  /** The item or the chore, to name in a conflict. */
  name: string;
  /** The row that it takes off the screen, and the one that it puts there. */
  was?: Row;
  now?: Row;
  /** It may have reached Hearth, so it can no longer be taken back. */
  sent: boolean;
}

/** A change that did not go as it was meant. It is shown until it is dismissed. */
export interface Clash extends Omit<Waiting, 'sent'> {
  conflict: Conflict;
}

export interface Lists {
  /** Null until the phone is paired. */
  session: PhoneSession | null;
  state: PhoneState;
  outbox: Waiting[];
  clashes: Clash[];
}

export const NO_LISTS: Lists = {
  session: null,
  state: { lists: [], chores: [], members: [] },
  outbox: [],
  clashes: [],
};

/** A row of the phone's own making has other ids once Hearth has answered for it. */
function placeOf(rows: Row[], was: Row): number {
  const byIds = rows.findIndex(({ ids }) => ids.some((id) => was.ids.includes(id)));
  if (byIds >= 0 || !was.madeBy) return byIds;
  return rows.findIndex(
    ({ listId, name, done }) => listId === was.listId && name === was.name && done === was.done,
  );
}

/** Every list's items, with the waiting changes on top. */
export function rowsOf({ state, outbox }: Lists): Row[] {
  const stored = state.lists.flatMap(({ id, items }) => items.map((item) => ({ ...item, listId: id })));
  return outbox.reduce((rows: Row[], { was, now }) => {
    const put = now ? [now] : [];
    if (!was) return [...rows, ...put];
    const place = placeOf(rows, was);
    return place < 0 ? rows : rows.toSpliced(place, 1, ...put);
  }, stored);
}

/** Those still to do. One that repeats comes back when Hearth has given its next turn. */
export function choresOf({ state, outbox }: Lists): Chore[] {
  const finished = outbox.flatMap(({ operation }) => (operation.kind === 'finish' ? operation.choreId : []));
  return state.chores.filter(({ id }) => !finished.includes(id));
}

/** Operations leave the outbox in the step that brings the state which holds them, so no tick is ever seen undone. */
export function withAnswer({ outbox, clashes }: Lists, { results, state, session }: Synced): Lists {
  const conflicts = new Map(results.map(({ id, conflict }) => [id, conflict]));
  const found = outbox.flatMap(({ sent, ...waiting }) => {
    const conflict = conflicts.get(waiting.operation.id);
    return conflict ? { ...waiting, conflict } : [];
  });
  return {
    session,
    state,
    outbox: outbox.filter(({ operation }) => !conflicts.has(operation.id)),
    clashes: [...clashes, ...found],
  };
}
