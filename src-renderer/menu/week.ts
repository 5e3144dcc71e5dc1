import type { Meal, Place } from '#shared/menu.ts';

/** What both ways of showing a week are given. */
export interface WeekProps {
  days: string[];
  today: string;
  meals: Meal[];
  onOpen: (start: Meal | Place) => void;
  onSwap: (meal: Meal) => void;
}

/** A recipe on a day that is not over can be shopped for, or swapped for another. */
export function isToCook({ date, recipeId }: Meal, today: string): boolean {
  return date >= today && recipeId !== null;
}
