import { tensAndUnits, type NumberWords } from '../../number-words.ts';
import { after, inOrder } from '../../phrases.ts';

const DIGITS = inOrder('một|hai|ba|bốn|năm|sáu|bảy,bẩy|tám|chín'.split('|'));
/** Some digits change after a ten, whose own word may then be dropped: "hai mươi mốt", "hai mốt". */
const CHANGED = { 1: 'mốt', 4: 'tư', 5: 'lăm,nhăm' };
const TENS = 'hai|ba|bốn|năm|sáu|bảy|tám|chín'.split('|').map((digit) => `${digit} mươi`);

function afterTen(ten: string, digit: number): string {
  const changed = (CHANGED as Partial<Record<number, string>>)[digit];
  const short = changed ? [after(`${ten} `, changed), after(ten.replace('mươi', ''), changed)] : [];
  return [after(`${ten} `, DIGITS[digit]), ...short].join(',');
}

export const numbers: NumberWords = {
  small: {
    ...DIGITS,
    10: 'mười',
    ...Object.fromEntries(
      Object.entries(DIGITS).map(([digit, name]) => [10 + Number(digit), after('mười ', name)]),
    ),
    15: 'mười lăm',
    ...tensAndUnits(TENS, afterTen),
  },
  scale: { 10: 'chục', 12: 'tá', 100: 'trăm', 1000: 'nghìn,ngàn' },
  joiner: 'linh,lẻ,không trăm,không trăm linh,không trăm lẻ',
  shortTail: true,
  count: { 0.5: 'nửa' },
  andHalf: 'rưỡi',
};
