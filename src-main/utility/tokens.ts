import { fold } from '#shared/fold.ts';
import { PACKS } from '#shared/language/index.ts';
import { listOf, patternOf } from '#shared/language/phrases.ts';

const WORDS = Object.values(PACKS).flatMap(({ sums }) =>
  Object.entries(sums).flatMap(([sign, phrases]) => listOf(phrases).map((phrase) => ({ phrase, sign }))),
);
const ANY_WORD = new RegExp(patternOf(WORDS.map(({ phrase }) => phrase)), 'gu');
const SIGNS = new Map(WORDS.map(({ phrase, sign }) => [fold(phrase), ` ${sign} `]));

/** Other ways to write a sign, applied in order to lower-case text. */
const SPELLINGS: [RegExp, string][] = [
  [/[$€£¥]|[=?\s]+$/g, ' '],
  [/\*\*/g, '^'],
  [/²/g, '^2'],
  [/³/g, '^3'],
  [/[×·]|(?<![a-z])x(?![a-z])/g, '*'],
  [/÷/g, '/'],
  [/[−–]/g, '-'],
  [/√/g, ' sqrt '],
  [/π/g, ' pi '],
  [/(\d*) ?([¼-¾⅐-⅞])/g, '(0$1+$2)'],
  [/(?<![\d.,/^])(\d+) (\d+\/\d+)(?![\d.,])/g, '($1+$2)'],
];

const GROUPED = /(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,])/g;
const GROUPED_WITH_DOTS = /(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+,(?=\d)/g;

/** `1,500` is fifteen hundred and `1,5` one and a half. In `round(x, 2)` the last comma parts the arguments. */
function withPlainNumbers(text: string): string {
  return (text.includes('round') ? text.replace(/,(?=\s*-?\d{1,2}\s*\))/g, ';') : text)
    .replace(GROUPED_WITH_DOTS, (number) => number.replaceAll('.', '').replace(',', '.'))
    .replace(GROUPED, (number) => number.replaceAll(',', ''))
    .replace(/(?<=\d),(?=\d)/g, '.');
}

/** Splits a sum as people write it into plain decimals, words and signs. */
export function tokenize(expression: string): string[] {
  const text = SPELLINGS.reduce(
    (sum, [spelling, sign]) => sum.replace(spelling, sign),
    expression
      .normalize()
      .toLowerCase()
      .replace(ANY_WORD, (word) => SIGNS.get(fold(word)) ?? word),
  );
  const plain = withPlainNumbers(
    text.replace(/[¼-¾⅐-⅞]/g, (glyph) => glyph.normalize('NFKC').replace('⁄', '/')),
  );
  return plain.match(/(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|log(10|2)\b|\p{L}+|\S/gu) ?? [];
}
