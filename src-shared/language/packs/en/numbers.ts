import { tensAndUnits, type NumberWords } from '../../number-words.ts';
import { after, inOrder } from '../../phrases.ts';

const FIRST = inOrder(
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen'.split(
    '|',
  ),
);
const TENS = 'twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety'.split('|');

export const numbers: NumberWords = {
  small: {
    0: 'zero',
    ...FIRST,
    ...tensAndUnits(TENS, (ten, digit) => after(`${ten} `, FIRST[digit])),
    40: 'forty,fourty',
  },
  scale: { 12: 'dozen', 100: 'hundred', 1000: 'thousand' },
  joiner: 'and',
  count: {
    0.25: 'quarter of an,a quarter of an',
    0.5: 'half,half a,half an,a half,1/2,1/2 an,½',
    0.75: 'three quarters of an',
    1: 'a,an,another',
    2: 'a couple,a couple of,couple of',
  },
  andHalf: 'and a half,1/2,½',
};
