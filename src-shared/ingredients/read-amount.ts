import {
  type Amount,
  amountKind,
  anyOf,
  isMeasure,
  mergeAmounts,
  scaleAmount,
  type Unit,
  unitNamed,
} from '../units/index.ts';
import { NO_AMOUNT, readNumber } from './numbers.ts';

export interface ReadAmount {
  amount: Amount;
  /** Words that belong to the amount, such as "heaped" or the same weight in another system. */
  notes: string[];
  rest: string;
}

interface ReadUnit {
  /** Null for a word that only counts things. */
  unit: Unit | null;
  notes: string[];
  rest: string;
}

export const ABOUT = new RegExp(
  `^(?:${anyOf(({ about }) => about)}(?: |(?=\\d)|(?<=\\p{sc=Han}))|~ ?)`,
  'iu',
);
const RANGE = new RegExp(`^ ?(?:[-–—~]|-?${anyOf(({ to }) => to)}-?) ?`, 'iu');
const AND_A_HALF = new RegExp(`^ ?${anyOf(({ andAHalf }) => andAHalf)}`, 'iu');
const DOZEN = new RegExp(`^ ?${anyOf(({ dozen }) => dozen)}\\.?`, 'iu');
const OF = new RegExp(`^ ${anyOf(({ of }) => of)}`, 'iu');
/** "1kg5" is a kilo and a half. */
const DECIMALS_AFTER_UNIT = /^(\d{1,2})(kg|k|l)(\d{1,3})(?![\d/.,]| ?(?:g|ml)(?!\p{L}))/iu;
const SPACED_THOUSANDS = /^([1-9]\d?) (\d{3})(?![\d/])/;
const TIMES = /^ ?[x×*](?: |(?=\d)|$)/i;
const PLUS = /^ ?(?:plus |\+ ?|and )?/i;
const OTHER_SYSTEM = /^ ?(?:\/ ?|or )/;
const BRACKETS = /^ ?\(([^()]*)\)/;
const COUNTER = new RegExp(`^${anyOf(({ counter }) => counter)}$`, 'iu');
const HOW_FULL =
  /^(?:(?:very|extra)[ -])?(?:heaped|heaping|level|rounded|scant|generous|good|big|large|medium|small|little|thin|thick|full|(?:loosely |lightly |firmly |tightly )?packed|of an?|fat|whole|fresh|(?:thumb|medium|small|large)[ -]sized?),? /i;

/** Names that begin with a unit's word. */
const NOT_A_UNIT =
  /^(?:rib[ -]?eyes?|strip steaks?|pound cakes?|bottle gourds?|pot (?:roast|noodle)s?|chai (?:tea|latte)|t-bone|gram flour|sheet pans?|can openers?|glass noodles)\b/i;

/** Reads the amount that a text begins with. */
export function readAmount(text: string): ReadAmount | undefined {
  const about = ABOUT.exec(text)?.[0] ?? '';
  const written = withWholeNumber(text.slice(about.length));
  const plain = readPlain(written) ?? readBareUnit(written);
  if (!plain) return undefined;
  const read = plain.amount.unit === null ? withPackSize(plain) : withContainer(withSecondAmount(plain));
  return { ...read, notes: [about.trim(), ...read.notes] };
}

