import { foodsIn } from '#shared/food/index.ts';
import type { FactWords } from '#shared/language/fact-words.ts';
import { anyWord } from '#shared/language/index.ts';
import { isCountry } from './countries.ts';
import { keysOf, plain, sharedBy } from './words.ts';

/** Indexed with a fact that bears on food, whatever its words. No word has this key. */
export const FOOD = '0food0';

const wordsOf = (...kinds: (keyof FactWords)[]): string =>
  anyWord(({ facts }) => kinds.map((kind) => facts[kind]).join());
const patternOf = (...kinds: (keyof FactWords)[]): RegExp => new RegExp(wordsOf(...kinds), 'iu');

const DIET = patternOf('diet');
const RESTRICTION = patternOf('restriction');
const TASTE = patternOf('taste');
const MEAL = patternOf('meal');
/** A food's name alone is not enough: Turkey is a country too. */
const PREPARING = patternOf('preparing');
const NEGATION = new RegExp(`${wordsOf('negation')}(?! ?\\d|\\.)`, 'iu');
const LINK = new RegExp(`(?<=\\S)(?:'s(?= an? )| ?${wordsOf('is')})`, 'iu');
/** What a person has only one of at a time. */
const SINGLE = [DIET, patternOf('livesIn', 'movedTo'), patternOf('worksAt'), patternOf('named')];
const MOVED = patternOf('movedTo');
/** Capitals and numbers alone, as in "York" or "12 Mill Road". Chinese has no capitals, so there it names no dwelling. */
const NAME = new RegExp(
  `^(?:the )?[\\p{Lu}\\d]\\S*(?: [\\p{Lu}\\d]\\S*)*$|^(?!.*${wordsOf('dwellings')})\\p{sc=Han}{2,4}$`,
  'u',
);
const NOW = new RegExp(`\\s*${wordsOf('now')}?[\\s.!。！]*$`, 'iu');
/** A list says more than the part that is contradicted, so code does not overwrite it. */
const SAYS_MORE = new RegExp(`[,;，、]|(?<=.)${wordsOf('more')}`, 'iu');
const OTHERS = patternOf('others');

function namesFood(text: string): boolean {
  return foodsIn(text).some(({ kind }) => kind !== 'goods');
}

/** Whether a fact says what someone eats. A false alarm costs a few tokens, and a miss may cost far more. */
export function bearsOnFood(fact: string): boolean {
  const text = plain(fact);
  return DIET.test(text) || RESTRICTION.test(text) || (TASTE.test(text) && namesFood(fact));
}

export function isAboutFood(request: string): boolean {
  return MEAL.test(plain(request)) || (PREPARING.test(plain(request)) && namesFood(request));
}

function same(keys: string[], others: string[]): boolean {
  return keys.length === others.length && sharedBy(keys, others) === keys.length;
}

/** The keys of "our boiler" in "our boiler is a Vaillant". */
export function subjectOf(fact: string): string[] {
  const text = plain(fact);
  return keysOf(text.slice(0, Math.max(0, text.search(LINK))));
}

/** How a fact fills one of `SINGLE`: the words that lead up to its value, such as "lives in", and that value. */
interface Filling {
  who: string[];
  lead: string;
  value: string;
}

function fillingOf(fact: string, pattern: RegExp): Filling | undefined {
  const match = pattern.exec(plain(fact));
  if (!match) return undefined;
  // Folding keeps each character's place.
  const value = fact.normalize().slice(match.index + match[0].length);
  return {
    who: keysOf(match.input.slice(0, match.index)),
    lead: match[0],
    value: value.replace(NOW, '').trim(),
  };
}

/** "Leeds" rules out "York". "A flat", "England" and "12 Mill Road" do not, and "vegan on Mondays" rules out no diet. */
function rulesOut(newer: Filling, older: Filling, pattern: RegExp): boolean {
  const values = [newer.value, older.value];
  if (pattern === DIET) return values.every((value) => keysOf(value).length === 0);
  const alike = (test: (value: string) => boolean): boolean => test(newer.value) === test(older.value);
  if (!values.every((value) => NAME.test(value)) || !alike((value) => /\d/.test(value))) return false;
  if (newer.value.includes(older.value) || older.value.includes(newer.value)) return false;
  const [preposition, earlier] = [newer, older].map(({ lead }) => lead.split(' ').at(-1));
  return MOVED.test(newer.lead) || ((preposition === earlier || MOVED.test(older.lead)) && alike(isCountry));
}

/** Whether the newer rules the older out, if both fill the same one of `SINGLE` for the same person. */
function rivalry(newText: string, oldText: string): { exclusive: boolean } | undefined {
  for (const pattern of SINGLE) {
    const [newer, older] = [fillingOf(newText, pattern), fillingOf(oldText, pattern)];
    if (newer && older && same(newer.who, older.who)) return { exclusive: rulesOut(newer, older, pattern) };
  }
  return undefined;
}

/**
 * How a new fact stands to an older one. It `replaces` it only where code can be sure. `related` ones have the same
 * subject and may both be true, as "our boiler is a Vaillant" and "our boiler is in the loft" are.
 */
export function relation(newText: string, oldText: string): 'same' | 'replaces' | 'related' | null {
  const [newer, older] = [plain(newText), plain(oldText)];
  const [newKeys, oldKeys] = [keysOf(newText), keysOf(oldText)];
  const denies = NEGATION.test(newer);
  if (newKeys.length === 0) return newer === older ? 'same' : null;
  // Who "she" is cannot be told from the words.
  if (OTHERS.test(newer) || OTHERS.test(older)) return newer === older ? 'same' : null;
  // In order, since "Anna collects Ben" is not "Ben collects Anna".
  if (newKeys.join() === oldKeys.join()) {
    return denies === NEGATION.test(older) ? 'same' : 'replaces';
  }
  const rivals = rivalry(newText, oldText);
  if (rivals) {
    const sure =
      rivals.exclusive && !denies && !SAYS_MORE.test(older) && sharedBy(newKeys, oldKeys) < oldKeys.length;
    return sure ? 'replaces' : 'related';
  }
  const subject = subjectOf(newText);
  if (subject.length > 0 && same(subject, subjectOf(oldText))) {
    return 'related';
  }
  const [newObject, oldObject] = [keysOf(newer.replace(TASTE, ' ')), keysOf(older.replace(TASTE, ' '))];
  const shared = sharedBy(newObject, oldObject);
  const opposed = denies !== NEGATION.test(older) || (TASTE.test(newer) && TASTE.test(older));
  return opposed && shared > 0 && shared === Math.min(newObject.length, oldObject.length) ? 'related' : null;
}
