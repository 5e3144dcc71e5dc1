// Reads are answered from the phone's copy, so that no screen waits for a network that is not there.
import { daysOf } from '#shared/calendar.ts';
import { HearthError } from '#shared/errors.ts';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { noteShown } from './changes.ts';
import { askComputer } from './door.ts';
import { useLists, usePlans } from './kept.ts';
import type { Local } from './local.ts';
import { choresOf, rowsOf } from './outbox.ts';
import { todayOf } from './plans.ts';

function session(): PhoneSession {
  const { session: paired } = useLists.getState();
  if (!paired) throw new HearthError('phones.pair.revoked');
  return paired;
}

export const reads: Local = {
  'household.today': () => todayOf(session()),
  'household.units': () => session().household.units,
  'members.list': () => useLists.getState().state.members,
  'shopping.lists'() {
    const needed = rowsOf(useLists.getState()).filter(({ done }) => !done);
    return useLists.getState().state.lists.map(({ items, ...list }) => ({
      ...list,
      needed: needed.filter(({ listId }) => listId === list.id).length,
    }));
  },
  'shopping.items'({ listId }) {
    const aisles = useLists.getState().state.lists.find(({ id }) => id === listId)?.aisles ?? [];
    const rows = rowsOf(useLists.getState()).filter((row) => row.listId === listId);
    noteShown(rows);
    return rows.sort((a, b) => aisles.indexOf(a.aisle) - aisles.indexOf(b.aisle));
  },
  'shopping.suggestions': () => usePlans.getState().suggestions,
  'chores.list': ({ memberId, dueBy }) =>
    choresOf(useLists.getState()).filter(
      ({ due, memberIds }) =>
        (memberId === undefined || memberIds[0] === memberId) &&
        (dueBy === undefined || (due !== null && due <= dueBy)),
    ),
  'menu.meals': ({ from, to }) => usePlans.getState().meals.filter(({ date }) => from <= date && date < to),
  'calendar.occurrences': ({ from, to }) =>
    usePlans.getState().occurrences.filter((each) => daysOf(each).last >= from && daysOf(each).first < to),
  'recipes.get': (input) =>
    usePlans.getState().recipes.find(({ recipe }) => recipe.id === input.id)?.recipe ??
    askComputer('recipes.get', input),
  'recipes.check': (dish) =>
    usePlans
      .getState()
      .recipes.find(
        ({ recipe: { title, ingredients, steps } }) =>
          JSON.stringify({ title, ingredients, steps }) === JSON.stringify(dish),
      )?.safety ?? askComputer('recipes.check', dish),
};
