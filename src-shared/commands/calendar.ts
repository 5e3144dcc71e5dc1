import { z } from 'zod';
import {
  type EventDraft,
  MAX_REMINDER_MINUTES,
  type Occurrence,
  SCOPES,
  type Subscription,
} from '../calendar.ts';
import { command, type Undoable } from './define.ts';

const date = z.iso.date();
const time = z.iso.time({ precision: -1 }).nullable();
const target = { eventId: z.int(), at: z.int() };
const scope = z.enum(SCOPES);
const minutes = z.int().min(0).max(MAX_REMINDER_MINUTES).nullable();
const draft = z.object({
  title: z.string(),
  place: z.string(),
  notes: z.string(),
  date,
  time,
  endDate: date,
  endTime: time,
  rule: z.string().nullable(),
  until: date.nullable(),
  reminders: z.array(z.int().min(-1440).max(MAX_REMINDER_MINUTES)),
  memberIds: z.array(z.int()),
  calendar: z.string().nullable().optional(),
}) satisfies z.ZodType<EventDraft>;

export const calendarCommands = {
  /** All that overlap those days, in order. `to` is the day after the last. */
  'calendar.occurrences': command({ from: date, to: date }).openTo('member').returns<Occurrence[]>(),
  /** One occurrence of each of the nearest 100 events that match: what is to come, then the past. */
  'calendar.search': command({ text: z.string() }).openTo('member').returns<Occurrence[]>(),
  'calendar.draft': command(target).openTo('member').returns<EventDraft>(),
  'calendar.add': command({ draft }).openTo('member').returns<Undoable>(),
  'calendar.change': command({ ...target, scope, draft })
    .openTo('member')
    .returns<Undoable>(),
  'calendar.delete': command({ ...target, scope })
    .openTo('member')
    .returns<Undoable>(),
  /** An ICS file of everything but the subscriptions. */
  'calendar.export': command({}).returns<string>(),
  /** `id` is that of the import. Only events with no alarm of their own get the reminder. */
  'calendar.assignImport': command({
    id: z.uuid(),
    memberIds: z.array(z.int()),
    reminder: minutes,
  }).returns(),
  'calendar.subscriptions': command({}).returns<Subscription[]>(),
  /** Without a name, the calendar's own is used. */
  'calendar.subscribe': command({ url: z.string(), name: z.string().default('') }).returns<{
    skipped: string[];
  }>(),
  'calendar.adjustSubscription': command({
    id: z.int(),
    memberId: z.int().nullable(),
    reminder: minutes.or(z.literal('own')),
  }).returns(),
  /** A failure shows as the subscription's `problem`. */
  'calendar.refresh': command({ id: z.int() }).returns(),
  'calendar.unsubscribe': command({ id: z.int() }).returns<Undoable>(),
  /** Those of the last week that came due while Hearth was closed. Topics: `reminders` and `calendar`. */
  'calendar.missedReminders': command({}).returns<Occurrence[]>(),
  'calendar.dismissReminders': command({}).returns(),
};
