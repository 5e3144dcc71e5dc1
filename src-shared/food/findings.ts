import { foldedWords } from '../fold.ts';
import { type Ingredient, nameKey } from '../ingredients/index.ts';
import type { Content } from './diets.ts';
import type { Food } from './food.ts';
import { tokensOf } from './lexicon.ts';
import { foodsOfLine, type Phrase, scan } from './scan.ts';
import { contentsNamed } from './table.ts';
import { FREE_FROM } from './words/words.ts';

/** A recipe, or with a title alone, a meal in free text. */
export interface Dish {
  title: string;
  ingredients: Pick<Ingredient, 'text' | 'name'>[];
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
  ids: string[];
}

/** "Vegan" speaks only for a food this few words away, in its own clause. */
const REACH = 3;

export function findingsOf({ title, ingredients, steps }: Dish): Finding[] {
  if (ingredients.length === 0) {
    const mentions = [...mentionsIn(title, 'line'), ...steps.flatMap((step) => mentionsIn(step, 'prose'))];
    const named = mentions.map((mention) => ({ name: mention.words, holds: heldBy([mention]) }));
    return [...named, { name: title, holds: [], open: 'noIngredients' }];
  }
  const listed = ingredients.flatMap(lineFindings);
  const lines = ingredients.map(({ text, name }) => stemsOf(`${name} ${text}`));
  // The method's "milk" is the list's "oat milk".
  const isNew = ({ words }: Mention): boolean => !lines.some((line) => line.includes(stemsOf(words)));
  const inTitle = mentionsIn(title, 'prose').filter(isNew);
  const made = new Set(inTitle.flatMap(({ ids }) => ids.slice(0, 1)));
  const inMethod = steps.flatMap((step) => mentionsIn(step, 'prose')).filter(isNew);
  const others = [...inTitle, ...inMethod].map((mention): Finding => {
    const { words: name, kind, contains, ids } = mention;
    // The list says what a cake is made of, but one without the eggs that its name promises leaves a doubt.
    const isMade = kind === 'dish' || (kind === 'ready' && made.has(ids[0] ?? ''));
    return isMade ? { name, holds: [], may: contains } : findingOf(name, [mention]);
  });
  return [...listed, ...new Map(others.map((finding) => [JSON.stringify(finding), finding])).values()];
}

/** What an ingredient line holds. It is known only if all its words are, and one of them is a food. */
export function lineFindings({ text, name }: Dish['ingredients'][number]): Finding[] {
  const scans = scan(text.includes(name) ? text : `${name}, ${text}`, 'line');
  const mentions = scans.flatMap((each) => foodsOfLine(each).map((food) => mentionOf(food, each.phrases)));
  const unknown = scans[0]?.phrases.filter(({ known }) => !known) ?? [];
  const finding = findingOf(name || text, mentions);
  const inName = new Set(tokensOf(name));
  if (mentions.length === 0 || unknown.some(({ words }) => inName.has(words))) {
    return [{ ...finding, open: 'unknown' }];
  }
  if (unknown.length === 0) return [finding];
  return [
    finding,
    { name: written(unknown.map(({ words }) => words).join(' ')), holds: [], open: 'unknown' },
  ];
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
  return [...new Set(mentions.flatMap(({ contains, ids }) => [...contains, ...ids.map((id) => `#${id}`)]))];
}

function mentionsIn(text: string, style: 'line' | 'prose'): Mention[] {
  return scan(text, style).flatMap((each) =>
    foodsOfLine(each)
      .filter(({ twoFaced }) => style === 'line' || !twoFaced)
      .map((food) => mentionOf(food, each.phrases)),
  );
}

function mentionOf({ food, words, start, end, clause }: Phrase & { food: Food }, phrases: Phrase[]): Mention {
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
    ids: standsIn ? [] : [food.id, ...food.from],
    contains: food.contains.filter(kept),
    mayContain: [...food.mayContain, ...instead].filter(kept),
  };
}

function written(words: string): string {
  return words.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');
}
