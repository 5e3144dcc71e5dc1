import { DISH_LOOKS, type DishLook } from './language/course-words.ts';
import { holdsWord } from './language/index.ts';

const TESTS = DISH_LOOKS.map((look) => ({
  look,
  isNamedIn: holdsWord(({ courses }) => courses.looks[look]),
}));

/** What to draw for a dish that has no photo, by its title. */
export function dishLook(title: string): DishLook | undefined {
  return TESTS.find(({ isNamedIn }) => isNamedIn(title))?.look;
}
