import type { FactWords } from '../../fact-words.ts';

export const facts: FactWords = {
  personal: 'i, my, we, our',
  others: 'he, she, they, his, her, their',
  negation:
    "not, never, no longer, no, cannot, can't, don't, doesn't, isn't, aren't, didn't, won't, wasn't, hasn't, haven't",
  is: 'is, are',
  more: 'and, but',
  now: 'now',
  diet: 'vegetarian~, vegan~, pescatarian~, pescetarian~, omnivor~, flexitarian~',
  restriction:
    'allerg~, intoleran~, coeliac, celiac~, halal, kosher, diabet~, diet, eat, eats, gluten, lactos~, spicy',
  taste:
    "like, likes, love, loves, hate, hates, dislike, dislikes, can't stand, prefer, prefers, favourite, favorite, avoid, avoids",
  meal: 'cook~, bake, baking, eat~, food, meal, meals, dish, recipe, recipes, menu, breakfast, lunch, dinner, supper, snack~, dessert~, restaurant~, takeaway, hungry, diet~, allerg~',
  preparing: 'make, have, try, use, serve, order, ok, safe',
  livesIn: 'live in, lives in, live at, lives at',
  movedTo: 'moved to, moved in',
  worksAt: 'work at, works at, work for, works for',
  named: 'my name is',
  countries: 'england, scotland, wales, northern ireland, britain, usa, america, holland',
};
