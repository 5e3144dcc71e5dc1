import type { Store } from '#main/storage/index.ts';
import { addDays, type Today } from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { formatPlace } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { matching, resembling, tellingWords, which, withoutArticle } from '../names.ts';
import { findRecipe, recipesCalled } from '../recipes/index.ts';
import { type MealRow, mealsFrom, mealsIn } from './rows.ts';
import { eachDay, readPlace, readSlots } from './when.ts';

/** The id of the recipe that a dish means, or the words themselves when there is none. With several it asks which. */
export function findDish(store: Store, said: string): number | string {
  const name = [said, readSlots(said).rest].find((text) => recipesCalled(store, text).length > 0);
  return name === undefined ? said : findRecipe(store, name).id;
}

/** The meals from today on with that name, so that "Sunday roast" is a dish before it is a day. */
export function mealsCalled(store: Store, said: string, today: Today): MealRow[] {
  return matching(mealsFrom(store, today.date), ({ title }) => title, withoutArticle(said));
}

/** The one meal that "the curry", "Friday's dinner" or "the curry on Friday" means. With several it asks which. */
export function findMeal(store: Store, said: string, today: Today): MealRow {
  const called = mealsCalled(store, said, today);
  if (called.length === 0 && eachDay(said, today).length > 1)
    throw new Question('dates.cannotHold.several', { said });
  const found = called.length > 0 ? called : mealsDescribed(store, said, today);
  const [meal] = found;
  if (!meal) throw new HearthError('menu.errors.notPlanned', { name: said });
  if (found.length === 1) return meal;
  const choices = found.map((each) => ({
    label: t('menu.mealAt', { title: each.title, place: formatPlace(each) }),
    name: `${each.title} ${each.date} ${each.slot}`,
  }));
  throw which(said, choices);
}

/** The meals that fit every part of what was said: the day, the slot and the dish. */
export function mealsDescribed(store: Store, said: string, today: Today): MealRow[] {
  const { date, slot, rest } = readPlace(said, today);
  const dish = tellingWords(rest).join(' ');
  if (!date && !slot && !dish) return [];
  const from = date ?? today.date;
  const meals = dish && !date ? mealsFrom(store, from) : mealsIn(store, { from, to: addDays(from, 1) });
  const inSlot = meals.filter((meal) => !slot || meal.slot === slot);
  return dish ? resembling(inSlot, ({ title }) => title, dish) : inSlot;
}
