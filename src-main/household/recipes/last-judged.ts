import type { Store } from '#main/storage/index.ts';
import type { Member } from '#shared/members.ts';
import { type RecipeCandidate, recipeCandidates } from './candidates.ts';

const last = new WeakMap<Store, { key: string; candidates: RecipeCandidate[] }>();

/**
 * As `recipeCandidates`, but the last answer stands until a recipe, a favourite, a taught food or the members change.
 * Swapping dishes and tending the pantry ask the same again and again.
 */
export function judgedRecipes(store: Store, members: Member[]): readonly RecipeCandidate[] {
  const key = JSON.stringify([store.writesTo('recipes'), members]);
  const kept = last.get(store);
  if (kept?.key === key) return kept.candidates;
  const candidates = recipeCandidates(store, members);
  last.set(store, { key, candidates });
  return candidates;
}
