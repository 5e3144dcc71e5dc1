import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { blankDraft, startingAt } from '#shared/calendar.ts';
import { addDays } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { MemberDraft } from '#shared/members.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { addEvent } from '../calendar/edit.ts';
import { saveChore } from '../chores/chores.ts';
import { listMembers, saveMember } from '../members/members.ts';
import { emptyPlaces } from '../menu/fill.ts';
import { planMeal } from '../menu/meals.ts';
import { checkDish, getRecipe, saveRecipe } from '../recipes/index.ts';
import { parseQuickAdd } from '../shopping/index.ts';
import { addItems } from '../shopping/items.ts';
import { getList } from '../shopping/lists.ts';
import { todayOf } from '../today.ts';
import { asSample, hasSample } from './sample-rows.ts';

const MEMBERS: MemberDraft[] = [
  { name: 'Alex', colour: 'blue', allergies: [], diet: null },
  { name: 'Sam', colour: 'green', allergies: [], diet: 'vegetarian' },
  { name: 'Maya', colour: 'pink', allergies: ['peanuts'], diet: null },
];
/** With their minutes. The last clashes with the sample's members, to show how that looks. */
const RECIPES = [
  ['pasta', 25],
  ['soup', 40],
  ['omelette', 45],
  ['rice', 20],
  ['curry', 35],
  ['satay', 30],
] as const;
const EVENTS = [
  { name: 'swimming', inDays: 0, time: '17:30', rule: 'FREQ=WEEKLY' },
  { name: 'dentist', inDays: 1, time: '09:15', rule: null },
  { name: 'birthday', inDays: 4, time: null, rule: null },
] as const;
/** With the days until each is due. */
const CHORES = [
  ['bins', 0],
  ['plants', 0],
  ['vacuum', 2],
] as const;

function addRecipes(store: Store): number[] {
  return RECIPES.map(([name, totalMinutes]) => {
    const id = saveRecipe(store, {
      ...emptyRecipe(),
      title: t(`sample.recipes.${name}.title`),
      servings: 4,
      totalMinutes,
      ingredients: readIngredients(t(`sample.recipes.${name}.ingredients`).split('\n')),
      steps: t(`sample.recipes.${name}.steps`).split('\n'),
    });
    return asSample(store, 'recipes', id);
  });
}

/** Only empty evenings get a dinner, and only one that suits everyone. The first is shopped for. */
function addDinners(store: Store, recipeIds: number[]): void {
  const from = store.today();
  const places = emptyPlaces(store, { from, to: addDays(from, 7) }, ['dinner']);
  const suitable = recipeIds.filter((id) =>
    checkDish(store, getRecipe(store, id)).every(({ status }) => status === 'clear'),
  );
  for (const [index, place] of places.entries()) {
    const dish = suitable[index];
    if (dish) asSample(store, 'menu_meals', planMeal(store, { ...place, dish, listed: index === 0 }));
  }
}

export function addSample(services: Services): void {
  const { store } = services;
  if (hasSample(store)) throw new HearthError('sample.present');
  const today = todayOf(services);
  if (listMembers(store).length === 0)
    for (const member of MEMBERS) asSample(store, 'members', saveMember(store, member));
  const everyone = listMembers(store).map(({ id }) => id);
  const startingWith = (index: number): number[] => [...everyone.slice(index), ...everyone.slice(0, index)];

  addDinners(store, addRecipes(store));
  for (const id of addItems(store, getList(store).id, parseQuickAdd(t('sample.shopping'))))
    asSample(store, 'shopping_entries', id);
  for (const [index, { name, inDays, time, rule }] of EVENTS.entries()) {
    const date = addDays(today.date, inDays);
    const { eventId } = addEvent(services, {
      ...startingAt(blankDraft(date), date, time),
      title: t(`sample.events.${name}`),
      memberIds: time ? startingWith(index).slice(-1) : [],
      rule,
      // A connected calendar would carry it to the family's phones.
      calendar: null,
    });
    asSample(store, 'calendar_events', eventId);
  }
  for (const [index, [name, inDays]] of CHORES.entries()) {
    const { id } = saveChore(
      store,
      {
        title: t(`sample.chores.${name}`),
        note: '',
        due: addDays(today.date, inDays),
        time: null,
        repeat: { every: 1, unit: 'week', weekdays: [] },
        fromCompletion: false,
        memberIds: startingWith(index),
      },
      today,
    );
    asSample(store, 'chores', id);
  }
}
