import { type Diet, isContent } from './food/diets.ts';
import { nameKey } from './ingredients/index.ts';
import type { Member } from './members.ts';
import { language, t } from './text.ts';

/** From worst to best. `clear` means that Hearth knows every line and found no clash. */
export const STATUSES = ['clash', 'unchecked', 'clear'] as const;
export type Status = (typeof STATUSES)[number];

/** One reason why a member cannot eat a dish, with the names of the foods at fault. */
export type Clash = { names: string[] } & (
  { kind: 'allergy'; allergy: string } | { kind: 'diet'; diet: Diet }
);

/** Something that kept a dish from being checked. */
export interface Doubt {
  /** A food, or for `noIngredients` the dish, or for `unknownAllergy` the allergy. */
  name: string;
  reason: 'unknown' | 'readyMade' | 'noIngredients' | 'unknownAllergy';
  /** The contents, and the allergies in the member's own words, that it may hold. */
  about: string[];
}

/** How a dish stands with a member who has an allergy or a diet. */
export interface Safety {
  member: Member;
  status: Status;
  clashes: Clash[];
  doubts: Doubt[];
}

/** What the household has said of a food. It settles doubts about what it names, and about nothing else. */
export interface TaughtFood {
  name: string;
  holds: string[];
  lacks: string[];
}

export function worstOf(statuses: Status[]): Status {
  return STATUSES.find((status) => statuses.includes(status)) ?? 'clear';
}

export function allergyName(allergy: string): string {
  return isContent(allergy) ? t(`members.allergens.${allergy}`) : allergy;
}

/** A sentence for each clash, or else one for what was not checked. None when no clash was found. */
export function describeSafety({ member, status, clashes, doubts }: Safety): string[] {
  if (status !== 'unchecked') return clashes.map((clash) => describeClash(member, clash));
  const { name } = member;
  if (doubts.some(({ reason }) => reason === 'noIngredients'))
    return [t('members.safety.noIngredients', { name })];
  return [t('members.safety.unchecked', { name, foods: listOf(doubts.map((doubt) => doubt.name)) })];
}

/** "Anna cannot have milk: butter and cream". */
export function describeClash({ name }: Member, clash: Clash): string {
  const values = { name, ingredients: listOf(clash.names) };
  if (clash.kind === 'diet') {
    return t('members.conflict.diet', { ...values, diet: t(`members.diets.${clash.diet}`).toLowerCase() });
  }
  const allergy = allergyName(clash.allergy).toLowerCase();
  const obvious = nameKey(values.ingredients) === nameKey(allergy);
  return t(obvious ? 'members.conflict.obvious' : 'members.conflict.allergy', { ...values, allergy });
}

function listOf(names: string[]): string {
  return new Intl.ListFormat(language()).format(new Set(names));
}
