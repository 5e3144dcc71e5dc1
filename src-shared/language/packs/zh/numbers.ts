import { tensAndUnits, type NumberWords } from '../../number-words.ts';
import { after, inOrder } from '../../phrases.ts';

const DIGITS = inOrder(Array.from('一二三四五六七八九'));
const TENS = Array.from('二三四五六七八九', (digit) => `${digit}十`);

export const numbers: NumberWords = {
  small: {
    0: '零,〇',
    ...DIGITS,
    2: '二,两,兩',
    10: '十',
    ...Object.fromEntries(
      Object.entries(DIGITS).map(([digit, name]) => [10 + Number(digit), after('十', name)]),
    ),
    ...tensAndUnits(TENS, (ten, digit) => after(ten, DIGITS[digit])),
  },
  scale: { 100: '百', 1000: '千', 10_000: '万' },
  joiner: '零',
  shortTail: true,
  count: { 0.5: '半', 2: '俩', 3: '仨' },
  andHalf: '半,个半',
};
