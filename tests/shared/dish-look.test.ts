import { expect, test } from 'vitest';
import { dishLook } from '#shared/dish-look.ts';

test.each([
  ['Chicken noodle soup', 'soup'],
  ['Fish cakes', 'fish'],
  ['Tarta de limón', 'cake'],
  ['Amanida de tomàquet', 'salad'],
  ['Gà xào đậu phộng', 'poultry'],
  ['番茄炒鸡蛋', 'egg'],
  ['Aubergine parmigiana', undefined],
])('%s is drawn as %s', (title, look) => {
  expect(dishLook(title)).toBe(look);
});
