import { anyOf, type Exact, formatAmount, isMeasure, scaleAmount, UNITS } from '../units/index.ts';
import type { Ingredient } from './parse.ts';
import { ABOUT, isContainer, readAmount } from './read-amount.ts';

const BETWEEN_AMOUNTS = /(, |; | or |(?<!\d) ?\/ ?)/;
const IN_ALL = new RegExp(`^ ?${anyOf(({ inAll }) => inAll)}$`, 'iu');
const SIZE = /^ ?(?:small|medium|large)?$/i;

/** A note with the line's amount said another way, such as the "7 oz" of "200 g (7 oz) chocolate", scaled. */
export function scaledNote({ text, amount, name, note }: Ingredient, factor: Exact | number): string | null {
  if (!note || !amount || amount.each || isContainer(amount.unit) || Number(factor) === 1) return note;
  const scale = (part: string): string => {
    const read = readAmount(part);
    if (!read || read.amount.each || !(IN_ALL.test(read.rest) || SIZE.test(read.rest))) return part;
    const { unit } = read.amount;
    const about = ABOUT.exec(part)?.[0] ?? '';
    // "2 (6 oz) fillets" gives the weight of each, "2 cm" a size, and a bare "550" a kind of flour.
    const ofEach =
      !isMeasure(amount.unit) && text.indexOf(part) < text.indexOf(name) && !IN_ALL.test(read.rest);
    const counts = unit ? UNITS[unit].kind !== 'length' : about !== '' || read.rest !== '';
    if (ofEach || !counts || !/\d/.test(part)) return part;
    const words = [formatAmount(scaleAmount(read.amount, factor)), ...read.notes.slice(1), read.rest.trim()];
    return about + words.filter(Boolean).join(' ');
  };
  return note.split(BETWEEN_AMOUNTS).map(scale).join('');
}
