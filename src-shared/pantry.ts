import type { RecipeSummary } from './recipes.ts';
import type { Safety } from './safety.ts';
import type { Aisle } from './shopping.ts';

/** What a person can say of a thing. Nothing is counted. */
export const STOCK_STATES = ['have', 'low', 'out'] as const;
export type StockState = (typeof STOCK_STATES)[number];

export interface PantryItem {
  name: string;
  /** `gone` is "probably gone": it is past its use-by date, has not kept, or was bought for a meal that is over. */
  state: StockState | 'gone';
  useBy: string | null;
  /** The day of the last meal that it was bought for, when it was bought for nothing else. */
  boughtFor: string | null;
  aisle: Aisle;
}

/** A recipe that uses something at home. */
export interface Cookable extends Pick<RecipeSummary, 'id' | 'title' | 'minutes' | 'photo'> {
  /** The ingredients that are still needed. */
  missing: string[];
  safety: Safety[];
}

export interface CookCard {
  kind: 'cook';
  recipes: Cookable[];
}
