import { type Content, isAllergen } from './diets.ts';
import type { Food } from './food.ts';
import { foodsOfLine, scan } from './scan.ts';

/** Whoever is allergic to one of these is so to all that has its contents. To be allergic to almonds is not that. */
const WHOLE_GROUPS = new Set(
  `gluten wheat milk lactose eggs peanuts nuts soya-beans sesame-seeds fish seafood shellfish crustaceans molluscs celery
  mustard lupin sulphites meat red-meat pork beef honey alcohol`.split(/\s+/),
);

/** What an allergy rules out, as a finding's `holds` names it. Undefined if Hearth does not know what it is. */
export function ruledOutBy(allergy: string): string[] | undefined {
  if (isAllergen(allergy)) return [allergy];
  const foods = foodsNamed(allergy);
  // Pollen and penicillin are in no dish.
  return foods
    ?.filter(({ kind }) => kind !== 'goods')
    .flatMap((food) => (WHOLE_GROUPS.has(food.id) ? food.contains : `#${food.id}`));
}

/** An allergy as it is stored: "dairy" and "cacahuetes" become ids from `ALLERGENS`, and "kiwi" stays as it was said. */
export function allergiesMeant(said: string): string[] {
  const ruledOut = ruledOutBy(said.trim());
  return ruledOut?.length && ruledOut.every(isAllergen) ? [...new Set<Content>(ruledOut)] : [said.trim()];
}

function foodsNamed(allergy: string): Food[] | undefined {
  const scans = scan(allergy, 'line');
  const foods = scans.flatMap(foodsOfLine).map(({ food }) => food);
  return foods.length > 0 && scans[0]?.phrases.every(({ known }) => known) ? foods : undefined;
}
