import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'sopar, sopars, dinar, dinars, plat principal',
  breakfast: 'esmorzar~',
  light: 'batut~, magdalen~',
  sweet: 'berenar~, postres, dolços, galeta, galetes, gelat, gelats, pa de pessic, macedònia',
  noMeal: 'beguda, begudes, salsa, salses, vinagreta, allioli, melmelad~, guarnició, aperitiu~',
  servedWith: 'amb, al, a la',
};
