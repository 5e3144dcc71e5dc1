import { type Content, foodById } from '#shared/food/index.ts';
import type { CourseWords } from '#shared/language/course-words.ts';
import { anyWord, holdsWord } from '#shared/language/index.ts';
import type { Slot } from '#shared/menu.ts';
import type { RecipeCandidate } from '../recipes/index.ts';

/** What a dish is built around. */
export const MAIN_FOODS: Content[] = ['meat', 'pork', 'beef', 'fish', 'crustaceans', 'molluscs'];

const MAIN_MEALS: Slot[] = ['lunch', 'dinner'];
const SMALL_MEALS: Slot[] = ['breakfast', 'snack'];

const COURSES = (
  [
    ['main', MAIN_MEALS],
    ['breakfast', ['breakfast']],
    ['light', SMALL_MEALS],
    ['sweet', ['snack']],
    ['noMeal', []],
  ] satisfies [Exclude<keyof CourseWords, 'looks'>, Slot[]][]
).map(([kind, slots]) => ({ slots, isNamedIn: holdsWord(({ courses }) => courses[kind]) }));

/** Foods by what they say of a dish, each with all that is a kind of it or made from it. The first match counts. */
const TASTES = {
  sweet:
    'sugar sweetener honey maple-syrup golden-syrup syrup treacle jam fruit-jam cocoa vanilla condensed-milk biscuits ice-cream',
  baked: 'flour yeast baking-powder',
  plain: 'gelatine lard suet peanut-butter',
  meat: 'meat poultry beef pork lamb rabbit fish crustaceans molluscs mince fillet chops ribs steak sausages chorizo',
  savoury:
    'alliums nightshades pulses mushrooms pasta noodles black-pepper soy-sauce tofu spinach cheddar parmesan feta mozzarella',
};
type Taste = keyof typeof TASTES;

const tastes = new Map<string, Taste | undefined>();
let servedWith: RegExp | undefined;

/**
 * Its tags decide, or else its title, and a dish that neither places is a lunch or a dinner. But one that is sweet or
 * baked and has nothing savoury in it is never either.
 */
export function slotsFor({ title, tags, foods }: RecipeCandidate): Slot[] {
  const has = new Set(foods.map(tasteOf));
  servedWith ??= new RegExp(`(?<=\\S\\s*)${anyWord(({ courses }) => courses.servedWith)}.*`, 'iu');
  // A fish cake is no dessert.
  const slots = named(tags.join('|')) ?? (has.has('meat') ? undefined : named(title.replace(servedWith, '')));
  if (has.has('meat') || has.has('savoury') || !(has.has('sweet') || has.has('baked')))
    return slots ?? MAIN_MEALS;
  return slots?.filter((slot) => SMALL_MEALS.includes(slot)) ?? ['snack'];
}

function named(text: string): Slot[] | undefined {
  const found = COURSES.filter(({ isNamedIn }) => text && isNamedIn(text));
  return found.length > 0 ? found.flatMap(({ slots }) => slots) : undefined;
}

function tasteOf(id: string): Taste | undefined {
  const food = foodById(id);
  if (food && !tastes.has(id)) {
    const kin = [id, ...food.from];
    const kinds = Object.keys(TASTES) as Taste[];
    tastes.set(
      id,
      kinds.find((kind) => TASTES[kind].split(' ').some((each) => kin.includes(each))),
    );
  }
  return tastes.get(id);
}
