/** The fourteen that food in the European Union must declare. */
export const ALLERGENS = [
  'gluten',
  'milk',
  'eggs',
  'peanuts',
  'nuts',
  'soya',
  'sesame',
  'fish',
  'crustaceans',
  'molluscs',
  'celery',
  'mustard',
  'lupin',
  'sulphites',
] as const;
export type Allergen = (typeof ALLERGENS)[number];

/** What an ingredient can hold that someone avoids. `meat` is any other than pork and beef. */
export const CONTENTS = [...ALLERGENS, 'meat', 'pork', 'beef', 'honey', 'alcohol'] as const;
export type Content = (typeof CONTENTS)[number];

export const DIETS = [
  'vegetarian',
  'vegan',
  'pescatarian',
  'noPork',
  'noBeef',
  'noAlcohol',
  'noPorkOrAlcohol',
] as const;
export type Diet = (typeof DIETS)[number];

const MEAT: Content[] = ['meat', 'pork', 'beef'];
export const FLESH: Content[] = [...MEAT, 'fish', 'crustaceans', 'molluscs'];

export const LEFT_OUT: Record<Diet, Content[]> = {
  vegetarian: FLESH,
  vegan: [...FLESH, 'milk', 'eggs', 'honey'],
  pescatarian: MEAT,
  noPork: ['pork'],
  noBeef: ['beef'],
  noAlcohol: ['alcohol'],
  noPorkOrAlcohol: ['pork', 'alcohol'],
};

export function isAllergen(allergy: string): allergy is Allergen {
  return ALLERGENS.some((allergen) => allergen === allergy);
}

export function isContent(word: string): word is Content {
  return CONTENTS.some((content) => content === word);
}
