import {
  addDays,
  checkHeld,
  isFiller,
  movedBy,
  type Period,
  readWhen,
  readWhole,
  readWholePeriod,
  type Today,
  type When,
} from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { anyWord, type Kind } from '#shared/language/index.ts';
import { type Slot, SLOTS } from '#shared/menu.ts';

const MAX_DAYS = 62;

/** A meal that is given by the clock: the first slot that lasts beyond that time. */
const SLOT_ENDS: [string, Slot][] = [
  ['11:00', 'breakfast'],
  ['15:00', 'lunch'],
  ['17:30', 'snack'],
];

function withSmallWords(kind: Kind): RegExp {
  const lead = anyWord(({ dates }) => `${dates.lead},${dates.of}`);
  const article = anyWord(({ dates }) => dates.article);
  return new RegExp(`(?:['’]s )?(?:${lead} ?)?(?:${article} ?)?${anyWord(kind)}(?:['’]s\\b)?`, 'giu');
}

const SLOT_WORDS = SLOTS.map((slot) => ({ slot, words: withSmallWords(({ dates }) => dates.meal[slot]) }));
const ANY_MEAL = withSmallWords(({ dates }) => dates.anyMeal);

/** The meals that a text names, and the text without them. */
export function readSlots(said: string): { slots: Slot[]; rest: string } {
  const text = said.normalize('NFC');
  return {
    slots: SLOT_WORDS.filter(({ words }) => text.search(words) >= 0).map(({ slot }) => slot),
    rest: SLOT_WORDS.reduce((rest, { words }) => rest.replace(words, ' '), text).trim(),
  };
}

/** The words that say which day. The meal stays only where it reads as part of them, as in "saturdays dinner". */
function dayWords(said: string, today: Today): string {
  const { date, leftOver } = readWhen(said, today) ?? {};
  return date && !leftOver ? said : readSlots(said).rest.replace(ANY_MEAL, ' ').trim();
}

function slotOf(said: string, when: When | null): Slot | undefined {
  const time = when?.time;
  const byClock = time ? (SLOT_ENDS.find(([end]) => time < end)?.[1] ?? 'dinner') : undefined;
  return readSlots(said).slots[0] ?? byClock;
}

/** The day and the meal in "Saturday breakfast" or "mañana por la noche", each if it is said. */
export function readPlace(said: string, today: Today): { date?: string; slot?: Slot; rest: string } {
  const words = dayWords(said, today);
  const when = readWhen(words, today);
  return {
    date: when?.date ?? undefined,
    slot: slotOf(said, when),
    rest: readSlots(when?.rest ?? words).rest,
  };
}

/** As `readPlace`, but any word left over is asked about. "A day later" counts from the day that a meal is `on`. */
export function requirePlace(said: string, today: Today, on?: string): { date?: string; slot?: Slot } {
  const words = dayWords(said, today);
  const when = readWhole(words, today, on ? ['shift'] : []);
  const slot = slotOf(said, when);
  if (readSlots(said).slots.length > 1) throw new Question('dates.cannotHold.several', { said });
  if (when?.shift?.minutes) checkHeld(when, said, []);
  const date = on && when?.shift ? movedBy({ date: on }, when.shift).date : (when?.date ?? undefined);
  if (!date && (!slot || (!when && !isFiller(words)))) throw new Question('menu.errors.noDay', { said });
  return { date, slot };
}

/** "Breakfast tomorrow and Friday" as one text for each day. */
export function eachDay(said: string, today: Today): string[] {
  const when = readWhen(dayWords(said, today), today);
  const [slot = '', another] = readSlots(said).slots;
  if (!when || when.leftOver || when.repeat || another || !when.others.some(({ date }) => date !== when.date))
    return [said];
  return [when, ...when.others].map((day) => `${day.date} ${slot || (day.time ?? '')}`.trim());
}

/** The days and meals in "lunches next week". With no day named, the days are `usual`. */
export function requireDays(said: string, today: Today, usual: Period): { period: Period; slots: Slot[] } {
  const words = dayWords(said, today);
  const period = readWholePeriod(words, today);
  if (!period && !isFiller(words)) throw new Question('menu.errors.noDay', { said });
  return { period: period ?? usual, slots: readSlots(said).slots };
}

export function weekFrom(from: string): Period {
  return { from, to: addDays(from, 7) };
}

export function daysOf({ from, to }: Period): string[] {
  if (to > addDays(from, MAX_DAYS)) throw new HearthError('menu.errors.tooManyDays', { limit: MAX_DAYS });
  const days: string[] = [];
  for (let date = from; date < to; date = addDays(date, 1)) days.push(date);
  return days;
}
