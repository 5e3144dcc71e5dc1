import { z } from 'zod';
import type { Said } from '#main/tools/said.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool } from '#main/tools/tool.ts';
import {
  addDays,
  readDuration,
  readNumber,
  readPeriod,
  startOfWeek,
  type Today,
} from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { DIETS } from '#shared/food/index.ts';
import { anyWord } from '#shared/language/index.ts';
import { formatPlace } from '#shared/menu.ts';
import { capitalised, t } from '#shared/text.ts';
import { readDiet } from '../members/index.ts';
import { findRecipe, recipesCalled } from '../recipes/index.ts';
import { dayAsked, todayOf } from '../today.ts';
import { copyWeek } from './copy.ts';
import { fillMenu } from './fill.ts';
import { findDish, findMeal, mealsCalled, mealsDescribed } from './find.ts';
import { editMeal, planMeal, removeMeal, shopFor } from './meals.ts';
import { swapMeals } from './swap.ts';
import { menuResult, shopRecipe } from './results.ts';
import { getMeal, type MealRow, mealsIn } from './rows.ts';
import { daysOf, eachDay, readPlace, readSlots, requireDays, requirePlace, weekFrom } from './when.ts';

const AND = new RegExp(
  anyWord(({ dates }) => dates.and),
  'iu',
);

const when = z.string().default('');
const planning = z.object({
  dish: z.string(),
  when: z.string(),
  shop: z.boolean().default(false),
  servings: z.number().optional(),
  instead: z.boolean().optional(),
});

/** Each meal that is told by its dish, by its day, or by having just been spoken of. */
function mealsSaid(said: Said, today: Today): string[] {
  const [dishes, day] = [said.all('what'), said.joined('when')];
  const { what, when: on = '' } =
    dishes.length > 0 || (day && !said.follows) ? { what: dishes, when: day } : said.things();
  return what.length > 0 ? what.map((dish) => `${dish} ${on}`.trim()) : day ? eachDay(day, today) : [];
}

