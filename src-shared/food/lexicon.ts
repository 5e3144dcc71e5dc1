import { fold } from '../fold.ts';
import type { Language } from '../languages.ts';
import { type Food, type Form, FORMS } from './food.ts';
import { allRows } from './foods.ts';
import { WORDS } from './words/index.ts';
import type { FoodWords, FreeFrom } from './words/words.ts';

/** All that a phrase can mean in one language. */
export interface Meaning {
  /** By their spelling, since "pepper" and "peppers" are different foods. */
  foods?: Map<string, Food>;
  /** The spellings in which it is an ordinary word: "crisp" is one, and "crisps" is not. */
  plain?: Set<string>;
  joint?: true;
  form?: Form;
  freeFrom?: FreeFrom;
}

interface Node {
  meaning?: Meaning;
  next?: Map<string, Node>;
}

export interface Lexicon {
  language: Language;
  /** Every phrase that starts at a word, shortest first, each with the index after its last word. */
  phrasesAt: (words: string[], start: number) => { end: number; meaning: Meaning }[];
}

const MOST_REMEMBERED = 50_000;
const SIMPLE = /^[a-z]+$/;
const TONES = /[\u0300\u0301\u0303\u0309\u0323]/;
/** Letters that only Vietnamese has. */
const VIETNAMESE = /[ăđơưĩũ\u1ea0-\u1ef9]/;

let lexicons: Lexicon[] | undefined;

export function allLexicons(): Lexicon[] {
  return (lexicons ??= (Object.keys(WORDS) as Language[]).map(lexiconOf));
}

/** Words in lower case, and the signs that end a clause. Each Chinese character is a word. */
export function tokensOf(text: string): string[] {
  if (SIMPLE.test(text)) return [text];
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[·\u00ad\u200b]|['’]s\b/g, '')
      .match(
        /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+|[,;:()[\]/+&、。!?\n]|\.(?= )|\p{Emoji_Presentation}/gu,
      ) ?? []
  );
}

function lexiconOf(language: Language): Lexicon {
  const words = WORDS[language];
  const keyOf = remembering((word) => words.stem(spelling(word, words)));
  const root: Node = {};
  const meaningOf = (phrase: string): Meaning => {
    const node = tokensOf(phrase).reduce((parent, word) => {
      const child = parent.next?.get(keyOf(word)) ?? {};
      (parent.next ??= new Map()).set(keyOf(word), child);
      return child;
    }, root);
    return (node.meaning ??= {});
  };
  const mark = (phrases: string[], meaning: Meaning): void => {
    for (const phrase of phrases) Object.assign(meaningOf(phrase), meaning);
  };

  for (const { food, names } of allRows()) {
    for (const name of names[language])
      (meaningOf(name).foods ??= new Map()).set(tokensOf(name).join(' '), food);
  }
  const markPlain = (phrase: string): void =>
    void (meaningOf(phrase).plain ??= new Set()).add(tokensOf(phrase).join(' '));
  listed(words.plain).forEach(markPlain);
  for (const word of new Set(listed(words.plain).flatMap((each) => words.inflect?.(each) ?? []))) {
    // "Butter" is not more "butt".
    if (!meaningOf(word).foods) markPlain(word);
  }
  mark(listed(words.joints), { joint: true });
  for (const form of FORMS) mark(listed(words.forms[form].words), { form });
  for (const [freeFrom, list] of Object.entries(words.freeFrom))
    mark(listed(list), { freeFrom: freeFrom as FreeFrom });

  return {
    language,
    phrasesAt(tokens, start) {
      const found = [];
      let node: Node | undefined = root;
      for (let end = start + 1; node && end <= tokens.length; end++) {
        node = node.next?.get(keyOf(tokens[end - 1] ?? ''));
        if (node?.meaning) found.push({ end, meaning: node.meaning });
      }
      return found;
    },
  };
}

function listed(list: string): string[] {
  return list.match(/\S+/g) ?? [];
}

/** Accents are dropped, but not where they could make a Vietnamese food, such as mè or sò, pass for another language's word. */
function spelling(word: string, { tonal }: FoodWords): string {
  if (!tonal) return word.length <= 3 || SIMPLE.test(word) || VIETNAMESE.test(word) ? word : fold(word);
  // People put the tone on either vowel: hoà, hòa.
  const letters = word.normalize('NFD');
  return letters.replace(TONES, '') + (TONES.exec(letters)?.[0] ?? '');
}

function remembering(work: (word: string) => string): (word: string) => string {
  const known = new Map<string, string>();
  return (word) => {
    let value = known.get(word);
    if (value !== undefined) return value;
    if (known.size > MOST_REMEMBERED) known.clear();
    known.set(word, (value = work(word)));
    return value;
  };
}
