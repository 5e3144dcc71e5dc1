import { factsIn, readRecipeLines } from '#main/household/index.ts';
import { levelShare, type Rect, type Scan } from '#main/media/index.ts';
import { parseAmount, parseIngredient } from '#shared/ingredients/index.ts';
import { withAmountMended } from './amounts.ts';
import { type PageWord, textOf, withUnitsApart } from './words.ts';

/** A printed line. Distances are in pixels of its own page, and `size` is the height of its small letters. */
export interface Line extends Rect {
  page: number;
  size: number;
  words: PageWord[];
  text: string;
  /** The part of a recipe that it is the heading of. */
  section: 'ingredients' | 'steps' | 'notes' | null;
}

export const STEP_NUMBER = /^\d{1,2}(?:[.)] (?=\p{Lu})|[.、] ?(?=\p{sc=Han}))/u;
const INSTRUCTION =
  /^(?:in .{4,25} )?(?:add|bake|beat|blend|boil|bring|chop|combine|cook|drain|fold|fry|heat|let|melt|mix|peel|place|pour|preheat|put|rub|serve|sift|simmer|soak|stir|wash|whisk|(?:añad|bat|calient|calent|cort|hierv|horne|mezcl|pel|pon|precalient|precalent)(?:[ae]|[aei]r)?|(?:afeg|barreg|bat|bull|escalf|pel|pos|tall)(?:[ie]u|eix)) /i;
const PRICE = /^[\dl¼-¾ ]+[sd]\. |^[£$€]\d/;
const PAGE_NUMBER = /^\W*\d{1,3}\W*$/;

/** Two Chinese characters are about a word. */
export function lengthInWords(text: string): number {
  return text.split(' ').length + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 2;
}

export function hasAmount(words: PageWord[]): boolean {
  const text = textOf(withAmountMended(words));
  const opensWithOne = /^(?:[\d¼-¾⅐-⅞]|(?:half|small|one|two|three|four|six)\b)/i.test(text);
  return (
    !STEP_NUMBER.test(text) &&
    (opensWithOne || lengthInWords(text) < 8) &&
    parseIngredient(text).amount !== null
  );
}

/** It opens with a verb of cooking, as a step does. */
export function isInstruction({ text, words }: Line): boolean {
  return INSTRUCTION.test(text) && lengthInWords(text) > 3 && !hasAmount(words.slice(0, 2));
}

export function isFact({ text }: Line): boolean {
  return factsIn(text) !== null || /^time required/i.test(text);
}

function sectionOf(text: string): Line['section'] {
  const label = text.replace(/^\P{L}+|(?<!\(.*)[^\p{L}\d]+$/gu, '');
  if (/^(?:\p{L}+ ){1,3}(?:of )?ingredients$/iu.test(label) && /^\p{Lu}.* (?:of|the) I/u.test(label))
    return 'ingredients';
  const lines = readRecipeLines(label);
  return lines.length === 1 && !/^\p{Ll}.*\.$/u.test(text) ? (lines[0]?.section ?? null) : null;
}

function lineOf(line: Omit<Line, 'text' | 'section'>): Line {
  const text = textOf(line.words);
  return { ...line, text, section: sectionOf(text) };
}

/** "Ingredients: 2 eggs, …" and "Method.—Beat the…" are a heading and a line. */
function withHeadingApart(line: Line): Line[] {
  const [first, ...rest] = line.words;
  const [, label = '', after = ''] = /^(\p{L}+)\.?[:：—]+(.*)$/u.exec(first?.text ?? '') ?? [];
  const words = first && after ? [{ ...first, text: after }, ...rest] : rest;
  if (!first || words.length === 0 || !sectionOf(label) || isFact(line)) return [line];
  return [lineOf({ ...line, words: [{ ...first, text: label }] }), lineOf({ ...line, words })];
}

/** In a table, "200 g" may stand far from its "flour". */
function withTablesJoined(lines: Line[]): Line[] {
  const joined = new Map<Line, Line[]>();
  for (const amount of lines.filter(({ text }) => parseAmount(text)?.unit)) {
    const [name] = lines
      .filter((line) => levelShare(line, amount) > 0.5 && !/\d/.test(line.text) && !joined.has(line))
      .sort((a, b) => Math.abs(a.left - amount.left) - Math.abs(b.left - amount.left));
    if (name)
      joined.set(amount, []).set(name, [lineOf({ ...name, words: [...amount.words, ...name.words] })]);
  }
  return lines.flatMap((line) => joined.get(line) ?? line);
}

/** The top line is a running head if the page number is beside it, or if what follows carries on from an earlier page. */
function withoutRunningHead(lines: Line[], pageHeight: number): Line[] {
  const [head, next] = lines.filter(({ text }) => /\p{L}{2}/u.test(text)).sort((a, b) => a.top - b.top);
  if (!head || !next || head.top > 0.15 * pageHeight || head.section || lengthInWords(head.text) > 8)
    return lines;
  const numbered = lines.some((line) => PAGE_NUMBER.test(line.text) && levelShare(line, head) > 0);
  const carriesOn = next.section === 'steps' || (/^\p{Ll}/u.test(next.text) && lengthInWords(next.text) > 7);
  const standsApart = next.top - head.bottom > 2 * next.size;
  return numbered || (carriesOn && standsApart) ? lines.filter((line) => line !== head) : lines;
}

/** The lines of all pages in reading order, without running heads, page numbers, prices and specks. */
export function linesOf(scans: Scan[]): Line[] {
  return scans.flatMap(({ lines, width, height, content }, page) => {
    const all = lines.map((line) => {
      const words = line.words.map((word) => ({
        ...word,
        page,
        typed: content === 'typed',
        left: word.left / width,
        right: word.right / width,
        top: word.top / height,
        bottom: word.bottom / height,
      }));
      return lineOf({ ...line, page, words: withUnitsApart(words) });
    });
    const isWord = ({ text, confidence }: PageWord): boolean =>
      /\p{sc=Han}|\p{L}{5}/u.test(text) || (/\p{L}{3}/u.test(text) && confidence > 50);
    return withTablesJoined(withoutRunningHead(all, height))
      .filter(
        ({ words }) =>
          words.some(isWord) || (words.length > 1 && hasAmount(words) && /\p{L}{2}/u.test(textOf(words))),
      )
      .filter(({ text }) => !PRICE.test(text))
      .flatMap(withHeadingApart);
  });
}
