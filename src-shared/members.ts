import type { Diet } from './food/diets.ts';

export const COLOURS = ['orange', 'blue', 'green', 'purple', 'pink', 'teal', 'yellow', 'grey'] as const;
export type Colour = (typeof COLOURS)[number];

export interface MemberDraft {
  name: string;
  colour: Colour;
  /** Ids from `ALLERGENS`, or any other food in the member's own words. */
  allergies: string[];
  diet: Diet | null;
  /** When a meal is not for their diet, they have a dish of their own. */
  ownDish?: boolean;
}

export interface Member extends MemberDraft {
  id: number;
}

/** The first colour that nobody has. */
export function freeColour(members: Member[]): Colour {
  return COLOURS.find((free) => members.every(({ colour }) => colour !== free)) ?? COLOURS[0];
}

export function blankMember(others: Member[]): MemberDraft {
  return { name: '', colour: freeColour(others), allergies: [], diet: null };
}

/** Members as they bind a shared dish: by every allergy, and by their diet unless they have a dish of their own. */
export function asBinding(members: Member[]): Member[] {
  return members.map((member) => (member.ownDish ? { ...member, diet: null } : member));
}

/** Whether meals must be checked for them. */
export function isCareful({ allergies, diet }: MemberDraft): boolean {
  return allergies.length > 0 || diet !== null;
}
