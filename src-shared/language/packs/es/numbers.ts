import { tensAndUnits, type NumberWords } from '../../number-words.ts';
import { after, inOrder } from '../../phrases.ts';

const FIRST = inOrder(
  'un,una,uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieciséis|diecisiete|dieciocho|diecinueve'.split(
    '|',
  ),
);
const TWENTIES = inOrder('ún,una,uno|dós|trés|cuatro|cinco|séis|siete|ocho|nueve'.split('|'));
const TENS = 'veinte|treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa'.split('|');
const HUNDREDS = 'doscient|trescient|cuatrocient|quinient|seiscient|setecient|ochocient|novecient'.split('|');

export const numbers: NumberWords = {
  small: {
    0: 'cero',
    ...FIRST,
    ...tensAndUnits(TENS, (ten, digit) =>
      ten === 'veinte' ? after('veinti', TWENTIES[digit]) : after(`${ten} y `, FIRST[digit]),
    ),
  },
  scale: {
    12: 'docena,docenas',
    100: 'cien,ciento',
    ...Object.fromEntries(HUNDREDS.map((stem, index) => [200 + 100 * index, after(stem, 'os,as')])),
    1000: 'mil',
  },
  count: {
    0.25: 'un cuarto de,cuarto de',
    0.5: 'media,medio',
    0.75: 'tres cuartos de',
    2: 'un par,un par de',
  },
  andHalf: 'y media,y medio',
};
