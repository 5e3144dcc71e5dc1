import type { Language } from '../languages.ts';
import { FLESH } from './diets.ts';
import type { Food, Form } from './food.ts';
import { allLexicons, type Lexicon, type Meaning, tokensOf } from './lexicon.ts';
import { WORDS } from './words/index.ts';
import type { FreeFrom } from './words/words.ts';

/** A phrase of a text. One that is neither known nor a food is a word that Hearth does not know. */
export interface Phrase {
  words: string;
  /** The index of its first word, and the one after its last. */
  start: number;
  end: number;
  /** Counts the signs and joining words before it. */
  clause: number;
  /** It comes after a comma or a bracket. */
  aside: boolean;
  known: boolean;
  food?: Food;
  /** It is an ordinary word as well as a food. */
  twoFaced?: boolean;
  form?: Form;
  freeFrom?: FreeFrom;
}

export type FoodPhrase = Phrase & { food: Food };

export interface Scan {
  language: Language;
  phrases: Phrase[];
}

const SIGN = /^[,;:()[\]/+&、。!?\n.]$/;
const STARTS_ASIDE = /^[,;([]$/;
/** In running text, a shorter word is too often another language's food by chance. */
const SHORTEST_LOAN = 5;

/**
 * Reads a text in the language that knows most of it, or in each of those that know as much, since "tortilla" has eggs
 * in one and wheat in another. A word that this language lacks may be a food in any other.
 */
export function scan(text: string, style: 'line' | 'prose'): Scan[] {
  const tokens = tokensOf(text);
  const scored = allLexicons().map((lexicon) => {
    const phrases = phrasesOf(tokens, lexicon);
    return { lexicon, phrases, score: scoreOf(phrases) };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  const foreign = (own: Phrase[]): Phrase[] =>
    scored
      .flatMap(({ phrases }) => (phrases === own ? [] : phrases))
      .filter(({ food, twoFaced, words }) => food && (style === 'line' || (!twoFaced && isDistinct(words))))
      .sort((a, b) => b.end - b.start - (a.end - a.start));
  return scored
    .filter(({ score }) => score === best)
    .map(({ lexicon, phrases }) => ({
      language: lexicon.language,
      phrases: phrases.every(({ known }) => known) ? phrases : withLoans(phrases, foreign(phrases)),
    }));
}

function isDistinct(words: string): boolean {
  return words.length >= SHORTEST_LOAN || /\p{sc=Han}/u.test(words);
}

/** Known words count, and between readings that know as many, those that are food. */
function scoreOf(phrases: Phrase[]): number {
  return phrases.reduce(
    (sum, { known, food, start, end }) => sum + (known ? (end - start) * (food ? 9 : 8) : 0),
    0,
  );
}

/** At each word the longest phrase wins, so that "coconut milk" is never read as "milk". */
function phrasesOf(tokens: string[], lexicon: Lexicon): Phrase[] {
  const phrases: Phrase[] = [];
  let [clause, aside, covered] = [0, false, 0];
  for (const [start, token] of tokens.entries()) {
    const found = lexicon.phrasesAt(tokens, start).at(-1);
    const end = found?.end ?? start + 1;
    // Names may overlap, as the two in "sweet potato bread" do. Both count, so that neither hides the other.
    if (end <= covered || (start < covered && !found?.meaning.foods)) continue;
    covered = end;
    if (!found && SIGN.test(token)) {
      clause++;
      aside ||= STARTS_ASIDE.test(token) && phrases.some(({ food }) => food);
      continue;
    }
    if (found?.meaning.joint) clause++;
    const words = end === start + 1 ? token : tokens.slice(start, end).join(' ');
    phrases.push({
      words,
      start,
      end,
      clause,
      aside,
      known: Boolean(found),
      ...(found && senseOf(found.meaning, words)),
    });
  }
  return phrases;
}

function senseOf({ foods, plain, joint, form, freeFrom }: Meaning, words: string): Partial<Phrase> {
  const exact = foods?.get(words);
  const ordinary = Boolean(joint ?? form ?? (exact ? plain?.has(words) : plain));
  const food = exact ?? (plain?.has(words) ? undefined : foods?.values().next().value);
  return { food, form, freeFrom, twoFaced: Boolean(food) && ordinary };
}

function withLoans(phrases: Phrase[], loans: Phrase[]): Phrase[] {
  return phrases.flatMap((phrase, index) => {
    if (phrase.known) return phrase;
    const loan = loans.find(({ start, end }) => start <= phrase.start && phrase.start < end);
    if (!loan) return phrase;
    const before = phrases[index - 1];
    const taken = before && !before.known && before.start >= loan.start;
    return taken ? [] : { ...loan, clause: phrase.clause, aside: phrase.aside, twoFaced: false };
  });
}

/** The foods of an ingredient line. A cut is none beside its animal, and a two-faced word is judged by its place. */
export function foodsOfLine({ phrases, language }: Scan): FoodPhrase[] {
  return phrases.filter((phrase, index): phrase is FoodPhrase => {
    const { food, twoFaced, aside, clause } = phrase;
    const sure = (other: Phrase | undefined): Food | undefined =>
      other?.clause === clause && !other.twoFaced && other.food?.kind !== 'dish' ? other.food : undefined;
    if (
      food?.kind === 'cut' &&
      phrases
        .slice(Math.max(0, index - 2), index + 3)
        .map(sure)
        .some(isAnimal)
    )
      return false;
    if (!food || !twoFaced) return Boolean(food);
    // "Kale, ribs removed", and "2 ribs celery".
    if (aside || sure(phrases[index + 1])) return false;
    // "Almendras tostadas".
    if (!WORDS[language].namesLast && food.kind !== 'cut' && sure(phrases[index - 1])) return false;
    // "2 cloves of garlic", but not "honey dressing" or "melon juice".
    const harmless = food.contains.length === 0 && food.kind !== 'dish' && food.kind !== 'ready';
    return !harmless || !phrases.some(sure);
  });
}

function isAnimal(food: Food | undefined): boolean {
  return food?.kind === 'plain' && food.contains.some((content) => FLESH.includes(content));
}
