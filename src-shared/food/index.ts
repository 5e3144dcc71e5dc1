export { allergiesMeant, ruledOutBy } from './allergies.ts';
export {
  ALLERGENS,
  type Content,
  CONTENTS,
  type Diet,
  DIETS,
  isAllergen,
  isContent,
  LEFT_OUT,
} from './diets.ts';
export { type Dish, type Finding, findingsOf, lineFindings } from './findings.ts';
export type { Bought, Food } from './food.ts';
export { allFoods, foodById, foodName } from './foods.ts';
export { aisleOf, exactFood, foodOf, foodsIn } from './identify.ts';
export { judgeFor, safetyOf, stemsOfDish } from './judge.ts';
export { foodsNeeded, isNeverBought, nameInShop } from './needs.ts';
export { editionOfCatalogue } from './edition.ts';
export { allVocabularies, type Vocabulary } from './vocabulary.ts';
