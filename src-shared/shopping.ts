import { type Amount, formatAmountAsTyped } from './units/index.ts';

/** In the order of a walk through a shop. */
export const AISLES = [
  'produce',
  'bakery',
  'meat',
  'dairy',
  'pantry',
  'spices',
  'snacks',
  'drinks',
  'frozen',
  'household',
  'care',
  'other',
] as const;

export type Aisle = (typeof AISLES)[number];

/** The longest name, amount or note. */
export const MAX_ITEM_CHARACTERS = 500;

export interface ShoppingList {
  id: number;
  name: string;
  /** How many items are still to buy. */
  needed: number;
  /** Every aisle, in the order of its shop. */
  aisles: Aisle[];
}

/** All that a list holds of one thing. What is ticked and what is still needed are two items. */
export interface ShoppingItem {
  /** The entries that it adds up. */
  ids: number[];
  name: string;
  /** What was typed, and what a shop sells of what meals need. More than one when they cannot be added. */
  amounts: Amount[];
  note: string | null;
  aisle: Aisle;
  done: boolean;
  /** The meals that need it, each with its share. */
  sources: { label: string; amounts: Amount[] }[];
}

/** Something that recipes need, before it goes on a list. */
export interface Need extends Pick<ShoppingItem, 'name' | 'amounts'> {
  /** The pantry has it, so it will be left off. */
  atHome: boolean;
}

/** The chat shows these items as they are now, or as they were if they have left the list. */
export interface ShoppingCard {
  kind: 'shopping';
  title: string;
  listId: number;
  items: ShoppingItem[];
}

export function formatAmounts(amounts: Amount[]): string {
  return amounts.map(formatAmountAsTyped).join(' + ');
}

/** "eggs: 6". The name goes first, since it may be a singular that several meals have added up. */
export function formatItem({ name, amounts }: Pick<ShoppingItem, 'name' | 'amounts'>): string {
  return amounts.length > 0 ? `${name}: ${formatAmounts(amounts)}` : name;
}
