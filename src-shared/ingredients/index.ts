export {
  convertIngredient,
  formatIngredient,
  plainIngredient,
  type PlainIngredient,
  scaleIngredient,
} from './ingredient.ts';
export { nameKey, stemOf } from './name-key.ts';
export { type Ingredient, parseAmount, parseIngredient } from './parse.ts';
export { servingsIn } from './servings.ts';
export { type StepTimer, timersIn } from './timers.ts';
