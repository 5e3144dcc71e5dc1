import {
  addDays,
  comingWeekday,
  formatDay,
  formatTime,
  scheduledAfter,
  type Repeat,
  type Today,
} from './dates/index.ts';

export const MAX_CHORE_TITLE = 300;
export const MAX_CHORE_NOTE = 10_000;
export const MAX_CHORE_INTERVAL = 999;

export interface ChoreDraft {
  title: string;
  note: string;
  due: string | null;
  time: string | null;
  repeat: Repeat | null;
  /** Counts the repeat from the day it was done, and not from the day it was due. */
  fromCompletion: boolean;
  /** Those who take turns, starting with whose turn it is. Empty when anyone may do it. */
  memberIds: number[];
}

export interface Chore extends ChoreDraft {
  id: number;
  /** Done, and it does not repeat. */
  finished: boolean;
  /** Its newest entry in the history. A later entry has a higher id. */
  lastEntryId: number | null;
}

export type Outcome = 'done' | 'skipped';

export interface ChoreEntry {
  id: number;
  choreId: number;
  title: string;
  outcome: Outcome;
  date: string;
  /** When it was due. */
  due: string | null;
  memberId: number | null;
  /** Only a chore's newest entry can be taken back. */
  newest: boolean;
}

export interface ChoresCard {
  kind: 'chores';
  title: string;
  detail?: string;
  /** As they stood. `later` marks a turn that comes after the one now due, and so cannot be ticked yet. */
  chores: (Chore & { later?: true })[];
}

/** The first of the repeat's weekdays from a day on. */
export function firstDue(from: string, repeat: Repeat | null): string {
  if (repeat?.nth) return scheduledAfter(addDays(from, -1), repeat, from, 1);
  return repeat?.weekdays.map((weekday) => comingWeekday(from, weekday)).sort()[0] ?? from;
}

export function formatDue({ due, time }: Pick<ChoreDraft, 'due' | 'time'>, today: Today): string {
  return [due && formatDay(due, today), time && formatTime(time)].filter(Boolean).join(', ');
}

/** Whether it is that member's turn, or anyone may do it. With no member, every chore is. */
export function isFor({ memberIds: [whose] }: Chore, memberId: number | undefined): boolean {
  return memberId === undefined || whose === undefined || whose === memberId;
}
