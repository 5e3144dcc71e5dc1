import type { FactWords } from '../../fact-words.ts';

export const facts: FactWords = {
  personal: 'mi, mis, nuestr~',
  others: 'ella, ellos',
  negation: 'no',
  is: 'es, son',
  more: 'y, pero',
  now: 'ahora',
  diet: 'vegetarian~, vegan~',
  restriction: 'alerg~, dieta, no como, no come, puedo comer, puede comer, picante',
  taste: 'gusta, gustan, encanta, encantan, odio, odia',
  meal: 'cocin~, comer, comida, cena, cenar, ceno, cenamos, receta~, almuerzo, desayun~, postre~, restaurante, alerg~',
  preparing: 'hacer, hago, prepar~',
  livesIn: 'vivo en, vive en, vivimos en',
  worksAt: 'trabajo en, trabaja en',
  named: 'me llamo',
};
