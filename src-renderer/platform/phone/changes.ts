// The commands that also work away from home. Each becomes operations in the outbox, at home too.
import { HearthError } from '#shared/errors.ts';
import type { Operation } from '#shared/phones/outbox.ts';
import { formatAmounts } from '#shared/shopping.ts';
import { askComputer } from './door.ts';
import { lists, useLists } from './kept.ts';
import { sync, useLink } from './link.ts';
import type { Local } from './local.ts';
import { choresOf, type Clash, type Row, rowsOf, type Waiting } from './outbox.ts';
import { todayOf } from './plans.ts';

type Change = Omit<Waiting, 'sent'>;
type Edit = Omit<Extract<Operation, { kind: 'edit' }>, 'id' | 'kind' | 'item'>;

/** Reading amounts takes every language's words, which opening the app does not. */
const lineReader = (): Promise<typeof import('#shared/shopping-lines.ts')> =>
  import('#shared/shopping-lines.ts');

/** By their ids. A dialog may stay open on a row that has since been given others. */
const shown = new Map<string, Row>();
/** By the `undoId` that their change was given. */
const undoers = new Map<string, () => Promise<void>>();

export function noteShown(rows: Row[]): void {
  for (const row of rows) shown.set(row.ids.join(), row);
}

function rowsWith(ids: number[]): [Row, ...Row[]] {
  const one = shown.get(ids.join());
  const [first, ...rest] = one
    ? [one]
    : rowsOf(useLists.getState()).filter((row) => row.ids.every((id) => ids.includes(id)));
  if (!first) throw new HearthError('shopping.errors.itemGone');
  return [first, ...rest];
}

/** A page over http has no `randomUUID`. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function madeBy(id: string, row: Omit<Row, 'ids'>): Row {
  return { ...row, ids: [-1 - Number.parseInt(id)], madeBy: id };
}

function itemOf(row: Row): Extract<Operation, { kind: 'tick' }>['item'] {
  const { listId, ids, name, amounts, note, done } = row;
  return row.madeBy ? { madeBy: row.madeBy } : { listId, ids, name, amounts, note, done };
}

function adding(text: string, row: Omit<Row, 'ids'>): Change & { now: Row } {
  const id = newId();
  return { operation: { id, kind: 'add', listId: row.listId, text }, name: row.name, now: madeBy(id, row) };
}

function ticking(was: Row, done: boolean): Change {
  const operation = { id: newId(), kind: 'tick', item: itemOf(was), done } as const;
  return { operation, name: was.name, was, now: { ...was, done } };
}

function editing(was: Row, edit: Edit, result: Omit<Row, 'ids'>): Change & { now: Row } {
  const id = newId();
  const operation = { id, kind: 'edit', item: itemOf(was), ...edit } as const;
  return { operation, name: was.name, was, now: madeBy(id, result) };
}

/** Puts a removed row on the list again, exactly as it read. It no longer follows its meals. */
function restoring(row: Row): Change[] {
  const needed = { ...row, done: false, sources: [] };
  const added = adding(row.name, needed);
  const { name, amounts, note } = row;
  const edited = editing(added.now, { name, amount: formatAmounts(amounts), note: note ?? '' }, needed);
  return [added, edited, ...(row.done ? [ticking(edited.now, true)] : [])];
}

async function send(changes: Change[]): Promise<void> {
  const atHome = (): boolean => useLink.getState().place === 'home';
  await lists.change((kept) => ({
    ...kept,
    outbox: [...kept.outbox, ...changes.map((change) => ({ ...change, sent: atHome() }))],
  }));
  if (atHome()) void sync();
}

