import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'cena, cenas, almuerzo~, principal, principales',
  breakfast: 'desayuno~, tortitas, gofres',
  light: 'batido~, magdalena~',
  sweet: 'merienda~, postre~, dulces, repostería, bizcocho~, galleta~, flan, natillas, helado~, macedonia',
  noMeal:
    'bebida~, salsa, salsas, vinagreta~, aliño~, alioli, mermelada~, masa, guarnición, guarniciones, aperitivo~',
  servedWith: 'con, en, al, a la',
};
