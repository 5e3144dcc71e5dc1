import type { Content } from '#shared/food/index.ts';
import { foldedWords } from '#shared/fold.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { Slot } from '#shared/menu.ts';
import type { RecipeCandidate } from '../recipes/index.ts';

/** What a dish is built around. */
export const MAIN_FOODS: Content[] = ['meat', 'pork', 'beef', 'fish', 'crustaceans', 'molluscs'];

/** Words that say when a dish is eaten, parted by spaces; a hyphen joins the words of one name. */
const COURSES: { slots: Slot[]; words: string }[] = [
  {
    slots: ['lunch', 'dinner'],
    words:
      'dinner lunch supper main cena almuerzo principal sopar dinar bữa-tối bữa-trưa món-chính 晚餐 午餐 主菜',
  },
  {
    slots: ['breakfast'],
    words:
      'breakfast brunch pancake waffle porridge oatmeal granola muesli desayuno tortitas esmorzar bữa-sáng ăn-sáng 早餐',
  },
  {
    slots: ['breakfast', 'snack'],
    words: 'smoothie muffin scone batido magdalena batut sinh-tố',
  },
  {
    slots: ['snack'],
    words:
      'snack dessert cake cheesecake cupcake cookie brownie crumble ice-cream merienda postre bizcocho galleta flan helado berenar galeta gelat tráng-miệng ăn-vặt 甜点 点心 蛋糕 饼干',
  },
  {
    slots: [],
    words:
      'drink beverage cocktail lemonade sauce dressing condiment jam side bebida salsa mermelada guarnición beguda melmelada đồ-uống nước-chấm 饮料 酱',
  },
];

/** What follows these in a title only goes with the dish: "pasta with tomato sauce". */
const SERVED_WITH = /\s(?:with|in|and|con|en|amb|với)\s.*/iu;

const spaced = (text: string): string => ` ${foldedWords(text).map(nameKey).join(' ')} `;

let courses: { slots: Slot[]; names: string[] }[] | undefined;

/** Its tags decide, or else its title. A dish that neither places is a lunch or a dinner. */
export function slotsFor({ title, tags, contents }: RecipeCandidate): Slot[] {
  // A fish cake is no dessert.
  const savoury = contents.some((content) => MAIN_FOODS.includes(content));
  return (
    named(tags) ?? (savoury ? undefined : named([title.replace(SERVED_WITH, '')])) ?? ['lunch', 'dinner']
  );
}

function named(texts: string[]): Slot[] | undefined {
  courses ??= COURSES.map(({ slots, words }) => ({ slots, names: words.split(' ').map(spaced) }));
  const said = texts.map(spaced).join('|');
  const found = courses.filter(({ names }) => names.some((name) => said.includes(name)));
  return found.length > 0 ? found.flatMap(({ slots }) => slots) : undefined;
}
