import type { Phrases } from './phrases.ts';

/** The words in a recipe's tags or title that say when it is eaten. */
export interface CourseWords {
  /** Lunch or dinner. */
  main: Phrases;
  breakfast: Phrases;
  /** Breakfast or a snack. */
  light: Phrases;
  /** Desserts and snacks. */
  sweet: Phrases;
  /** Drinks, sauces and side dishes. */
  noMeal: Phrases;
  /** What follows one of these in a title only goes with the dish: "pasta with tomato sauce". */
  servedWith: Phrases;
}
