import Fraction from 'fraction.js';
import { anyOf, meaningsOf, oneOf, type Unit } from '../units/index.ts';

/** A number at the start of a text. Its value waits for the unit, which decides what "1,500" means. */
export interface WrittenNumber {
  value: (unit: Unit | null) => Fraction;
  rest: string;
  /** A word that is often no number counts only before a unit. */
  needsUnit: boolean;
}

const MIXED = /^(?:(\d{1,4})(?: and | y | i | ?[&+] ?|[ -]))?(\d{1,3}) ?\/ ?([1-9]\d{0,2})(?!\d)/;
const DECIMAL = /^(?!00)(?:\d{1,9}(?:[.,'’·]\d{1,6})?|\.\d{1,6})(?![.,]?\d)/;
const THOUSANDS = /^[1-9]\d{0,2}\D\d{3}$/;

export const NO_AMOUNT = new RegExp(`^${anyOf(({ noAmount }) => noAmount)}`, 'iu');
const RATING = new RegExp(String.raw`^\d+[ -]?${anyOf(({ rating }) => rating)}(?![/-])`, 'iu');

const FRACTIONS = meaningsOf(({ fraction }) => fraction);
const FRACTION = new RegExp(`^(${oneOf(FRACTIONS.keys())}) (?:${anyOf(({ of }) => of)} ?|an? )?`, 'iu');

const SURE_WORDS = meaningsOf(({ number }) => number);
const DOUBTFUL_WORDS = meaningsOf(({ doubtfulNumber }) => doubtfulNumber);
/** The source of a pattern for a number in words. */
export const NUMBER_WORD = oneOf([...FRACTIONS.keys(), ...SURE_WORDS.keys(), ...DOUBTFUL_WORDS.keys()]);
const WORD = new RegExp(
  String.raw`^${oneOf([...SURE_WORDS.keys(), ...DOUBTFUL_WORDS.keys()])}(?= |\p{sc=Han})`,
  'iu',
);

export function readNumber(text: string): WrittenNumber | undefined {
  if (NO_AMOUNT.test(text) || RATING.test(text)) return undefined;
  return readPhrase(text) ?? readDigits(text) ?? readWord(text);
}

function readDigits(text: string): WrittenNumber | undefined {
  const mixed = MIXED.exec(text);
  if (mixed) {
    const [all, whole = 0, above, below] = mixed;
    return fixed(new Fraction(Number(above), Number(below)).add(whole), text.slice(all.length));
  }
  const digits = DECIMAL.exec(text)?.[0];
  if (digits === undefined) return undefined;
  return { value: (unit) => decimal(digits, unit), rest: text.slice(digits.length), needsUnit: false };
}

/** Nobody weighs 1.500 g to the milligram or buys 1,250 kg, so the unit settles what the separator means. */
function decimal(digits: string, unit: Unit | null): Fraction {
  const small = unit === 'gram' || unit === 'millilitre' || unit === 'milligram';
  const large = unit === 'kilogram' || unit === 'litre';
  const grouped = THOUSANDS.test(digits) && (small || (/[,'’]/.test(digits) && !large));
  return new Fraction(digits.replace(/\D/, grouped ? '' : '.'));
}

function readPhrase(text: string): WrittenNumber | undefined {
  const [all = '', phrase = ''] = FRACTION.exec(text) ?? [];
  const value = FRACTIONS.get(phrase.toLowerCase());
  return value && fixed(new Fraction(value), ` ${text.slice(all.length)}`);
}

function readWord(text: string): WrittenNumber | undefined {
  const word = WORD.exec(text)?.[0].toLowerCase() ?? '';
  const sure = SURE_WORDS.get(word);
  const value = sure ?? DOUBTFUL_WORDS.get(word);
  return value && fixed(new Fraction(value), text.slice(word.length), !sure);
}

function fixed(value: Fraction, rest: string, needsUnit = false): WrittenNumber {
  return { value: () => value, rest, needsUnit };
}
