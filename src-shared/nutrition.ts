/** In the order of a label, by their names in schema.org. */
export const NUTRIENTS = [
  'servingSize',
  'calories',
  'fatContent',
  'saturatedFatContent',
  'unsaturatedFatContent',
  'transFatContent',
  'carbohydrateContent',
  'sugarContent',
  'fiberContent',
  'proteinContent',
  'sodiumContent',
  'cholesterolContent',
] as const;
export type Nutrient = (typeof NUTRIENTS)[number];

export const MAX_NUTRIENT_CHARACTERS = 100;

/** As the recipe's source gave it, usually for one serving. Hearth never works it out. */
export type Nutrition = Partial<Record<Nutrient, string>>;

export function nutrientsOf(nutrition: Nutrition = {}): [Nutrient, string][] {
  return NUTRIENTS.flatMap((nutrient) => (nutrition[nutrient] ? [[nutrient, nutrition[nutrient]]] : []));
}