export function menuTools(services: Pick<Services, 'store' | 'config' | 'now'>): Tool[] {
  const { store } = services;
  const finds = ({ meal }: { meal: string }): MealRow => findMeal(store, meal, todayOf(services));

  /** "The salad on Friday instead of Saturday" sounds like a plan, and moves the salad that is planned for Saturday. */
  function movedInstead(said: Said): { meal: string; to: string | undefined; swap: false }[] {
    const today = todayOf(services);
    const [[dish, another], [old]] = [said.all('what'), said.all('wrong')];
    const { date, slot, rest } = readPlace(old ?? '', today);
    const meal = `${dish} ${old}`;
    const isPlanned =
      dish && !another && (date ?? slot) && !rest && mealsDescribed(store, meal, today).length === 1;
    return isPlanned ? [{ meal, to: said.joined('when', 'to'), swap: false }] : [];
  }

  /** The first dish takes the place of what was planned, unless it goes with it. */
  function dishesSaid(said: Said, instead: boolean): Partial<z.input<typeof planning>>[] {
    const today = todayOf(services);
    const named = said.things().what.map(capitalised);
    const servings = said.read('count', readNumber);
    const days = said.all('when', 'to');
    if (named.length > 1 && days.length === named.length && days.every((day) => readPeriod(day, today)))
      return named.map((dish, place) => ({ dish, when: days[place], servings, instead }));

    // A dish that is named beside the new one, and is on the menu already, is the one to go.
    const isPlanned = (dish: string): boolean => mealsCalled(store, dish, today).length === 1;
    const fresh =
      instead && named.some((dish) => !isPlanned(dish)) ? named.filter((dish) => !isPlanned(dish)) : named;
    const old = [...said.all('wrong'), ...named.filter((dish) => !fresh.includes(dish))].find(isPlanned);
    const [meal] = old ? mealsCalled(store, old, today) : [];
    const day = said.joined('when', 'to') ?? meal?.date ?? said.subject?.when;
    const [slot] = [
      ...readSlots(said.text).slots,
      ...(meal && readPeriod(day ?? '', today)?.from === meal.date ? [meal.slot] : []),
    ];
    const when = day && slot && readSlots(day).slots.length === 0 ? `${day} ${slot}` : day;
    return (when ? eachDay(when, today) : [when]).flatMap((each) =>
      fresh.map((dish, place) => ({ dish, when: each, servings, instead: instead && place === 0 })),
    );
  }

  /** With no day, a named meal is today's, and nothing at all is the coming seven days. */
  function mealsDuring(said: string): { meals: MealRow[]; days: string[] } {
    const today = todayOf(services);
    const usual = { from: today.date, to: addDays(today.date, said.trim() ? 1 : 7) };
    const { period, slots } = requireDays(said, today, usual);
    const meals = mealsIn(store, period).filter(({ slot }) => slots.length === 0 || slots.includes(slot));
    return { meals, days: daysOf(period) };
  }

  /** A dish, one day's meals or a longer time, of which the days that are over need no shopping. */
  function mealsToShop(said: string): MealRow[] {
    const today = todayOf(services);
    const called = mealsCalled(store, said, today);
    if (called.length > 0) return called;
    const period = readPeriod(readSlots(said).rest, today);
    if (period ? daysOf(period).length > 1 : !said.trim())
      return mealsDuring(said).meals.filter(({ date }) => date >= today.date);
    const described = mealsDescribed(store, said, today);
    if (described.length === 0) throw new HearthError('menu.errors.notPlanned', { name: said });
    return described;
  }

  return [
    defineTool({
      name: 'menu_show',
      description: 'what is planned',
      examples: [{ request: "what's for lunch tomorrow?", args: { when: 'lunch tomorrow' } }],
      input: z.object({ when }),
      hears: {
        menu_show: (said) => ({ when: said.joined('when') ?? said.one('what') ?? '' }),
        calendar_today: (said) => ({ when: dayAsked(said, todayOf(services)) }),
      },
      finds: (args) =>
        !args.when || readPeriod(args.when, todayOf(services)) || readSlots(args.when).slots[0]
          ? undefined
          : finds({ meal: args.when }),
      effect: 'read',
      final: true,
      run(args) {
        const called = mealsCalled(store, args.when, todayOf(services));
        const { meals, days } =
          called.length > 0 ? { meals: called, days: undefined } : mealsDuring(args.when);
        return menuResult(store, meals, { title: t('menu.card.shown'), days });
      },
    }),
    defineTool({
      name: 'menu_plan',
      description: 'plan a dish',
      examples: [
        { request: 'soup on Monday for 6', args: { dish: 'soup', when: 'Monday', shop: false, servings: 6 } },
        {
          request: 'plan tacos for Friday lunch and add the ingredients to the list',
          args: { dish: 'tacos', when: 'Friday lunch', shop: true },
        },
      ],
      input: planning,
      hears: {
        menu_plan: (said) => (movedInstead(said).length > 0 ? [] : dishesSaid(said, true)),
        menu_side: (said) => dishesSaid(said, false),
      },
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        const [usualSlot = 'dinner'] = readSlots(args.dish).slots;
        const { date = today.date, slot = usualSlot } = requirePlace(args.when, today);
        const dish = findDish(store, args.dish);
        // A model that has no number to copy tends to write 0.
        const servings = args.servings === 0 ? undefined : args.servings;
        const { id, replaced } = store.transaction(() => {
          const planned = planMeal(store, { date, slot, dish, servings, ...(args.shop && { listed: true }) });
          const there = args.instead ? mealsIn(store, { from: date, to: addDays(date, 1) }) : [];
          const others = there.filter((meal) => meal.slot === slot && meal.id !== planned);
          for (const other of others) removeMeal(store, other.id);
          return { id: planned, replaced: others.map(({ title }) => title).join(', ') };
        });
        const freeText = typeof dish === 'string';
        return menuResult(store, [getMeal(store, id)], {
          title: replaced ? t('menu.card.replaced', { replaced }) : t('menu.card.planned'),
          detail: freeText
            ? t(args.shop ? 'menu.card.noIngredients' : 'menu.card.freeText', { dish })
            : undefined,
          shopped: args.shop && !freeText,
        });
      },
    }),
    defineTool({
      name: 'menu_move',
      description: 'to another day',
      examples: [{ request: 'move the soup to Sunday', args: { meal: 'soup', to: 'Sunday' } }],
      input: z.object({ meal: z.string(), to: z.string(), swap: z.boolean().optional() }),
      hears: {
        menu_plan: movedInstead,
        menu_move(said) {
          const to = said.joined('to');
          // With no new day, the only day that was said is the new one.
          return to
            ? mealsSaid(said, todayOf(services)).map((meal) => ({ meal, to, swap: false }))
            : said.things().what.map((meal) => ({ meal, to: said.joined('when') }));
        },
        menu_swap(said) {
          const spans = said
            .all('what', 'when', 'to')
            .flatMap((span, _, all) => (all.length === 1 ? span.split(AND) : span));
          const half = Math.floor(spans.length / 2);
          return half > 0
            ? { meal: spans.slice(0, half).join(' '), to: spans.slice(half).join(' '), swap: true }
            : [];
        },
      },
      finds,
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        if (args.swap)
          return menuResult(store, swapMeals(store, args.meal, args.to, today), {
            title: t('menu.card.swapped'),
          });
        const { id, date } = findMeal(store, args.meal, today);
        editMeal(store, id, requirePlace(args.to, today, date));
        return menuResult(store, [getMeal(store, id)], { title: t('menu.card.moved') });
      },
    }),
    defineTool({
      name: 'menu_servings',
      description: 'how many eat one meal',
      examples: [],
      input: z.object({ meal: z.string(), servings: z.number() }),
      hears: {
        menu_servings: (said) =>
          mealsSaid(said, todayOf(services)).map((meal) => ({
            meal,
            servings: said.read('count', readNumber),
          })),
      },
      finds,
      effect: 'write',
      final: true,
      run({ meal, servings }) {
        const { id } = finds({ meal });
        editMeal(store, id, { servings });
        return menuResult(store, [getMeal(store, id)], { title: t('menu.card.servings', { servings }) });
      },
    }),
    defineTool({
      name: 'menu_remove',
      description: 'cancel a meal',
      examples: [{ request: 'cancel Friday dinner', args: { meal: 'Friday dinner' } }],
      input: z.object({ meal: z.string() }),
      hears: { menu_remove: (said) => mealsSaid(said, todayOf(services)).map((meal) => ({ meal })) },
      finds,
      effect: 'write',
      final: true,
      run(args) {
        const meal = findMeal(store, args.meal, todayOf(services));
        removeMeal(store, meal.id);
        const { title, date, slot } = meal;
        return {
          text: `Removed ${title} from ${formatPlace(meal)}`,
          data: { removed: { title, date, slot } },
          card: { kind: 'note', title: t('menu.removed', { title }), detail: formatPlace(meal) },
        };
      },
    }),
    defineTool({
      name: 'menu_fill',
      description: 'choose dishes for us',
      examples: [{ request: 'plan next week', args: { when: 'next week' } }],
      input: z.object({
        when,
        meals: z.number().optional(),
        diet: z.enum(DIETS).optional(),
        minutes: z.number().optional(),
      }),
      hears: {
        menu_fill: (said) => ({
          when: said.joined('when') ?? '',
          meals: said.read('count', readNumber),
          diet: said.read('diet', readDiet),
          minutes: said.read('limit', readDuration),
        }),
      },
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        const nextWeek = weekFrom(addDays(startOfWeek(today.date, today.firstWeekday), 7));
        const { period, slots } = requireDays(args.when, today, nextWeek);
        const { ids, note } = fillMenu(services, period, slots.length > 0 ? slots : ['dinner'], {
          meals: args.meals || undefined,
          diet: args.diet,
          minutes: args.minutes || undefined,
        });
        return menuResult(store, mealsIn(store, period), {
          title: t('menu.fill.done', { count: ids.length }),
          detail: note ?? undefined,
          days: daysOf(period),
        });
      },
    }),
    defineTool({
      name: 'menu_copy',
      description: 'repeat a week',
      examples: [],
      input: z.object({ from: when, to: when }),
      hears: { menu_copy: (said) => ({ from: said.joined('when') ?? '', to: said.joined('to') ?? '' }) },
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        const weekOf = (said: string, usual: string): string =>
          startOfWeek(requireDays(said, today, weekFrom(usual)).period.from, today.firstWeekday);
        const from = weekOf(args.from, today.date);
        const week = weekFrom(weekOf(args.to, addDays(from, 7)));
        const { ids, note } = copyWeek(store, from, week.from);
        return menuResult(store, mealsIn(store, week), {
          title: t('menu.fill.done', { count: ids.length }),
          detail: note ?? undefined,
          days: daysOf(week),
        });
      },
    }),
    defineTool({
      name: 'menu_shop',
      description: 'list the ingredients of meals or a recipe',
      examples: [{ request: 'shop for this week', args: { meals: 'this week' } }],
      input: z.object({ meals: when, servings: z.number().optional() }),
      hears: {
        menu_shop(said) {
          const [day, servings] = [said.joined('when'), said.read('count', readNumber)];
          const dishes = day ? said.all('what') : said.things().what;
          return (dishes.length > 0 ? dishes : [day ?? '']).map((meals) => ({ meals, servings }));
        },
      },
      effect: 'write',
      final: true,
      run(args) {
        const isPlanned = !args.servings && mealsCalled(store, args.meals, todayOf(services)).length > 0;
        if (!isPlanned && recipesCalled(store, args.meals).length > 0)
          return shopRecipe(store, findRecipe(store, args.meals), args.servings);
        const meals = mealsToShop(args.meals);
        shopFor(store, meals);
        const listed = meals.map(({ id }) => getMeal(store, id));
        return menuResult(store, listed, { title: t('menu.card.shopped'), shopped: true });
      },
    }),
  ];
}
