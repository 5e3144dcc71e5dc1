import { PACKS } from '../language/index.ts';
import { matchesAt } from './chart.ts';
import { DAY_MINUTES } from './clock.ts';
import { lengthOf } from './length-rules.ts';
import { parse } from './pieces.ts';
import { valueOf, type Context, type Match } from './rule.ts';
import { isWord, tokensOf } from './tokens.ts';

/** A match of one of these kinds that is all of the text, in whichever language has one. */
function wholly(text: string, kinds: string[]): Match | undefined {
  const tokens = tokensOf(text);
  const end = tokens.findLastIndex(isWord) + 1;
  return Object.values(PACKS)
    .map((pack) => parse(text, tokens, pack))
    .flatMap((chart) => kinds.flatMap((kind) => matchesAt(chart, 0, kind)))
    .filter((match) => match.end === end)
    .sort((a, b) => a.cost - b.cost)[0];
}

/** "12", "1.5", "1,500", "twenty-five", "a dozen" or "两百五". Null unless that is all of the text. */
export function readNumber(text: string): number | null {
  const digits = text.normalize('NFKC').trim();
  if (/^[1-9]\d{0,2}(?:,\d{3})+$/.test(digits)) return Number(digits.replaceAll(',', ''));
  if (/^\d+(?:[.,]\d+)?$/.test(digits)) return Number(digits.replace(',', '.'));
  const number = wholly(text, ['number', 'mixed', 'count']);
  return number ? valueOf(number) + (number.kind === 'mixed' ? 0.5 : 0) : null;
}

function minutesOf(match: Match | undefined): number | null {
  // A length does not depend on the day.
  const { months, days, minutes } = lengthOf(match, {} as Context);
  return match && months === 0 ? Math.abs(days * DAY_MINUTES + minutes) : null;
}

/** The minutes in "half an hour", "for 1h30" or "dos días". Null unless that is all of the text. */
export function readDuration(text: string): number | null {
  return minutesOf(wholly(text, ['duration']));
}

/** The minutes in "30 minutes before", "an hour" or "the day before". Null unless that is all of the text. */
export function readNotice(text: string): number | null {
  return minutesOf(wholly(text, ['notice']));
}
