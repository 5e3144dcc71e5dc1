// A phone sends the oldest operations that it has had no result for, in order, and one request at a time.
// So a request that is lost, cut short, repeated or overtaken changes nothing: each operation is applied once.
import { z } from 'zod';
import type { Chore } from '../chores.ts';
import { amount } from '../commands/recipes.ts';
import type { Member } from '../members.ts';
import { AISLES, type ShoppingItem, type ShoppingList } from '../shopping.ts';
import type { Amount } from '../units/index.ts';
import type { PhoneSession } from './devices.ts';
import type { Failure } from './routes.ts';

/** Random, and made by the phone. */
export const operationId = z.string().regex(/^[\w-]{16,64}$/);

/** A `ShoppingItem` as the phone showed it, and its list. */
const seenItem = z.object({
  listId: z.int(),
  ids: z.array(z.int()).min(1),
  name: z.string(),
  amounts: z.array(amount),
  note: z.string().nullable(),
  done: z.boolean(),
});

/** An item that the phone has added or edited, and not yet had back, is named by the latest such operation. */
const item = z.union([seenItem, z.object({ madeBy: operationId })]);
const id = operationId;

export const operation = z.discriminatedUnion('kind', [
  /** `text` is one item, such as "2 l milk". */
  z.object({ id, kind: z.literal('add'), listId: z.int(), text: z.string() }),
  z.object({ id, kind: z.literal('tick'), item, done: z.boolean() }),
  /** What is left out stays as it is. An empty amount or note removes it. */
  z.object({
    id,
    kind: z.literal('edit'),
    item,
    name: z.string().optional(),
    amount: z.string().optional(),
    note: z.string().optional(),
    aisle: z.enum(AISLES).optional(),
  }),
  z.object({ id, kind: z.literal('remove'), item }),
  /** The phone's member did the turn that was `due`, on the day `date`. */
  z.object({
    id,
    kind: z.literal('finish'),
    choreId: z.int(),
    due: z.iso.date().nullable(),
    date: z.iso.date(),
  }),
]);

export type SeenItem = z.output<typeof seenItem>;
export type Operation = z.output<typeof operation>;

/** How the household had moved on. The phone puts it into words, in its own language. */
export type Conflict =
  /** Applied to what was seen. More had been asked for since, and `left` is still to buy. It may have no amount. */
  | { kind: 'more'; name: string; left: Amount[] }
  /** Somebody else had ticked it, so it may have been bought twice. */
  | { kind: 'alreadyTicked'; name: string }
  /** Not applied: the item had been changed. The same operation on `now`, under a new id, overrules that. */
  | { kind: 'changed'; name: string; now: SeenItem }
  /** Not applied: the item had left the list. */
  | { kind: 'itemGone'; name: string }
  /** Applied, but to the list `list`, since its own had been deleted. */
  | { kind: 'listGone'; list: string }
  /** Not applied: that turn had been done, skipped or moved. `by` is who did it, if that is known. */
  | { kind: 'choreMovedOn'; title: string; by: string | null }
  | { kind: 'choreGone' }
  /** Not applied: it could never work, as with an amount that is none. */
  | ({ kind: 'refused' } & Failure);

/** The same, however often the operation is sent. */
export interface OperationResult {
  id: string;
  applied: boolean;
  conflict: Conflict | null;
}

/** What came of an operation, and the item as it left it. */
export interface Applied extends Omit<OperationResult, 'id'> {
  item?: SeenItem;
  /** The entries that it made. */
  made?: number[];
}

/** All that a phone can change while it is away. */
export interface PhoneState {
  lists: (ShoppingList & { items: ShoppingItem[] })[];
  /** Those still to do, everyone's. Empty for a phone that has the lists alone, as is `members`. */
  chores: Chore[];
  members: Member[];
}

export interface Synced {
  /** One for each operation, in order. */
  results: OperationResult[];
  /** It holds every operation that was sent, so the phone shows it with only its later ones on top. */
  state: PhoneState;
  session: PhoneSession;
}
