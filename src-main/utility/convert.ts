import Fraction from 'fraction.js';
import type { ToolResult } from '#main/tools/tool.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { allWords, anyWord, dropsWords } from '#shared/language/index.ts';
import { t } from '#shared/text.ts';
import { unitNamed } from '#shared/units/index.ts';
import { MEASURES, type Measure, type Quantity } from './measures.ts';
import { fromDecimal, toDecimal, toFloat } from './numbers.ts';

const SHOWN_DIGITS = 6;

/** How far each scale's zero lies above absolute zero, in its own degrees. */
const ZEROS: Partial<Record<Measure, string>> = { celsius: '273.15', fahrenheit: '459.67' };

/** A small b after a capital means bits. */
const BITS = new Map<string, Measure>([
  ['Kb', 'kilobit'],
  ['Mb', 'megabit'],
  ['Gb', 'gigabit'],
]);

const BY_SPELLING = new Map(
  (Object.keys(MEASURES) as Measure[]).flatMap((measure) =>
    [
      measure,
      ...(MEASURES[measure][2]?.split('|') ?? []),
      ...allWords(({ measures }) => measures.names[measure]).map(fold),
    ].map((word) => [word, measure] as const),
  ),
);
const withoutPlain = dropsWords(({ measures }) => measures.plain, 'start');
const BRITISH = new RegExp(`^${anyWord(({ measures }) => measures.british)}`, 'iu');

function plain(name: string): string {
  return fold(withoutPlain(name.replace(/[°º.^]/g, '').replace(/[_-]/g, ' ')))
    .replace(BRITISH, 'uk')
    .replace(/^sq /, 'square ')
    .replace(/(met|lit)er/, '$1re')
    .replace(/(?:(?<=\w{4})s)?(?: per | an? | ?\/ ?)/, '/');
}

/** Everything a name may mean, likeliest first: `c` is Celsius or a cup, and an ounce may be a fluid one. */
function meaningsOf(name: string): Measure[] {
  const word = plain(name);
  const meanings = [
    BITS.get(name),
    ...[word, word.replace(/s$/, ''), word.replace(/es$/, '')].map((form) => BY_SPELLING.get(form)),
    ...[name, word].map((form) => BY_SPELLING.get(unitNamed(form) ?? '')),
  ].filter((measure) => measure !== undefined);
  if (meanings.length === 0) throw new HearthError('utility.convert.unknown', { unit: name });
  return meanings.includes('ounce') ? [...meanings, 'fluid ounce'] : meanings;
}

function quantityOf(measure: Measure): Quantity {
  return MEASURES[measure][0];
}

function resolve(from: string, to: string): [Measure, Measure] {
  const [sources, targets] = [meaningsOf(from), meaningsOf(to)];
  const pairs = sources.flatMap((source) => targets.map((target): [Measure, Measure] => [source, target]));
  const alike = pairs.find(([source, target]) => quantityOf(source) === quantityOf(target));
  if (alike) return alike;
  const [first = 'length', second = 'length'] = pairs[0]?.map(quantityOf) ?? [];
  const needsDensity = [first, second].every((quantity) => quantity === 'mass' || quantity === 'volume');
  throw new HearthError(needsDensity ? 'utility.convert.density' : 'utility.convert.unlike', {
    from,
    to,
    fromQuantity: t(`utility.quantities.${first}`),
    toQuantity: t(`utility.quantities.${second}`),
  });
}

function written(number: string, measure: Measure): string {
  return t(`utility.measures.${measure}`, { number, count: number === '1' ? 1 : 2 });
}

export function convert({ value, from, to }: { value: number; from: string; to: string }): ToolResult {
  const [source, target] = resolve(from.trim(), to.trim());
  const base = fromDecimal(String(value))
    .add(ZEROS[source] ?? 0)
    .mul(new Fraction(MEASURES[source][1]));
  if (quantityOf(source) === 'temperature' && base.lt(0)) throw new HearthError('utility.convert.tooCold');
  const result = base.div(new Fraction(MEASURES[target][1])).sub(ZEROS[target] ?? 0);
  if (!Number.isFinite(toFloat(result))) throw new HearthError('utility.calculate.range');

  // Legal sizes end only after a dozen digits, which nobody measuring flour wants.
  const { decimal } = toDecimal(toFloat(result), SHOWN_DIGITS);
  const exact = result.equals(fromDecimal(decimal));
  const [question, shown] = [written(String(value), source), written(decimal, target)];
  const detail = [source, target].some((measure) => measure === 'year' || measure === 'month')
    ? t('utility.convert.year')
    : undefined;
  return {
    text: `${question} ${exact ? '=' : '≈'} ${shown}`,
    data: { value: toFloat(result), unit: target },
    card: { kind: 'answer', topic: 'units', question, answer: exact ? shown : `≈ ${shown}`, detail },
  };
}
