import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { addDays, type Period } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { formatDate, type Place, type Slot, SLOTS, type Wishes } from '#shared/menu.ts';
import { language, t } from '#shared/text.ts';
import { listMembers } from '../members/index.ts';
import { chooserFor } from './choosing.ts';
import { eatersOf } from './eaters.ts';
import { eveningsOut } from './evenings.ts';
import { editMeal, planMeal } from './meals.ts';
import { getMeal, mealsIn } from './rows.ts';
import { daysOf } from './when.ts';

export interface Filled {
  ids: number[];
  /** What was left out or left empty, and why. */
  note: string | null;
}

/** Fills the empty slots from today on, for everyone. If none can be filled, it throws with the reason. */
export function fillMenu(
  services: Pick<Services, 'store' | 'config' | 'now'>,
  period: Period,
  slots: Slot[],
  wishes: Wishes = {},
): Filled {
  const { store } = services;
  if (wishes.meals !== undefined && !(wishes.meals >= 1)) throw new HearthError('menu.errors.noMeals');
  const empty = emptyPlaces(store, period, slots);
  if (empty.length === 0) throw new HearthError('menu.errors.nothingEmpty');
  const out = eveningsOut(services, period);
  const skipped = empty.filter(({ date, slot }) => slot === 'dinner' && out.includes(date));
  const days = new Intl.ListFormat(language()).format(skipped.map(({ date }) => formatDate(date, 'long')));
  const open = empty.filter((place) => !skipped.includes(place));
  if (open.length === 0) throw new HearthError('menu.errors.allOut', { days });

  const wanted = Math.min(wishes.meals ?? Infinity, open.length);
  const { choose, reasons, advice } = chooserFor(store, period, listMembers(store), wishes);
  // When recipes run short, a week of dinners is worth more than half a week of everything.
  const dinnersFirst = open.toSorted((a, b) => Number(b.slot === 'dinner') - Number(a.slot === 'dinner'));
  const ids = store.transaction(() =>
    (wanted < open.length ? open : dinnersFirst)
      .values()
      .flatMap((place) => {
        const dish = choose(place);
        return dish === undefined ? [] : [planMeal(store, { ...place, dish })];
      })
      .take(wanted)
      .toArray(),
  );
  if (ids.length === 0)
    throw new HearthError('menu.errors.noCandidates', {
      reasons: reasons(),
      advice: ['', ...advice()].join('\n'),
    });

  const leftOut = reasons(['unsuitable', 'unchecked', 'slow']);
  const notes = [
    skipped.length > 0 && t('menu.fill.out', { days }),
    (wishes.meals ?? 0) > open.length && t('menu.fill.noRoom', { count: open.length }),
    ids.length < wanted
      ? t('menu.fill.shortfall', { count: wanted - ids.length, reasons: reasons() })
      : leftOut && t('menu.fill.leftOut', { reasons: leftOut }),
  ];
  const note = [notes.filter(Boolean).join(' '), ...(ids.length < wanted ? advice() : [])].join('\n');
  return { ids, note: note || null };
}

/** Gives a meal another dish that suits its eaters. `except` has the recipes that were already turned down. */
export function swapMeal(store: Store, id: number, wishes: Wishes & { except?: number[] } = {}): void {
  const meal = getMeal(store, id);
  const day = { from: meal.date, to: addDays(meal.date, 1) };
  const dish = chooserFor(store, day, eatersOf(store, meal.absent), wishes).choose(meal);
  if (dish === undefined) throw new HearthError('menu.errors.noOther');
  editMeal(store, id, { dish });
}

/** The places from today on that have no meal. */
export function emptyPlaces(store: Store, period: Period, slots: readonly Slot[]): Place[] {
  const today = store.today();
  const planned = mealsIn(store, period);
  return daysOf(period)
    .filter((date) => date >= today)
    .flatMap((date) => SLOTS.filter((slot) => slots.includes(slot)).map((slot) => ({ date, slot })))
    .filter(({ date, slot }) => !planned.some((meal) => meal.date === date && meal.slot === slot));
}
