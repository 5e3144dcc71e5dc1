import type { Phrases } from './phrases.ts';

/** What a dish with no photo is drawn as. The first that its title names counts, so chicken soup is a soup. */
export const DISH_LOOKS = [
  'soup',
  'salad',
  'pizza',
  'fish',
  'egg',
  'poultry',
  'meat',
  'cake',
  'bread',
  'pot',
] as const;
export type DishLook = (typeof DISH_LOOKS)[number];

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
  looks: Record<DishLook, Phrases>;
}
