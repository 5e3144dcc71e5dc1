import { z } from 'zod';
import { ADDING, anyOf, CHANGING, cues, REMOVING, unless, WHEN_OR_WHERE } from '#main/tools/cues.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool } from '#main/tools/tool.ts';
import { addDays, readPeriod, startOfWeek } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { formatPlace } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { definiteParts } from '../names.ts';
import { todayOf } from '../today.ts';
import { fillMenu } from './fill.ts';
import { findDish, findMeal, mealsCalled, mealsDescribed, namesDish } from './find.ts';
import { editMeal, planMeal, removeMeal, shopFor } from './meals.ts';
import { menuResult } from './results.ts';
import { getMeal, type MealRow, mealsIn } from './rows.ts';
import { dayMeant, daysOf, readSlots, requireDays, requirePlace, weekFrom } from './when.ts';

const SHOPPING = cues(
  'shop~, ingredient~, list, buy, groceries, what (?:we|i) need, compra~, lista, llista, mua, 买, 清单',
);

const COOKING = cues(
  "making, cooking, we'll have, (?:how|what) about, for (?:breakfast|lunch|dinner|tea|supper)",
);
const CLEARING = anyOf(
  REMOVING,
  cues(
    "clear, no .* after all, (?:won't|not) be (?:home|in), (?:nobody|no one)(?:'s| is) (?:home|in), eating out, skip",
  ),
);
const NO_ONE_DISH =
  /\b(?:something|each night|every night)\b.* week\b|^(?:plan .*\b(?:dinners|lunches|meals)\b|(?:add|put) (?:all )?(?:the )?(?:ingredients|what|everything)\b)/;

const WHOLE_MEAL = cues(
  "\\w+(?:day|morrow|night)(?:'s)? (?:dinner|lunch|breakfast|tea|supper|meal), (?:dinner|lunch|breakfast|tea|supper)(?! with), cena, comida, sopar, dinar, bữa, 餐, 饭",
);

const when = z.string().default('');

export function menuTools(services: Pick<Services, 'store' | 'config' | 'now'>): Tool[] {
  const { store } = services;
  const recognises = (request: string): boolean =>
    namesDish(store, request, todayOf(services)) || WHOLE_MEAL.test(fold(request));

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
      recognises: (request) =>
        WHEN_OR_WHERE.test(fold(request)) && namesDish(store, definiteParts(request), todayOf(services)),
      examples: [{ request: "what's for lunch tomorrow?", args: { when: 'lunch tomorrow' } }],
      input: z.object({ when }),
      effect: 'read',
      final: true,
      // Asked when a dish is, a small model gives the dish as the time.
      amend: (args) => (mealsCalled(store, args.when, todayOf(services)).length > 0 ? { when: '' } : args),
      run(args) {
        const { meals, days } = mealsDuring(args.when);
        return menuResult(store, meals, { title: t('menu.card.shown'), days });
      },
    }),
    defineTool({
      name: 'menu_plan',
      description: 'plan a dish',
      cues: unless(
        NO_ONE_DISH,
        anyOf(
          ADDING,
          cues('having, (?:dinner|lunch|breakfast) to'),
          unless(anyOf(CLEARING, CHANGING), COOKING),
        ),
      ),
      examples: [
        { request: 'soup on Monday for 6', args: { dish: 'soup', when: 'Monday', shop: false, servings: 6 } },
        {
          request: 'plan tacos for Friday lunch and add the ingredients to the list',
          args: { dish: 'tacos', when: 'Friday lunch', shop: true },
        },
      ],
      input: z.object({
        dish: z.string(),
        when: z.string(),
        shop: z.boolean().default(false),
        servings: z.number().optional(),
      }),
      effect: 'write',
      final: true,
      amend(args, request) {
        const [slot, other] = readSlots(request).slots;
        const slotLost = slot && !other && readSlots(args.when).slots.length === 0;
        return {
          ...args,
          shop: SHOPPING.test(fold(request)),
          when: slotLost ? `${args.when} ${slot}` : args.when,
        };
      },
      run(args) {
        const today = todayOf(services);
        const [usualSlot = 'dinner'] = readSlots(args.dish).slots;
        const { date = today.date, slot = usualSlot } = requirePlace(args.when, today);
        const dish = findDish(store, args.dish);
        const id = planMeal(store, {
          date,
          slot,
          dish,
          // A model that has no number to copy tends to write 0.
          servings: args.servings === 0 ? undefined : args.servings,
          ...(args.shop && { listed: true }),
        });
        const freeText = typeof dish === 'string';
        return menuResult(store, [getMeal(store, id)], {
          title: t('menu.card.planned'),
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
      cues: CHANGING,
      recognises,
      examples: [{ request: 'move the soup to Sunday', args: { meal: 'soup', to: 'Sunday' } }],
      input: z.object({ meal: z.string(), to: z.string() }),
      amend: (args, request) => ({ ...args, to: dayMeant(request, args.to, todayOf(services)) }),
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        const { id, date } = findMeal(store, args.meal, today);
        editMeal(store, id, requirePlace(args.to, today, date));
        return menuResult(store, [getMeal(store, id)], { title: t('menu.card.moved') });
      },
    }),
    defineTool({
      name: 'menu_remove',
      description: 'cancel a meal',
      cues: CLEARING,
      recognises,
      examples: [{ request: 'cancel Friday dinner', args: { meal: 'Friday dinner' } }],
      input: z.object({ meal: z.string() }),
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
      cues: cues(
        'fill, come up with, (?:each|every) (?:night|day|evening), week, dinners, meals, lunches, rellena~, semana, omple~, setmana, tuần, 下周(?![一二三四五六日天])',
      ),
      sweeping: true,
      examples: [{ request: 'plan next week', args: { when: 'next week' } }],
      input: z.object({ when }),
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        const nextWeek = weekFrom(addDays(startOfWeek(today.date, today.firstWeekday), 7));
        const { period, slots } = requireDays(args.when, today, nextWeek);
        const { ids, note } = fillMenu(services, period, slots.length > 0 ? slots : ['dinner']);
        return menuResult(store, mealsIn(store, period), {
          title: t('menu.fill.done', { count: ids.length }),
          detail: note ?? undefined,
          days: daysOf(period),
        });
      },
    }),
    defineTool({
      name: 'menu_shop',
      description: 'list ingredients of planned meals',
      cues: SHOPPING,
      sweeping: true,
      examples: [{ request: 'shop for this week', args: { meals: 'this week' } }],
      input: z.object({ meals: when }),
      effect: 'write',
      final: true,
      run(args) {
        const meals = mealsToShop(args.meals);
        shopFor(store, meals);
        const listed = meals.map(({ id }) => getMeal(store, id));
        return menuResult(store, listed, { title: t('menu.card.shopped'), shopped: true });
      },
    }),
  ];
}
