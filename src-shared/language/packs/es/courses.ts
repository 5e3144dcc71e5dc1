import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'cena, cenas, almuerzo~, principal, principales',
  breakfast: 'desayuno~, tortitas, gofres',
  light: 'batido~, magdalena~',
  sweet: 'merienda~, postre~, dulces, repostería, bizcocho~, galleta~, flan, natillas, helado~, macedonia',
  noMeal:
    'bebida~, salsa, salsas, vinagreta~, aliño~, alioli, mermelada~, masa, guarnición, guarniciones, aperitivo~',
  servedWith: 'con, en, al, a la',
  looks: {
    soup: 'sopa~, crema de, gazpacho, caldo',
    salad: 'ensalad~',
    pizza: 'pizza~',
    fish: 'pescado~, merluza, atún, bacalao, salmón, gambas, boquerones',
    egg: 'huevo~, tortilla de',
    poultry: 'pollo, pavo, pato',
    meat: 'ternera, cerdo, cordero, conejo, albóndigas',
    cake: 'tarta~, bizcocho~, galleta~, flan',
    bread: 'bocadillo~, tostada~',
    pot: 'estofado, guiso, cocido, arroz, paella, espaguetis, macarrones, garbanzos, lentejas',
  },
};
