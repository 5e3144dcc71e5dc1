import { z } from 'zod';
import { DIETS } from '../food/diets.ts';
import { type Meal, SLOTS } from '../menu.ts';
import type { Need } from '../shopping.ts';
import { command, type Undoable } from './define.ts';

const id = z.int();
const date = z.iso.date();
const slot = z.enum(SLOTS);
/** A recipe's id, or free text. */
const dish = z.union([z.int(), z.string()]);
/** Null is as many as eat it. */
const servings = z.number().nullable().optional();
/** Members' ids. A new meal is for everyone. */
const eaters = z.array(id).optional();
const limits = { diet: z.enum(DIETS).optional(), minutes: z.number().positive().optional() };
const names = z.array(z.string()).default([]);
/** What the user says that the pantry has wrong: things that are at home, and things that are not. */
const corrections = { have: names, need: names };

interface Planned extends Undoable {
  planned: number;
  /** What was left out or left empty, and why. */
  note: string | null;
}

export const menuCommands = {
  /** By day, then by slot. `to` is not included. */
  'menu.meals': command({ from: date, to: date }).openTo('member').returns<Meal[]>(),
  /** Gives the meal's id. A dish that is already in that place is not added again. */
  'menu.plan': command({
    date,
    slot,
    dish,
    servings,
    eaters,
    listed: z.boolean().optional(),
  })
    .openTo('member')
    .returns<number>(),
  /** What is left out stays as it is. */
  'menu.edit': command({
    id,
    date: date.optional(),
    slot: slot.optional(),
    dish: dish.optional(),
    servings,
    eaters,
    listed: z.boolean().optional(),
  })
    .openTo('member')
    .returns(),
  'menu.remove': command({ id }).openTo('member').returns<Undoable>(),
  /** How a dish would stand with these eaters, or else with everyone. */
  'menu.seating': command({ dish, eaters })
    .openTo('member')
    .returns<Pick<Meal, 'servings' | 'ownDishes' | 'safety'>>(),
  /** What shopping for these would add, and leave off. One with no `id` is not on the menu. */
  'menu.needs': command({
    dishes: z.array(
      z.object({
        id: id.optional(),
        date: date.optional(),
        recipeId: id,
        servings: z.number().positive().nullable(),
      }),
    ),
  })
    .openTo('member')
    .returns<Need[]>(),
  /** Puts the ingredients of these meals on the shopping list. */
  'menu.shop': command({ ids: z.array(id).min(1), ...corrections })
    .openTo('member')
    .returns<Undoable>(),
  /** The same for a recipe that is not on the menu. */
  'menu.shopRecipe': command({
    recipeId: id,
    servings: z.number().positive().nullable(),
    ...corrections,
  })
    .openTo('member')
    .returns<Undoable>(),
  /** Fills the empty slots of the week that starts on `from`, leaving days that are over. */
  'menu.fill': command({
    from: date,
    slots: z.array(slot).min(1),
    meals: z.int().positive().optional(),
    ...limits,
  })
    .openTo('member')
    .returns<Planned>(),
  /** Gives a meal another dish, chosen as a fill chooses, and none of the recipes in `except`. */
  'menu.swap': command({ id, except: z.array(id).default([]), ...limits })
    .openTo('member')
    .returns<Undoable>(),
  /** Repeats the week that starts on `from` in the empty slots of the one that starts on `to`. */
  'menu.copy': command({ from: date, to: date }).openTo('member').returns<Planned>(),
};
