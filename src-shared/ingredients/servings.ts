import { anyOf, isMeasure, toNumber } from '../units/index.ts';
import { NUMBER_WORD } from './numbers.ts';
import { normalise } from './parse.ts';
import { readAmount } from './read-amount.ts';

const LONGEST_YIELD = 200;
const NUMBER = new RegExp(String.raw`(?<![\d.,/x×])\d|(?<!\p{sc=Latn}[/.]?)${NUMBER_WORD}`, 'giu');
const SERVES = new RegExp(
  String.raw`(?<!\p{sc=Latn})${anyOf(({ serves }) => serves)}:? ?(?:${anyOf(({ about }) => about)} )?$`,
  'iu',
);
const SERVINGS = new RegExp(String.raw`^ ?(?:\p{L}+ )?${anyOf(({ servings }) => servings)}`, 'iu');
const SIZE = /^\d+ ?(?:["”]|-?in\b|[x×] ?\d+ ?(?![\d ]*(?:cm|mm|g|ml|inch)))/i;

/** How many a recipe's yield serves: 36 for "3 dozen", 8 for "a 20cm cake, serves 8", and none for "500 ml" or "one pie". */
export function servingsIn(written: string): number | null {
  const text = `${normalise(written.slice(0, LONGEST_YIELD))} `;
  const numbers = [...text.matchAll(NUMBER)].flatMap(({ index }) => {
    const said = text.slice(index).replace(/^([\d.,]*\d)(?=[^\s\d.,/"”x×–—~-]|[.,](?!\d))/u, '$1 ');
    const read = readAmount(said);
    if (!read) return [];
    const { amount, rest } = read;
    const count = toNumber(amount.quantity);
    const measured = isMeasure(amount.unit) || SIZE.test(said);
    const stated = SERVES.test(text.slice(0, index)) || SERVINGS.test(rest) || amount.unit === 'portion';
    // One cake is no number of servings, and nor are two 9-inch pies.
    const whole =
      count === 1
        ? amount.unit !== null || rest.trim() !== ''
        : count === 2 && read.notes.some((note) => /\d/.test(note));
    return [
      {
        count,
        stated: stated && !measured && !/^an? (?!dozen)/i.test(said),
        counts:
          !measured &&
          !whole &&
          (index === text.search(NUMBER) || amount.unit === 'slice' || amount.unit === 'piece'),
      },
    ];
  });
  const meant = numbers.find(({ stated }) => stated) ?? numbers.find(({ counts }) => counts);
  return meant && meant.count > 0 ? meant.count : null;
}
