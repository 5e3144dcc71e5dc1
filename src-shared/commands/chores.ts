import { z } from 'zod';
import { MAX_CHORE_INTERVAL, type Chore, type ChoreDraft, type ChoreEntry } from '../chores.ts';
import { NTH_WEEKS, REPEAT_UNITS } from '../dates/index.ts';
import { command, type Undoable } from './define.ts';

const id = z.int();
const memberId = z.int().optional();
const repeat = z.object({
  every: z.int().min(1).max(MAX_CHORE_INTERVAL),
  unit: z.enum(REPEAT_UNITS),
  weekdays: z.array(z.int().min(1).max(7)),
  nth: z.literal(NTH_WEEKS).optional(),
});

export const choreCommands = {
  /** Those still to do, soonest first. `dueBy` keeps those due on or before that day; `memberId` those whose turn it is. */
  'chores.list': command({ memberId, dueBy: z.iso.date().optional() }).openTo('member').returns<Chore[]>(),
  /** Finished ones too. Those that have been deleted are left out. */
  'chores.get': command({ ids: z.array(id) })
    .openTo('member')
    .returns<Chore[]>(),
  /** What a line such as "bins every Tuesday Anna" would add. */
  'chores.read': command({ text: z.string() }).openTo('member').returns<ChoreDraft>(),
  /** Without an id it adds one. */
  'chores.save': command({
    id: id.optional(),
    title: z.string(),
    note: z.string().default(''),
    due: z.iso.date().nullable().default(null),
    time: z.iso.time({ precision: -1 }).nullable().default(null),
    repeat: repeat.nullable().default(null),
    fromCompletion: z.boolean().default(false),
    memberIds: z.array(id).default([]),
  })
    .openTo('member')
    .returns<number>(),
  /** `due` is the day that the caller saw, so that a second click does not close the next turn too. */
  'chores.close': command({
    id,
    due: z.iso.date().nullable(),
    outcome: z.enum(['done', 'skipped']).default('done'),
    memberId,
  })
    .openTo('member')
    .returns<Undoable & { chore: Chore }>(),
  /** Moves this turn alone. The schedule stays. */
  'chores.postpone': command({ id, due: z.iso.date() }).openTo('member').returns(),
  'chores.reopen': command({ entryId: id }).openTo('member').returns(),
  'chores.delete': command({ id }).openTo('member').returns<Undoable>(),
  /** Newest first. */
  'chores.history': command({ choreId: id.optional(), memberId, limit: z.int().min(1).default(100) })
    .openTo('member')
    .returns<ChoreEntry[]>(),
};
