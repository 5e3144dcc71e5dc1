import { foldedWords } from '../fold.ts';
import { type Ingredient, nameKey } from '../ingredients/index.ts';
import { type Content, CONTENTS } from './diets.ts';
import type { Food } from './food.ts';
import { tokensOf } from './lexicon.ts';
import { type FoodPhrase, foodsOfLine, type Phrase, type Scan, scan } from './scan.ts';
import { contentsNamed } from './table.ts';
import { WORDS } from './words/index.ts';
import { FREE_FROM } from './words/words.ts';

type Line = Pick<Ingredient, 'text' | 'name'>;

/** A recipe, or with a title alone, a meal in free text. */
export interface Dish {
  title: string;
  ingredients: Line[];
  steps: string[];
}

/** What one line, or one food in the title or the method, says about a dish, whoever is to eat it. */
export interface Finding {
  name: string;
  /** Contents, and the ids of foods after a `#`. */
  holds: string[];
  may?: Content[];
  /** Why more may be in it: a word is unknown, a product has other ingredients, or the dish lists none. */
  open?: 'unknown' | 'readyMade' | 'noIngredients';
}

interface Mention extends Pick<Food, 'kind' | 'contains' | 'mayContain'> {
  words: string;
  /** Its id, then those of all that it is from. */
  ids: string[];
  /** It only stands in for that food, as vegan cheese does. */
  standsIn: boolean;
}

/** "Vegan" speaks only for a food this few words away, in its own clause. */
const REACH = 3;

export function findingsOf({ title, ingredients, steps }: Dish): Finding[] {
  if (ingredients.length === 0) {
    const mentions = [...mentionsIn(title, 'line'), ...steps.flatMap((step) => mentionsIn(step, 'prose'))];
    const named = mentions.map((mention) => ({ name: mention.words, holds: heldBy([mention]) }));
    return [...named, { name: title, holds: [], open: 'noIngredients' }];
  }
  const read = ingredients.map(readLine);
  const kinds = new Set(read.flatMap(({ mentions }) => mentions.flatMap(({ ids }) => ids)));
  const lines = ingredients.map(({ text, name }) => stemsOf(`${name} ${text}`));
  // The method's "milk" is the list's "oat milk", and its "pasta" the list's "gluten-free penne".
  const isNew = ({ words, ids: [id = ''] }: Mention): boolean =>
    !kinds.has(id) && !lines.some((line) => line.includes(stemsOf(words)));
  const inTitle = mentionsIn(title, 'prose').filter(isNew);
  const made = new Set(inTitle.flatMap(({ ids }) => ids.slice(0, 1)));
  const inMethod = steps.flatMap((step) => mentionsIn(step, 'prose')).filter(isNew);
  const others = [...inTitle, ...inMethod].map((mention): Finding => {
    const { words: name, kind, contains, ids } = mention;
    // The list says what a cake is made of, but one without the eggs that its name promises leaves a doubt.
    const isMade = kind === 'dish' || (kind === 'ready' && made.has(ids[0] ?? ''));
    return isMade ? { name, holds: [], may: contains } : findingOf(name, [mention]);
  });
  return [
    ...read.flatMap((line) => line.findings),
    ...new Map(others.map((finding) => [JSON.stringify(finding), finding])).values(),
  ];
}

/** What an ingredient line holds. It is known only if all its words are, and its name has a food. */
export function lineFindings(line: Line): Finding[] {
  return readLine(line).findings;
}

function readLine({ text, name }: Line): { findings: Finding[]; mentions: Mention[] } {
  const scans = scan(text.includes(name) ? text : `${name}, ${text}`, 'line');
  const mentions = scans.flatMap(mentionsOfLine);
  const unknown = scans[0] ? unknownIn(scans[0], text) : [];
  const finding = findingOf(name || text, mentions);
  const inName = new Set(tokensOf(name || text));
  const namesFood = mentions.some(({ words }) => tokensOf(words).some((word) => inName.has(word)));
  // A name may be cut short, as "thawed" is from "thawed, or fresh, peas". One such as "tails" is a food that Hearth lacks.
  const cutShort = mentions.length > 0 && scans.some(({ language }) => WORDS[language].describes?.test(name));
  if (!(namesFood || cutShort) || unknown.some(({ words }) => inName.has(words))) {
    return { mentions, findings: [{ ...finding, open: 'unknown' }] };
  }
  if (unknown.length === 0) return { mentions, findings: [finding] };
  const words = written(unknown.map((phrase) => phrase.words).join(' '));
  return { mentions, findings: [finding, { name: words, holds: [], open: 'unknown' }] };
}

