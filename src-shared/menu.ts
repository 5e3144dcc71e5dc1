import type { Diet } from './food/diets.ts';
import type { Safety } from './safety.ts';
import { t } from './text.ts';

/** In the order of the day. */
export const SLOTS = ['breakfast', 'lunch', 'snack', 'dinner'] as const;
export type Slot = (typeof SLOTS)[number];

export const MAX_DISH_CHARACTERS = 500;
export const MAX_SERVINGS = 1000;

/** A cell of the menu. `date` is a plain day, `YYYY-MM-DD`. */
export interface Place {
  date: string;
  slot: Slot;
}

export interface Meal extends Place {
  id: number;
  title: string;
  /** Null for free text. */
  recipeId: number | null;
  /** The number that was given, or else that of those who eat it. */
  servings: number | null;
  /** The members who are there for it. */
  eaters: number[];
  /** The names of the eaters who have a dish of their own, since this one is not for their diet. */
  ownDishes: string[];
  photo: string | null;
  /** Its ingredients are on the shopping list, which follows every change to it. */
  listed: boolean;
  /** For each eater whose allergy or diet binds it. */
  safety: Safety[];
  /** Who cannot eat it, and why. */
  warnings: string[];
}

/** Meals as they were when a tool ran. Each of `days` is shown, even with nothing planned. */
export interface MenuCard {
  kind: 'menu';
  title: string;
  detail?: string;
  days: string[];
  /** A card of the first release has meals with no eaters and no `safety`. */
  meals: (Omit<Meal, 'eaters' | 'ownDishes' | 'safety'> & Partial<Meal>)[];
  /** What the tool put on the shopping list. */
  shopping: string[];
  /** What it left off, as at home. */
  atHome?: string[];
}

/** What a fill is asked for, beyond suiting those who eat. */
export interface Wishes {
  /** How many to plan. Without it, every empty slot. */
  meals?: number;
  diet?: Diet;
  /** The longest that a dish may take. */
  minutes?: number;
}

const DAY_STYLES = {
  weekday: { weekday: 'short' },
  date: { day: 'numeric', month: 'short' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** A plain day is read and written in UTC, so it is the same day everywhere. */
export function formatDate(date: string, style: keyof typeof DAY_STYLES): string {
  return new Date(date).toLocaleDateString(t('dates.locale'), { ...DAY_STYLES[style], timeZone: 'UTC' });
}

/** "Dinner, Monday 6 April". */
export function formatPlace({ date, slot }: Place): string {
  return t('menu.place', { slot: t(`menu.slots.${slot}`), day: formatDate(date, 'long') });
}
