import { tensAndUnits, type NumberWords } from '../../number-words.ts';
import { after, inOrder } from '../../phrases.ts';

const FIRST = inOrder(
  'un,una,u|dos,dues|tres|quatre|cinc|sis|set|vuit,huit|nou|deu|onze|dotze|tretze|catorze|quinze|setze|disset|divuit|dinou'.split(
    '|',
  ),
);
const TENS = 'vint|trenta|quaranta|cinquanta|seixanta|setanta|vuitanta|noranta'.split('|');

export const numbers: NumberWords = {
  small: {
    0: 'zero',
    ...FIRST,
    ...tensAndUnits(TENS, (ten, digit) => after(ten === 'vint' ? 'vint i ' : `${ten} `, FIRST[digit])),
  },
  scale: {
    12: 'dotzena,dotzenes',
    100: 'cent',
    ...Object.fromEntries(
      [2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [100 * digit, FIRST[digit]?.replace(/(?=,)|$/g, ' cents')]),
    ),
    1000: 'mil',
  },
  count: {
    0.25: "un quart d',quart d'",
    0.5: 'mitja,mig',
    0.75: "tres quarts d'",
    2: "un parell,un parell de,un parell d'",
  },
  andHalf: 'i mitja,i mig',
};
