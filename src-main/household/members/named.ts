// The members and the diets that some words name.
import type { Store } from '#main/storage/index.ts';
import { fold } from '#shared/fold.ts';
import { type Diet, DIETS } from '#shared/food/index.ts';
import { anyWord, isWord } from '#shared/language/index.ts';
import { matching } from '../names.ts';
import { findMember, listMembers } from './members.ts';

const BETWEEN_NAMES = new RegExp(`(?<=\\S) ?${anyWord(({ chores }) => chores.then)} ?(?=\\S)|[&,/、]`, 'iu');

const isAsker = isWord(({ chores }) => chores.speaker);
export const isSpeaker = isWord(({ chores }) => `${chores.speaker},${chores.speakers}`);
const isNobody = isWord(({ chores }) => chores.nobody);
const isEveryone = isWord(({ chores }) => chores.everyone);

export function isMember(store: Store, said: string): boolean {
  return isEveryone(said) || matching(listMembers(store), ({ name }) => name, said).length > 0;
}

/** Only a phone says who the `asker` is. Elsewhere "me" is nobody in particular. */
export function findMembers(store: Store, said = '', asker?: number): number[] {
  const members = listMembers(store);
  const named = members.find(({ name }) => fold(name) === fold(said));
  if (named) return [named.id];
  if (asker !== undefined && isAsker(said)) return [asker];
  if (!said.trim() || isNobody(said) || isSpeaker(said)) return [];
  if (isEveryone(said)) return members.map(({ id }) => id);
  const names = said.split(BETWEEN_NAMES).filter((name) => name.trim());
  return names.map((name) => findMember(store, name.trim()).id);
}

const DIET_WORDS = DIETS.map((diet) => ({ diet, isIt: isWord(({ names }) => names.diets[diet]) }));

export function readDiet(said: string): Diet | undefined {
  return DIET_WORDS.find(({ isIt }) => isIt(said))?.diet;
}
