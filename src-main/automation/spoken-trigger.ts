import {
  addDays,
  readWhen,
  readWhole,
  whenPhrases,
  without,
  type Today,
  type When,
} from '#shared/dates/index.ts';
import { Question } from '#shared/errors.ts';
import type { RuleWords } from '#shared/language/household-words.ts';
import { anyWord } from '#shared/language/index.ts';
import type { RuleEvent, Schedule, Trigger } from '#shared/rules.ts';
import { t } from '#shared/text.ts';

export interface Reading {
  /** A rule has one time of day, so "at 8am and 8pm" makes two. */
  triggers: Trigger[];
  /** The text without the trigger: what is to be done. */
  rest: string;
}

type Thing = keyof RuleWords['things'];

const USUAL_TIME = '09:00';

/** Each event by what happens, to what, and where that may be said to go. The first that fits is meant. */
const EVENTS: [RuleEvent, keyof RuleWords['deeds'], Thing, Thing?][] = [
  ['recipeAdded', 'added', 'recipe'],
  ['recipePlanned', 'planned', 'recipe', 'meal'],
  ['mealPlanned', 'planned', 'meal'],
  ['choreDone', 'done', 'chore'],
  ['eventAdded', 'added', 'event'],
  ['itemBought', 'bought', 'item'],
  ['itemAdded', 'added', 'item'],
  ['requestFailed', 'failed', 'request'],
  ['requestAnswered', 'answered', 'request'],
];

function endOf(source: string, text: string): number {
  const found = new RegExp(source, 'iu').exec(text);
  return found ? found.index + found[0].length : NaN;
}

/** "When a meal is planned", before or after what is to be done. A rule has no condition, so one is asked about. */
function readEvent(text: string): Reading | null {
  const whenever = new RegExp(
    anyWord(({ rules }) => rules.whenever),
    'iu',
  ).exec(text);
  if (!whenever) return null;
  const start = whenever.index + whenever[0].length;
  const stop = text.slice(start).search(new RegExp(`[,，]|${anyWord(({ rules }) => rules.remind)}`, 'iu'));
  const clause = text.slice(start, stop < 0 ? undefined : start + stop);
  const small = anyWord(({ rules }) => rules.small);

  const readings = EVENTS.flatMap(([event, deed, thing, place = thing]) => {
    const named = [anyWord(({ rules }) => rules.deeds[deed]), anyWord(({ rules }) => rules.things[thing])];
    const enough = Math.max(...named.map((source) => endOf(source, clause)));
    if (Number.isNaN(enough)) return [];
    const others = anyWord(
      ({ rules }) => `${rules.things[thing]},${rules.things[place]},${rules.closing ?? ''}`,
    );
    // With nothing to end it, a clause that comes first ends as soon as it has said enough.
    const tail = `^(?:(?: ?${small})* ?${others})*(?: ${anyWord(({ dates }) => dates.lead)} \\S+)?`;
    const end = stop < 0 && whenever.index === 0 ? enough + endOf(tail, clause.slice(enough)) : clause.length;
    const condition = clause
      .slice(0, end)
      .replace(new RegExp([others, ...named, small].join('|'), 'giu'), ' ');
    return [{ event, end, words: without(condition, []) }];
  }).sort((a, b) => a.words.length - b.words.length);

  const [reading] = readings;
  if (!reading) return null;
  const { event, end, words } = reading;
  if (words)
    throw new Question('automation.ask.condition', { words, event: t(`automation.events.${event}`) });
  const rest = without(text, [{ start: whenever.index, end: start + end }]);
  return { triggers: [{ kind: 'event', event }], rest };
}

function schedulesOf(when: When, today: Today): Schedule[] {
  const { repeat } = when;
  return [when, ...when.others].map(({ date, time: said }) => {
    const time = said ?? USUAL_TIME;
    const coming = addDays(today.date, repeat || time > (today.time ?? '') ? 0 : 1);
    return { kind: 'schedule', date: date ?? coming, time, repeat };
  });
}

function isMoment(when: When | null): when is When {
  return Boolean(when?.date ?? when?.time ?? when?.repeat);
}

/** The triggers of a text that says when and no more. Asks about any word left over. */
export function readWholeTrigger(said: string, today: Today): Trigger[] | null {
  const text = without(said, []).replace(/[.!?。！？]+$/, '');
  const event = readEvent(text);
  if (event?.rest) throw new Question('dates.errors.leftOver', { said, words: event.rest });
  if (event) return event.triggers;
  const when = readWhole(text, today, ['repeat', 'several']);
  return isMoment(when) ? schedulesOf(when, today) : null;
}

/** Reading all of "every Sunday, fill next week's meals" as one date would take "next week" for the day to do it. */
function readSchedule(text: string, today: Today): Reading | null {
  const phrases = whenPhrases(text, today).flatMap((phrase) => {
    const when = readWhen(phrase.said, today);
    return isMoment(when) ? [{ ...phrase, when }] : [];
  });
  const main = phrases.find(({ when }) => when.repeat) ?? phrases[0];
  if (!main) return null;
  const { date, time, repeat } = main.when;
  const needsDay = !date && !repeat?.nth && repeat?.unit !== 'day' && repeat?.unit !== 'week';
  // The day and the time may be said apart: "tomorrow, remind me at 8".
  const apart = phrases.find(({ when, end }) => {
    if (when === main.when || when.repeat || (time && when.time)) return false;
    return when.date ? needsDay && end === text.length : true;
  });
  const taken = apart ? [main, apart] : [main];
  const triggers = readWholeTrigger(taken.map(({ said }) => said).join(' '), today);
  return triggers && { triggers, rest: without(text, taken) };
}

/** Finds when a rule is to run in a whole request. Throws for a schedule or a condition that cannot be kept. */
export function readTrigger(said: string, today: Today): Reading | null {
  const text = without(said, []).replace(/[.!?。！？]+$/, '');
  return readEvent(text) ?? readSchedule(text, today);
}
