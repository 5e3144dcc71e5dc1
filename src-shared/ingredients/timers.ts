import { anyOf, meaningsOf, oneOf, toNumber } from '../units/index.ts';
import { NUMBER_WORD } from './numbers.ts';
import { normalise, parseIngredient } from './parse.ts';

export interface StepTimer {
  /** The words of the step that give it, such as "10–12 minutes". */
  words: string;
  /** A range gives its lower end, which is when to look. */
  seconds: number;
}

const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400 };
const UNITS = meaningsOf(({ time }) => time);
const HALF = anyOf(({ andAHalf }) => andAHalf);
const NUMBER = String.raw`(?:(?:\d+ )?\d/\d|\d+(?:[.,]\d+)?|${NUMBER_WORD}(?: an?| of an| de| d['’])?)`;
const DURATION = new RegExp(
  String.raw`(?<![\p{sc=Latn}\d'’])(${NUMBER}(?: ?${HALF})?)(?: ?(?:[-–—~](?= ?\d)|${anyOf(({ to }) => to)}) ?${NUMBER})?[ -]?(?:more )?(${oneOf(UNITS.keys())})( ?${HALF})?`,
  'giu',
);
const TENS = new Map([...meaningsOf(({ number }) => number)].filter(([, value]) => Number(value) % 10 === 0));
const TENS_BEFORE = new RegExp(`(${oneOf(TENS.keys())})[ -](?:[yi][ -])?$`, 'iu');
const SAME_DURATION = /^ ?(?:(?:and|y|i) )?$/;

/** The times that a step names, but for days, which no kitchen timer counts. */
export function timersIn(step: string): StepTimer[] {
  const text = normalise(step).replace(/(\d)h(\d\d)\b(?! ?m)/g, '$1 h $2 min');
  const timers: (StepTimer & { start: number; end: number; size: number })[] = [];
  for (const { 0: words, 1: number = '', 2: unit = '', 3: half, index } of text.matchAll(DURATION)) {
    const size = SECONDS[UNITS.get(unit.toLowerCase()) ?? 'day'];
    const amount = parseIngredient(`${number} l of it`).amount;
    // "A second batch" is no time, and a letter alone is one only after digits.
    if (!amount || size === SECONDS.day || (!/\d/.test(number) && (size === 1 || unit.length < 2))) continue;
    const [before = '', tens = ''] = TENS_BEFORE.exec(text.slice(0, index)) ?? [];
    const count = Number(TENS.get(tens.toLowerCase()) ?? 0) + toNumber(amount.quantity) + (half ? 0.5 : 0);
    const seconds = Math.round(count * size);
    const [last, end] = [timers.at(-1), index + words.length];
    if (last && last.size > size && SAME_DURATION.test(text.slice(last.end, index))) {
      Object.assign(last, { words: text.slice(last.start, end), seconds: last.seconds + seconds, end, size });
    } else if (seconds > 0) timers.push({ words: before + words, seconds, start: index, end, size });
  }
  return [...new Map(timers.map(({ words, seconds }) => [seconds, { words, seconds }])).values()];
}