/** The "Valrhona" of "chocolate, such as Valrhona" names no other food, so it need not be known. */
function unknownIn({ phrases, language }: Scan, text: string): Phrase[] {
  const cue = WORDS[language].example?.exec(text);
  const example = cue
    ? text
        .slice(cue.index)
        .split(/[;)]|\b(?:or|and|with|plus|o|y|con|i|amb) \p{Ll}/u, 1)
        .join('')
    : '';
  const brands = tokensOf(example.match(/\p{Lu}[\p{L}'’]+/gu)?.join(' ') ?? '');
  return phrases.filter(({ known, words }) => !known && !brands.includes(words));
}

/** A product with another food in its name, as banana bread has, is not the one in the catalogue, and may hold anything. */
function mentionsOfLine(line: Scan): Mention[] {
  const foods = foodsOfLine(line);
  return foods.map((phrase) => {
    const mention = mentionOf(phrase, line.phrases);
    const kin = [phrase.food.id, ...phrase.food.from];
    const isOther = ({ food, clause, start, end }: FoodPhrase): boolean =>
      clause === phrase.clause &&
      Math.max(start - phrase.end, phrase.start - end) <= 1 &&
      ![food.id, ...food.from].some((id) => kin.includes(id));
    return phrase.food.kind === 'dish' && foods.some(isOther)
      ? { ...mention, mayContain: [...CONTENTS] }
      : mention;
  });
}

/** Text names a thing when its stems include the thing's. */
export function stemsOf(text: string): string {
  return ` ${foldedWords(text).map(nameKey).join(' ')} `;
}

function findingOf(name: string, mentions: Mention[]): Finding {
  const may = [...new Set(mentions.flatMap(({ mayContain }) => mayContain))];
  const readyMade = mentions.some(({ kind }) => kind === 'ready' || kind === 'dish');
  return {
    name,
    holds: heldBy(mentions),
    ...(may.length > 0 && { may }),
    ...(readyMade && { open: 'readyMade' }),
  };
}

function heldBy(mentions: Mention[]): string[] {
  return [
    ...new Set(
      mentions.flatMap(({ contains, ids, standsIn }) => [
        ...contains,
        ...(standsIn ? [] : ids).map((id) => `#${id}`),
      ]),
    ),
  ];
}

function mentionsIn(text: string, style: 'line' | 'prose'): Mention[] {
  return scan(text, style).flatMap((each) =>
    foodsOfLine(each)
      .filter(({ food, twoFaced }) => food.kind !== 'goods' && (style === 'line' || !twoFaced))
      .map((food) => mentionOf(food, each.phrases)),
  );
}

function mentionOf({ food, words, start, end, clause }: FoodPhrase, phrases: Phrase[]): Mention {
  const claims = phrases.flatMap((other) =>
    other.freeFrom && other.clause === clause && Math.max(other.start - end, start - other.end) < REACH
      ? FREE_FROM[other.freeFrom]
      : [],
  );
  const lacks = claims.flatMap((claim) => claim.lacks.split(' ').flatMap(contentsNamed));
  const kept = (content: Content): boolean => !lacks.includes(content);
  // Vegan cheese is made of something else, and often of nuts.
  const standsIn = !food.contains.every(kept);
  const instead = standsIn ? claims.flatMap((claim) => claim.instead.split(' ').flatMap(contentsNamed)) : [];
  return {
    words: written(words),
    kind: standsIn && food.kind === 'plain' ? 'ready' : food.kind,
    ids: [food.id, ...food.from],
    standsIn,
    contains: food.contains.filter(kept),
    mayContain: [...food.mayContain, ...instead].filter(kept),
  };
}

function written(words: string): string {
  return words.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');
}
