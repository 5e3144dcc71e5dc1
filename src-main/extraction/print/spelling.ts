import { allVocabularies, foodsIn, type Vocabulary } from '#shared/food/index.ts';
import { isUnit, type PageWord, textOf } from './words.ts';

/** Within each group, one is easily read for another, in print or in handwriting. */
const LOOK_ALIKE = [
  'i l 1 ı ī í | !',
  't f + l',
  'o 0 a',
  'e c o',
  'u v n r',
  'u o a',
  's 5 r',
  'g 9 q y',
  'h b li',
  'm rn',
  'd cl',
  'u re',
  'fl f H A',
].map((group) => group.split(' '));
const UNITS =
  `tsp tbsp tbs cup cups oz lb lbs kg ml teaspoon teaspoons tablespoon tablespoons teaspoonful tablespoonful ounce ounces
  pound pounds pint pints pinch gram grams cda cdta cucharada cucharadas cucharadita taza tazas cullerada culleradeta`.split(
    /\s+/,
  );
/** A word that was read with less confidence than this may be wrong in any letter, and not only in look-alikes. */
const SURE = 80;
/** A list with a smaller share of known words is in a language that the catalogue lacks. */
const FEWEST_KNOWN = 0.4;

/** The letters of a word, and the signs around them. */
function partsOf(text: string): [before: string, letters: string, after: string] {
  const [, before = '', letters = '', after = ''] = /^([("“]*)(.*?)([.,;:)"”]*)$/su.exec(text) ?? [];
  return [before, letters, after];
}

/** The edits that make `word` of what was `read`. One between look-alikes counts half, as does a letter lost inside a long word. */
function editsBetween(read: string, word: string): number {
  const lower = read.toLowerCase();
  const edits: number[][] = [];
  const at = (i: number, j: number): number => edits[i]?.[j] ?? Infinity;
  for (let i = 0; i <= read.length; i++) {
    const row: number[] = (edits[i] = []);
    const seen = LOOK_ALIKE.flatMap((group) =>
      group
        .filter((each) => read.endsWith(each, i) || lower.endsWith(each, i))
        .map((each) => ({ each, group })),
    );
    for (let j = 0; j <= word.length; j++) {
      const swaps = seen.flatMap(({ each, group }) =>
        group
          .filter((meant) => word.endsWith(meant, j))
          .map((meant) => at(i - each.length, j - meant.length) + 0.5),
      );
      const lost = read.length > 4 && i > 0 && i < read.length ? 0.5 : 1;
      const kept = at(i - 1, j - 1) + Number(lower[i - 1] !== word[j - 1]);
      row[j] = i + j === 0 ? 0 : Math.min(at(i - 1, j) + 1, at(i, j - 1) + lost, kept, ...swaps);
    }
  }
  return at(read.length, word.length);
}

/** The one word that is nearest, if it is near enough. Between equals, an earlier list wins. */
function nearest(read: string, lists: Iterable<string>[], most: number): string | undefined {
  const near = lists
    .flatMap((list, rank) => [...list].map((word) => ({ word, rank })))
    .filter(({ word }) => Math.abs(word.length - read.length) <= 1)
    .map(({ word, rank }) => ({ word, edits: editsBetween(read, word), rank }))
    .filter(({ edits }) => edits <= most)
    .sort((a, b) => a.edits - b.edits || a.rank - b.rank);
  const [best, next] = near;
  return next && next.edits === best?.edits && next.rank === best.rank ? undefined : best?.word;
}

export function isKnown(text: string): boolean {
  const vocabularies = [...allVocabularies().values()];
  const words = partsOf(text)[1]
    .toLowerCase()
    .replace(/^[dl]['’]|['’]s$/, '')
    .split(/[-/]/);
  return isUnit(text) || words.every((word) => vocabularies.some(({ knows }) => knows(word)));
}

/** That of the language which these ingredients are written in. Vietnamese and Chinese words are too short to mend. */
export function vocabularyOf(words: PageWord[]): Vocabulary | undefined {
  const texts = words
    .map(({ text }) => partsOf(text)[1].toLowerCase())
    .filter((text) => /^\p{L}{3}/u.test(text));
  const [best] = [...allVocabularies()]
    .map(([language, vocabulary]) => ({ language, vocabulary, known: texts.filter(vocabulary.knows).length }))
    .sort((a, b) => b.known - a.known);
  const isFit = best && !['vi', 'zh'].includes(best.language) && best.known >= FEWEST_KNOWN * texts.length;
  return isFit ? best.vocabulary : undefined;
}

function respelt(
  word: PageWord,
  afterAmount: boolean,
  hasFood: boolean,
  { foods, plain }: Vocabulary,
): string | undefined {
  const letters = partsOf(word.text)[1];
  const isNumber = /^[\p{N}.,/–-]+(?:\p{L}{0,2}$|["”×x-])/u.test(letters);
  if (word.typed || letters.length < 2 || isNumber || !/\p{L}/u.test(letters)) return undefined;
  const sure = word.confidence >= SURE;
  if (isKnown(word.text)) {
    // "Hour" is a word, but no ingredient.
    return !sure && !hasFood && !isUnit(word.text) ? nearest(letters, [foods], 0.5) : undefined;
  }
  const other = partsOf(word.other ?? '')[1];
  if (other.length > 2 && isKnown(other) && editsBetween(letters, other.toLowerCase()) <= 2)
    return other.toLowerCase();
  const unit = afterAmount ? nearest(letters, [UNITS], letters.length > 3 && !sure ? 1 : 0.5) : undefined;
  const most = sure || letters.length < 4 ? 0.5 : letters.length < 7 ? 1 : 1.5;
  return unit ?? (letters.length > 2 ? nearest(letters, [foods, plain], most) : undefined);
}

/** Mends each word of an ingredient that nearly is a unit or a word of the food catalogue, and notes what was read. */
export function withSpellingMended(words: PageWord[], vocabulary: Vocabulary | undefined): PageWord[] {
  const hasFood = foodsIn(textOf(words)).length > 0;
  return words.map((word, at) => {
    const meant = vocabulary && respelt(word, /\p{N}$/u.test(words[at - 1]?.text ?? ''), hasFood, vocabulary);
    if (!meant) return word;
    const [before, letters, after] = partsOf(word.text);
    const initial = letters.charAt(0).toLowerCase() === meant.charAt(0) ? letters.charAt(0) : meant.charAt(0);
    const cased = /^\p{Lu}{3}/u.test(letters) ? meant.toUpperCase() : initial + meant.slice(1);
    return cased === letters ? word : { ...word, text: before + cased + after, read: word.text };
  });
}
