import type { Store } from '#main/storage/index.ts';
import type { ChoreDraft } from '#shared/chores.ts';
import {
  checkHeld,
  dateWords,
  type Extra,
  formatTime,
  movedBy,
  readWhen,
  readWhole,
  type Span,
  type Today,
  type When,
} from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { isWord } from '#shared/language/index.ts';
import { findMember, listMembers, memberMeant } from '../members/index.ts';
import { theOne, withoutArticle, matching, mentions } from '../names.ts';
import { openChores } from './chores.ts';
import { BETWEEN_NAMES, scheduleOf } from './line.ts';
import { laterOf, type StoredChore } from './schedule.ts';

/** Hearth does not know who is speaking, so "me" is nobody in particular. */
const isSpeaker = isWord(({ chores }) => chores.speaker);
const isNobody = isWord(({ chores }) => chores.nobody);
const isEveryone = isWord(({ chores }) => chores.everyone);
const isNoDate = isWord(({ chores }) => chores.noDate);
const HELD: Extra[] = ['repeat', 'fromCompletion'];

export function findChore(store: Store, said: string): StoredChore {
  const chores = openChores(store);
  // "took out the bins" means "Bins": the title may be the shorter of the two.
  const within = chores.filter(({ title }) => matching([said], String, withoutArticle(title)).length > 0);
  const [only] = within;
  const named = matching(chores, ({ title }) => title, withoutArticle(said));
  if (only && within.length === 1 && named.length === 0) return only;
  return theOne(chores, ({ title }) => title, said, 'chores.errors.unknown');
}

export function findMembers(store: Store, said = ''): number[] {
  const members = listMembers(store);
  const named = members.find(({ name }) => fold(name) === fold(said));
  if (named) return [named.id];
  if (!said.trim() || isNobody(said) || isSpeaker(said)) return [];
  if (isEveryone(said)) return members.map(({ id }) => id);
  const names = said.split(BETWEEN_NAMES).filter((name) => name.trim());
  return names.map((name) => findMember(store, name.trim()).id);
}

/** Who is to do a new chore. A name that is nobody's stays, for the tool to say so, and one in the title is no doer. */
export function whoMeant(
  store: Store,
  request: string,
  { chore, who }: { chore: string; who?: string },
): string | undefined {
  if (who && !isNobody(who)) return who;
  const named = memberMeant(store, request);
  return named && !mentions(chore, named) ? named : undefined;
}

/** The request's own dates, where the words copied from it have lost its day or its repeat. */
export function whenMeant(request: string, copied: string | undefined, today: Today): string | undefined {
  const [said, kept] = [readWhen(request, today), readWhen(copied ?? '', today)];
  return (said?.date && !kept?.date) || (said?.repeat && !kept?.repeat) ? dateWords(request, today) : copied;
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
export function reassigned(store: Store, memberIds: number[], who = ''): number[] {
  if (!who.trim()) return memberIds;
  const named = findMembers(store, who);
  if (named.length === 0 && isSpeaker(who)) throw new HearthError('chores.errors.whoIsMe', { who });
  const at = named.length === 1 ? memberIds.findIndex((id) => named.includes(id)) : -1;
  return at < 0 ? named : [...memberIds.slice(at), ...memberIds.slice(0, at)];
}
