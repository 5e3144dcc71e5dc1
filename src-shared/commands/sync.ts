import { z } from 'zod';
import { type Conflict, type FoundCalendar, KEEPS, type SyncedCalendar } from '../sync.ts';
import { command, type Undoable } from './define.ts';

const url = z.string();
const memberId = z.int().nullable();
const login = { user: z.string(), password: z.string().optional(), passwordEnv: z.string().optional() };

export const syncCommands = {
  /** Topics: `sync` and `settings`. */
  'sync.calendars': command({}).returns<SyncedCalendar[]>(),
  'sync.canKeepPasswords': command({}).returns<boolean>(),
  /** Signs in and lists the account's calendars. Calling it is the user's consent to reach that address. */
  'sync.find': command({ url, ...login }).returns<FoundCalendar[]>(),
  /** `newEvents` is the address of the calendar that takes them, or null to keep them on this computer. */
  'sync.connect': command({
    ...login,
    calendars: z.array(z.object({ url, name: z.string(), memberId })).min(1),
    newEvents: url.nullable(),
  }).returns(),
  'sync.adjust': command({
    url,
    memberId: memberId.optional(),
    newEvents: z.boolean().optional(),
    menu: z.boolean().optional(),
    off: z.boolean().optional(),
  }).returns(),
  /** Its events leave this computer and stay on the server. Those with a change that was not sent stay here. */
  'sync.disconnect': command({ url }).returns(),
  /** Syncs every calendar that is on. A failure shows as that calendar's `problem`. */
  'sync.run': command({}).returns<SyncedCalendar[]>(),
  /** Answers for the deletions that wait. A no puts the events back on the side that deleted them. */
  'sync.answer': command({ url, side: z.enum(['there', 'here']), allow: z.boolean() }).returns(),
  /** Gives up on a refused change. The event stays on this computer only, beside the server's version. */
  'sync.withdraw': command({ url, uid: z.string() }).returns(),
  /** Topics: `sync` and `calendar`. */
  'sync.conflicts': command({}).returns<Conflict[]>(),
  'sync.settle': command({ id: z.int(), keep: z.enum(KEEPS) }).returns<Undoable>(),
};
