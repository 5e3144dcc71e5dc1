import type { CourseWords } from '../../course-words.ts';

export const courses: CourseWords = {
  main: 'dinner, dinners, lunch, lunches, supper, main, mains, entrée',
  breakfast: 'breakfast~, brunch, pancake~, waffle~, porridge, oatmeal, granola, muesli, french toast',
  light: 'smoothie~, muffin~, scone~, banana bread',
  sweet:
    'snack~, dessert~, pudding~, sweets, treats, baking, cake~, cheesecake~, cupcake~, cookie~, biscuit~, brownie~, crumble, ice cream, sorbet, mousse, trifle, fudge, fruit salad, popcorn',
  noMeal:
    'drink~, beverage~, cocktail~, lemonade, sauce, sauces, dressing~, vinaigrette~, marinade~, gravy, condiment~, seasoning, spice mix, dip, dips, jam, chutney, pickle~, stock, dough, bread, side, sides, appetizer~, appetiser~, starter, starters',
  servedWith: 'with, in, and, on',
  looks: {
    soup: 'soup~, chowder, ramen',
    salad: 'salad~, slaw',
    pizza: 'pizza~',
    fish: 'fish, salmon, tuna, cod, prawn~, shrimp~',
    egg: 'egg, eggs, omelet~, frittata',
    poultry: 'chicken, turkey, duck',
    meat: 'beef, steak~, pork, lamb, veal, meatball~',
    cake: 'cake~, cheesecake~, cookie~, brownie~, tart, strudel, crumble',
    bread: 'bread, sandwich~, toast',
    pot: 'stew~, curry, chili, chilli, casserole, risotto, spaghetti, pasta, rice, chickpeas',
  },
};
