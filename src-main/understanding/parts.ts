// The reader's cuts are hints too. These put right the ways in which it joins or parts a request wrongly.
import { mentions } from '#main/household/index.ts';
import { holdsWord } from '#shared/language/index.ts';
import { oddsOf } from './actions.ts';
import type { Understood } from './interpret.ts';
import { actionOf, isThing, isUnmarked, wordsIn, type Known } from './mend/index.ts';
import type { Part, Span } from './reading.ts';

const WRITING = ['files_write', 'files_append', 'recipes_add'];
const ADDING = ['shopping_add', 'calendar_add', 'chores_add', 'menu_plan'];
/** The odds on the action before, and the certainty that no word is a thing, which make a part a mere tail. */
const SAID_AGAIN = 0.3;
const SURELY_EMPTY = 0.9;
const PLAINLY_ANOTHER = 0.95;
const namesAList = holdsWord(({ names }) => names.list);

function moved(spans: Span[], by: number): Span[] {
  return spans.map((span) => ({ ...span, start: span.start + by, end: span.end + by }));
}

/** It only leads up to the next part, as "a weekly chore for Lucy:" does. */
export function isHeading({ meanings: [meaning], spans }: Understood, next: Part | undefined): boolean {
  const isBare = !meaning?.complete && !spans.some(isThing);
  return isBare && next !== undefined && actionOf(next) === meaning?.action && next.spans.some(isThing);
}

/** It only asks for the change before it to be made, as "…, put that down please" does. */
export function isTail(part: Understood, before: Understood | undefined): boolean {
  const [meant] = before?.meanings ?? [];
  const namesNothing = part.spans.length === 0 && part.certainty >= SURELY_EMPTY;
  if (!before?.sure || !meant?.calls.some(({ tool }) => tool.effect === 'write') || !namesNothing)
    return false;
  const isEmpty = ADDING.includes(actionOf(part)) && !part.meanings[0]?.complete;
  return isEmpty || oddsOf(part, (action) => action === meant.action) >= SAID_AGAIN;
}

export function joined(heading: Part, part: Part): Part {
  return {
    ...part,
    text: `${heading.text} ${part.text}`,
    spans: [...heading.spans, ...moved(part.spans, heading.text.length + 1)],
    certainty: Math.min(heading.certainty, part.certainty),
  };
}

function isPastRecipe({ odds: [[action, chance] = ['', 0]] }: Part): boolean {
  return !action.startsWith('recipes_') && chance >= PLAINLY_ANOTHER;
}

/**
 * What follows the colon of an order to write a file is its text, even where that sounds like another order.
 * A new recipe goes on in the same way, up to what is plainly another request.
 */
export function withDictation(parts: Part[]): Part[] {
  const at = parts.findIndex((part) => WRITING.includes(actionOf(part)) && /[:：]/.test(part.text));
  const [order, ...rest] = at < 0 ? [] : parts.slice(at);
  if (!order) return parts;
  const end = actionOf(order) === 'recipes_add' ? rest.findIndex(isPastRecipe) : -1;
  const dictated = rest.splice(0, end < 0 ? rest.length : end);
  const text = [order, ...dictated].map((part) => part.text).join(' ');
  return [...parts.slice(0, at), { ...order, text }, ...rest];
}

/** "Screws on hardware, honey on the normal list" is a part for each list. */
export function cutByList(part: Part): Part[] {
  const { text, spans } = part;
  const list = spans.findIndex(({ role }) => role === 'where');
  const [before, next] = [spans[list - 1], spans[list + 1]];
  if (actionOf(part) !== 'shopping_add' || !before || !next || !isThing(before) || !isThing(next))
    return [part];
  const rest = spans.slice(list + 1);
  if (!rest.some(({ role }) => role === 'where') && !namesAList(text.slice(rest.at(-1)?.end))) return [part];
  return [
    { ...part, text: text.slice(0, next.start).trimEnd(), spans: spans.slice(0, list + 1) },
    { ...part, text: text.slice(next.start), spans: moved(rest, -next.start) },
  ];
}

/** Clauses that were taken for background, though they hold the whole title of something in the household. */
export function passedOver({ text, spans }: Part, { titles }: Known): string[] {
  if (spans.length === 0) return [];
  return wordsIn(text, /[^,.;，。；]+/g)
    .filter((clause) => isUnmarked(clause, spans))
    .map(({ word }) => word.trim())
    .filter((clause) => titles.some((title) => mentions(clause, title)));
}