/** Gives the `undoId`. What has not left the phone is withdrawn, and `reverse` is for what may have. */
async function sendUndoably(
  changes: Change[],
  reverse: (applied: Change[]) => Promise<void>,
): Promise<string> {
  const undoId = newId();
  const isOurs = ({ operation }: Change): boolean =>
    changes.some((each) => each.operation.id === operation.id);
  await send(changes);
  undoers.set(undoId, async () => {
    const { outbox, clashes } = useLists.getState();
    if (outbox.some((waiting) => isOurs(waiting) && !waiting.sent))
      return lists.change((kept) => ({
        ...kept,
        outbox: kept.outbox.filter((waiting) => waiting.sent || !isOurs(waiting)),
      }));
    const refused = clashes.flatMap(({ operation, conflict }) =>
      conflict.kind === 'more' ? [] : operation.id,
    );
    await reverse(changes.filter(({ operation }) => !refused.includes(operation.id)));
  });
  return undoId;
}

async function reopen(choreId: number): Promise<void> {
  await sync();
  const [chore] = await askComputer('chores.get', { ids: [choreId] });
  if (chore?.lastEntryId) await askComputer('chores.reopen', { entryId: chore.lastEntryId });
}

export const changes: Local = {
  async 'shopping.add'({ listId, text }) {
    const { linesTyped, parseLines } = await lineReader();
    const lines = linesTyped(text).filter((line) => line.trim());
    const known = rowsOf(useLists.getState());
    await send(
      parseLines(lines).map(({ name, amount, note }, place) =>
        adding(lines[place] ?? name, {
          listId,
          name,
          amounts: amount ? [amount] : [],
          note,
          aisle: known.find((row) => row.name === name)?.aisle ?? 'other',
          done: false,
          sources: [],
        }),
      ),
    );
  },
  'shopping.tick': ({ ids, done }) => send(rowsWith(ids).map((row) => ticking(row, done))),
  async 'shopping.edit'({ ids, listId, ...edit }) {
    if (Object.keys(edit).length === 0) return;
    const { checkLength, checkName, readAmounts } = await lineReader();
    const [was] = rowsWith(ids);
    await send([
      editing(was, edit, {
        ...was,
        name: checkName(edit.name ?? was.name),
        amounts: edit.amount === undefined ? was.amounts : readAmounts(edit.amount),
        note: edit.note === undefined ? was.note : checkLength(edit.note) || null,
        aisle: edit.aisle ?? was.aisle,
      }),
    ]);
  },
  async 'shopping.remove'({ ids }) {
    const removals = rowsWith(ids).map((was): Change => ({
      operation: { id: newId(), kind: 'remove', item: itemOf(was) },
      name: was.name,
      was,
    }));
    const restore = (applied: Change[]): Promise<void> =>
      send(applied.flatMap(({ was }) => (was ? restoring(was) : [])));
    return { undoId: await sendUndoably(removals, restore) };
  },
  async 'chores.close'({ id, due }) {
    const { session } = useLists.getState();
    const chore = choresOf(useLists.getState()).find((each) => each.id === id);
    if (!chore || !session) throw new HearthError('chores.errors.gone');
    const operation = { id: newId(), kind: 'finish', choreId: id, due, date: todayOf(session).date } as const;
    const undoId = await sendUndoably([{ operation, name: chore.title }], async (applied) => {
      if (applied.length > 0) await reopen(id);
    });
    return { undoId, chore: { ...chore, finished: true } };
  },
  async 'activity.undo'(input) {
    const undo = undoers.get(input.runId);
    if (!undo) return askComputer('activity.undo', input);
    undoers.delete(input.runId);
    await undo();
    return { left: [] };
  },
};

export function dismiss({ operation: { id } }: Clash): Promise<void> {
  return lists.change((kept) => ({
    ...kept,
    clashes: kept.clashes.filter(({ operation }) => operation.id !== id),
  }));
}

/** Makes a change after all, on the item as it has become. */
export async function overrule(clash: Clash): Promise<void> {
  const { operation, conflict, name } = clash;
  if (conflict.kind === 'changed' && 'item' in operation)
    await send([{ operation: { ...operation, id: newId(), item: conflict.now }, name }]);
  await dismiss(clash);
}
