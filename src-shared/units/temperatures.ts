import type { UnitSystem } from './catalogue.ts';
import { anyOf } from './words.ts';

type Scale = 'C' | 'F';

const CELSIUS = anyOf(({ scale }) => scale.C);
const FAHRENHEIT = anyOf(({ scale }) => scale.F);
const TEMPERATURE = new RegExp(
  String.raw`(?<![\d.,])(\d{2,3})(?:[°º]? ?(?:[-–]|${anyOf(({ to }) => to)}) ?(\d{2,3}))?(?![.,]?\d)( ?(?:[°º˚]|${anyOf(({ degrees }) => degrees)}))?(?: ?(?:(${CELSIUS}|℃|c(?![\p{sc=Latn}/]))|(${FAHRENHEIT}|℉|f(?!\p{sc=Latn}))))?|${anyOf(({ gasMark }) => gasMark)} ([1-9])(?![\d/])`,
  'giu',
);

/** Gas marks 1 to 9 are 275 °F and on, in steps of 25. */
const GAS = { first: 250, step: 25 };
/** No home oven is set this high in Celsius, so bare degrees from here are Fahrenheit. */
const SURELY_FAHRENHEIT = 325;
/** A lower number before a bare letter is more often cups. */
const LEAST_WITHOUT_SIGN = 50;
/** "180C/160C fan/350F" says one thing, so temperatures this close together are converted only if none fits. */
const NEAR = 25;

/** A step with its temperatures in that system. What was written stays, in brackets. */
export function withTemperatures(step: string, system: UnitSystem | null): string {
  if (!system) return step;
  const wanted: Scale = system === 'metric' ? 'C' : 'F';
  const found = [...step.matchAll(TEMPERATURE)].flatMap((match) => {
    const read = readTemperature(match);
    return read ? { ...read, start: match.index, end: match.index + match[0].length } : [];
  });
  return found.reduceRight((text, { scale, degrees, gas, start, end }) => {
    const near = found.filter((other) => other.start - end < NEAR && start - other.end < NEAR);
    if (near.some((other) => !other.gas && (gas || other.scale === wanted))) return text;
    const shown = degrees.map((each) => (scale === wanted ? each : converted(each, wanted))).join('–');
    return `${text.slice(0, start)}${shown} °${wanted} (${text.slice(start, end)})${text.slice(end)}`;
  }, step);
}

function readTemperature(
  match: RegExpMatchArray,
): { scale: Scale; degrees: number[]; gas: boolean } | undefined {
  const [, low, high, sign, celsius, fahrenheit, mark] = match;
  if (mark) return { scale: 'F', degrees: [GAS.first + GAS.step * Number(mark)], gas: true };
  const named = celsius ?? fahrenheit;
  const least = named
    ? sign || !/^[cf]$/i.test(named)
      ? 0
      : LEAST_WITHOUT_SIGN
    : sign
      ? SURELY_FAHRENHEIT
      : Infinity;
  if (Number(low) < least || (!named && Number(low) === 360)) return undefined;
  return { scale: celsius ? 'C' : 'F', degrees: [low, high].filter(Boolean).map(Number), gas: false };
}

/** An oven's setting goes to the nearest mark of the other dial. Any other, as for sugar or meat, stays exact. */
function converted(degrees: number, wanted: Scale): number {
  const [exact, mark] =
    wanted === 'C'
      ? [(degrees - 32) / 1.8, degrees >= 275 && degrees % 25 === 0 ? 10 : 1]
      : [degrees * 1.8 + 32, degrees >= 140 && degrees % 10 === 0 ? 25 : 1];
  return Math.round(exact / mark) * mark;
}
