import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'sopar, sopars, dinar, dinars, plat principal',
  breakfast: 'esmorzar~',
  light: 'batut~, magdalen~',
  sweet: 'berenar~, postres, dolços, galeta, galetes, gelat, gelats, pa de pessic, macedònia',
  noMeal: 'beguda, begudes, salsa, salses, vinagreta, allioli, melmelad~, guarnició, aperitiu~',
  servedWith: 'amb, al, a la',
  looks: {
    soup: 'sopa, escudella',
    salad: 'amanid~',
    pizza: 'pizza~',
    fish: 'peix, lluç, tonyina, bacallà, gambes',
    egg: 'ous, truita de',
    poultry: 'pollastre, ànec',
    meat: 'vedella, porc, xai, conill, mandonguilles',
    cake: 'pastís, pa de pessic, galetes',
    bread: 'entrepà, torrades',
    pot: 'estofat, arròs, fideuà, macarrons, cigrons, llenties',
  },
};
