import type { Store } from '#main/storage/index.ts';
import type { ChoreDraft } from '#shared/chores.ts';
import {
  checkHeld,
  type Extra,
  formatTime,
  movedBy,
  readWhole,
  type Span,
  type Today,
  type When,
} from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { isWord } from '#shared/language/index.ts';
import { findMembers, isSpeaker } from '../members/index.ts';
import { mentions, resembling, tellingWords, which } from '../names.ts';
import { openChores } from './chores.ts';
import { scheduleOf } from './line.ts';
import { laterOf, type StoredChore } from './schedule.ts';

const isNoDate = isWord(({ chores }) => chores.noDate);
const HELD: Extra[] = ['repeat', 'fromCompletion'];

/** The chore of that name, or else the one about the same thing: "did the stairs" is "Vacuum the stairs". */
export function findChore(store: Store, said: string, chores = openChores(store)): StoredChore {
  const named = resembling(chores, ({ title }) => title, said);
  const found = named.length > 0 ? named : chores.filter(({ title }) => mentions(said, objectOf(title)));
  const [chore, another] = found;
  if (!chore) throw new HearthError('chores.errors.unknown', { name: said });
  if (another)
    throw which(
      said,
      found.map(({ title }) => title),
    );
  return chore;
}

/** A title's last word, or in Chinese its last two characters. */
function objectOf(title: string): string {
  return tellingWords(title)
    .slice(/\p{sc=Han}$/u.test(title) ? -2 : -1)
    .join('');
}

function read({ title, time }: ChoreDraft, said: string, today: Today, extra: Extra): When {
  const when = readWhole(said, today, [...HELD, extra], { about: title, time });
  if (!when) throw new Question('chores.errors.notAWhen', { when: said });
  return when;
}

function placed<Draft extends ChoreDraft>(chore: Draft, when: When, span: Span): Draft {
  const { due, time, repeat, fromCompletion } = scheduleOf(when, span);
  const keepsDay = !repeat || (repeat.weekdays.length === 0 && !repeat.nth);
  return {
    ...chore,
    ...(repeat && { repeat, fromCompletion }),
    due: due ?? (keepsDay ? chore.due : null),
    time: when.allDay ? null : (time ?? chore.time),
  };
}

/** A chore has one time of day, so "at 8am and 6pm" makes two, each with its time in its title. */
export function scheduled(chore: ChoreDraft, said: string | undefined, today: Today): ChoreDraft[] {
  if (!said?.trim() || isNoDate(said)) return [rescheduled(chore, said, today)];
  const when = read(chore, said, today, 'several');
  const spans = [when, ...when.others];
  if (new Set(spans.map(({ time }) => time)).size < spans.length) checkHeld(when, said, HELD);
  return spans.map((span) => ({
    ...placed(chore, when, span),
    ...(spans.length > 1 && span.time && { title: `${chore.title} ${formatTime(span.time)}` }),
  }));
}

/** What was not said stays as it was: "Friday" changes the due date and keeps the repeat. */
export function rescheduled<Draft extends ChoreDraft>(
  chore: Draft,
  said: string | undefined,
  today: Today,
): Draft {
  if (!said?.trim()) return chore;
  if (isNoDate(said)) return { ...chore, due: null, time: null, repeat: null };
  const when = read(chore, said, today, 'shift');
  if (!when.shift) return placed(chore, when, when);
  const { due, time } = placed(chore, when, when);
  if (!due || (when.shift.minutes && !time)) checkHeld(when, said, HELD);
  // What is overdue is put off from today.
  const moved = movedBy({ date: laterOf(today.date, due), time }, when.shift);
  return { ...chore, due: moved.date, time: time && moved.time };
}

/** One of those who take turns gets this turn. Anyone else, or several, replace them. */
export function reassigned(store: Store, memberIds: number[], who = '', asker?: number): number[] {
  if (!who.trim()) return memberIds;
  const named = findMembers(store, who, asker);
  if (named.length === 0 && isSpeaker(who)) throw new HearthError('chores.errors.whoIsMe', { who });
  const at = named.length === 1 ? memberIds.findIndex((id) => named.includes(id)) : -1;
  return at < 0 ? named : [...memberIds.slice(at), ...memberIds.slice(0, at)];
}