/** Joins a number that is written in two parts. "2 400g tins" and "4 150 g steaks" are counts, and stay apart. */
function withWholeNumber(text: string): string {
  const [all, count = '', group = ''] = SPACED_THOUSANDS.exec(text) ?? [];
  if (!all)
    return text.replace(
      DECIMALS_AFTER_UNIT,
      (_, whole: string, unit: string, part: string) => `${whole}.${part} ${/k/i.test(unit) ? 'kg' : unit}`,
    );
  const rest = text.slice(all.length);
  const found = rest.startsWith(' ') ? readUnit(rest.slice(1)) : undefined;
  const weighed = found && isMeasure(found.unit) && !readContainer(found.rest);
  const severalSmall =
    count !== '1' &&
    Number(group) < 500 &&
    /^[^,(]*s\b/.test(found?.rest ?? '') &&
    !OF.test(found?.rest ?? '');
  return group.startsWith('0') || (weighed && !severalSmall) ? count + group + rest : text;
}

/** A number or a range, and its unit if it has one. */
function readPlain(text: string): ReadAmount | undefined {
  const lower = readNumber(text);
  if (!lower) return undefined;
  const upper = RANGE.test(lower.rest) ? readNumber(lower.rest.replace(RANGE, '')) : undefined;
  const afterNumber = (upper ?? lower).rest;
  const afterHalf = withoutHalf(afterNumber);
  const afterDozen = afterHalf.replace(DOZEN, '');
  const found = readUnit(afterDozen.replace(/^[ -]/, ''));
  const standsAlone = /^(?:$|[ (\p{Script=Han}])/u.test(afterDozen) || TIMES.test(afterDozen);
  if (!found && (lower.needsUnit || !standsAlone || afterDozen.startsWith(' %'))) return undefined;

  const { unit = null, notes = [], rest: afterUnit = afterDozen } = found ?? {};
  const rest = withoutHalf(afterUnit);
  const half = afterHalf !== afterNumber || rest !== afterUnit ? 0.5 : 0;
  const least = lower.value(unit).add(half);
  const most = upper?.value(unit);
  const amount = {
    quantity: least.toFraction(),
    quantityMax: most?.gt(least) ? most.toFraction() : null,
    unit,
  };
  return { amount: afterDozen === afterHalf ? amount : scaleAmount(amount, 12), notes, rest };
}

function withoutHalf(text: string): string {
  return NO_AMOUNT.test(text) ? text : text.replace(AND_A_HALF, '');
}

/** "Pinch of salt" and "kilo y medio de patatas" have a one that nobody writes. */
function readBareUnit(text: string): ReadAmount | undefined {
  const found = readUnit(text);
  if (!found?.unit) return undefined;
  const loose = ['pinch', 'handful', 'dash', 'splash', 'bunch'].includes(found.unit);
  const plural = /s$/i.test(text.slice(0, text.length - found.rest.length));
  const joined = OF.test(found.rest) || AND_A_HALF.test(found.rest);
  return (loose || joined) && !plural ? readPlain(`1 ${text}`) : undefined;
}

function readUnit(text: string): ReadUnit | undefined {
  if (NOT_A_UNIT.test(text)) return undefined;
  for (const word of leadingWords(text)) {
    const unit = COUNTER.test(word) ? null : unitNamed(word);
    if (unit === undefined) continue;
    const rest = text.slice(word.length).replace(/^(?:\.|\(s\))/, '');
    return { unit, notes: [], rest };
  }
  const howFull = HOW_FULL.exec(text)?.[0];
  const found = howFull === undefined ? undefined : readUnit(text.slice(howFull.length));
  return found && { ...found, notes: [howFull?.replace(/^of an? $|,? $/, '') ?? '', ...found.notes] };
}

/** What could be a unit at the start of a text, longest first. */
function leadingWords(text: string): string[] {
  if (/^\p{Script=Han}/u.test(text)) return [text.slice(0, 2), text.slice(0, 1)];
  const start = text.slice(0, 32);
  const ends = start.matchAll(/\p{sc=Latn}(?![\p{sc=Latn}·'’-])/gu);
  return [...ends].map(({ index }) => start.slice(0, index + 1)).reverse();
}

/** "2 x 400g tins", "1 (14 oz) can", "2 14-ounce cans", "6 x eggs". */
function withPackSize(count: ReadAmount): ReadAmount {
  const rest = count.rest.replace(TIMES, '').trimStart();
  const inBrackets = BRACKETS.exec(rest);
  const size = readPlain(inBrackets?.[1] ?? rest);
  if (size && isMeasure(size.amount.unit)) {
    const after = inBrackets ? rest.slice(inBrackets[0].length) : withSecondAmount(size).rest;
    const container = readContainer(after);
    if (container)
      return { ...container, amount: { ...count.amount, unit: container.unit, each: size.amount } };
    const written = rest.slice(0, rest.length - after.length);
    return { ...count, notes: [written.replace(/[()]/g, '')], rest: after };
  }
  const found = readUnit(rest.replace(BRACKETS, '').trimStart());
  if (!found?.unit) return { ...count, rest };
  return {
    amount: { ...count.amount, unit: found.unit },
    notes: [inBrackets?.[1] ?? '', ...found.notes],
    rest: found.rest,
  };
}

/** "400g tin of tomatoes" and "2 cans (14 oz) beans". */
function withContainer(read: ReadAmount): ReadAmount {
  const { amount } = read;
  if (isContainer(amount.unit)) {
    const size = readPlain(BRACKETS.exec(read.rest)?.[1] ?? '');
    if (!size || !isMeasure(size.amount.unit) || !/^(?: each)?$/.test(size.rest)) return read;
    return { ...read, amount: { ...amount, each: size.amount }, rest: read.rest.replace(BRACKETS, '') };
  }
  const container = isMeasure(amount.unit) ? readContainer(read.rest) : undefined;
  if (!container || !isContainer(container.unit)) return read;
  return {
    ...read,
    rest: container.rest,
    amount: { quantity: '1', quantityMax: null, unit: container.unit, each: amount },
  };
}

export function isContainer(unit: Unit | null): boolean {
  return /^(?:tin|can|jar|bottle|packet|pack|package|bag|box|carton|tub|piece)$/.test(unit ?? '');
}

function readContainer(text: string): ReadUnit | undefined {
  const found = readUnit(text.trimStart());
  return found?.unit && !isMeasure(found.unit) ? found : undefined;
}

/** "1 lb 2 oz" adds up, "400g-500g" is a range, and "200g/7oz" says the same thing twice. */
function withSecondAmount(first: ReadAmount): ReadAmount {
  const joint = [OTHER_SYSTEM, RANGE, PLUS].find((pattern) => pattern.test(first.rest)) ?? PLUS;
  const text = first.rest.replace(joint, '');
  const second = /^\d/.test(text) ? readPlain(text) : undefined;
  if (!second?.amount.unit) return first;
  const { rest } = second;
  if (joint === RANGE && second.amount.unit === first.amount.unit) {
    return { ...first, rest, amount: { ...first.amount, quantityMax: second.amount.quantity } };
  }
  if (joint === PLUS && amountKind(second.amount) === amountKind(first.amount)) {
    return { ...first, rest, amount: mergeAmounts([first.amount, second.amount])[0] ?? first.amount };
  }
  return { ...first, rest, notes: [...first.notes, text.slice(0, text.length - rest.length)] };
}
