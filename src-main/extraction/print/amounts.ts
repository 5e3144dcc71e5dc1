import { isUnit, type PageWord } from './words.ts';

/** Old books print 1 as a small capital I, and many people write it as a stroke. */
export const LIKE_ONE = /^[Il|!ıīirtxT[\]/\\]$/;
const LIKE_A_FRACTION = /^(?:[%}{$£#&*§¥+¿±]{1,2}|[YV][2%,]|[LJ])$/;
/** Each with what it was meant to be. */
const MISREAD_NUMBERS: [RegExp, string][] = [
  [/^[Il|](?=[\d¼-¾]|\/\d)/, '1'],
  [/(?<=^\d+[oO]?)[oO](?=[oO]?(?:g|ml)?$)/g, '0'],
  [/^(\d)(1\/[2348]|3\/4|2\/3)$/, '$1 $2'],
  [/^\/(?=[2348]$)/, '1/'],
  [/^([2-9])\/2?$/, '$1½'],
  [/^(\d{2}[05])9$/, '$1 g'],
];

/** "4eggs", "•2 onions" and "1c.cream" have lost their spaces. */
function withSpaces(word: PageWord): PageWord[] {
  const [, one, unit, name] = /^([\dIl|/¼-¾]+)?(\p{L}{1,4}\.)(\p{L}{2}.*)$/u.exec(word.text) ?? [];
  const [, number, rest] = /^([\d¼-¾]+|\d\/\d)['’`]?([\p{Ll}+]{3}.*)/u.exec(word.text) ?? [];
  const [, bullet, item] = /^([•·●▪■□*])(\p{N}.*|\p{L}{3}.*)/u.exec(word.text) ?? [];
  if (bullet && item) return withSpaces({ ...word, text: item });
  const parts = unit && isUnit(unit) ? [one, unit, name] : number ? [number, rest] : [word.text];
  return parts.flatMap((text) => (text ? { ...word, text } : []));
}

function mended(word: PageWord, text: string): PageWord {
  // What the second reader saw is a reading, and no guess.
  return text === word.text || text === word.other ? { ...word, text } : { ...word, text, read: word.text };
}

/** For words that are known to be an ingredient: mends the amount that it starts with. */
export function withAmountMended(words: PageWord[]): PageWord[] {
  const [first, second, ...rest] = words.flatMap((word, at) =>
    at < 2 && !word.typed ? withSpaces(word) : word,
  );
  if (!first || !second) return words;
  const afterBullet = (): PageWord[] => withAmountMended([second, ...rest]);
  const isBullet = /^[^\p{L}\p{N}(]+$|^[eo]$/u.test(first.text);
  if (first.typed) return isBullet ? afterBullet() : words;
  if (LIKE_ONE.test(first.text) && !/^\d/.test(second.text)) return [mended(first, '1'), second, ...rest];
  if (LIKE_A_FRACTION.test(first.text) && isUnit(second.text))
    return [{ ...first, text: '½', guessed: true }, second, ...rest];
  if (isBullet) return afterBullet();
  const number = MISREAD_NUMBERS.reduce((text, [wrong, right]) => text.replace(wrong, right), first.text);
  const isLitres =
    /^[\p{N}.,/]+$/u.test(number) && /^[1I|]$/.test(second.text) && !isUnit(rest[0]?.text ?? 'g');
  return [mended(first, number), isLitres ? mended(second, 'l') : second, ...rest];
}
