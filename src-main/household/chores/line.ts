import { firstDue, MAX_CHORE_TITLE, type ChoreDraft } from '#shared/chores.ts';
import { checkHeld, readWhen, type Span, type Today, type When } from '#shared/dates/index.ts';
import { fold } from '#shared/fold.ts';
import { anyWord } from '#shared/language/index.ts';
import type { Member } from '#shared/members.ts';
import { checkLength } from './chores.ts';

/** Room for the dates and names beside the longest title. */
const MAX_LINE = 2 * MAX_CHORE_TITLE;
const THEN = anyWord(({ chores }) => chores.then);
const BEFORE_NAME = new RegExp(` ?(?:${THEN}|[&,/])? ?$`, 'iu');
const FOR = new RegExp(` ${anyWord(({ chores }) => chores.for)}$`, 'iu');

type Schedule = Pick<ChoreDraft, 'due' | 'time' | 'repeat' | 'fromCompletion'>;

export function scheduleOf({ repeat, fromCompletion }: When, { date, time }: Span): Schedule {
  return { due: date && firstDue(date, repeat), time, repeat, fromCompletion };
}

export function readSchedule(said: string, today: Today): Schedule & { rest: string } {
  const text = checkLength(said, MAX_LINE);
  const when = readWhen(text, today, { titled: true });
  if (!when) return { due: null, time: null, repeat: null, fromCompletion: false, rest: text };
  return { ...scheduleOf(checkHeld(when, text, ['repeat', 'fromCompletion']), when), rest: when.rest };
}

/** The names that end a text, in order, and what comes before them. */
function namesAtEnd(text: string, members: Member[]): { head: string; memberIds: number[] } {
  for (const { id, name } of members.toSorted((a, b) => b.name.length - a.name.length)) {
    const head = text.slice(0, -name.length);
    if (fold(text.slice(-name.length)) !== fold(name) || /\p{sc=Latin}$/u.test(head)) continue;
    const before = namesAtEnd(head.replace(/@$/, '').replace(BEFORE_NAME, ''), members);
    return {
      head: before.memberIds.length > 0 ? before.head : head.trimEnd(),
      memberIds: [...before.memberIds, id],
    };
  }
  return { head: text, memberIds: [] };
}

/**
 * "bins every Tuesday Anna". Names at the end say whose it is when they follow the date, a comma or an @.
 * Anywhere else they belong to the title, as in "call Anna".
 */
export function readLine(said: string, members: Member[], today: Today): ChoreDraft {
  const text = checkLength(said, MAX_LINE).normalize('NFC').replace(/\s+/g, ' ');
  const draft = ({ rest, ...schedule }: Schedule & { rest: string }, memberIds: number[]): ChoreDraft => ({
    ...schedule,
    title: rest,
    note: '',
    memberIds,
  });
  const { head, memberIds } = namesAtEnd(text, members);
  if (memberIds.length > 0) {
    const unmarked = head.replace(/ ?[,，@]+[ @]*$/, '');
    const line = unmarked.replace(FOR, '');
    const schedule = readSchedule(line, today);
    const afterDate = !line.endsWith(schedule.rest.split(' ').at(-1) ?? '');
    if (unmarked !== head || afterDate) return draft(schedule, memberIds);
  }
  return draft(readSchedule(text, today), []);
}
