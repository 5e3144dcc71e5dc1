import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { CommandOutput } from '#shared/commands/index.ts';
import type { menuCommands } from '#shared/commands/menu.ts';
import { getRecipe } from '../recipes/index.ts';
import { copyWeek } from './copy.ts';
import { absentFrom, seatingOf } from './eaters.ts';
import { type Filled, fillMenu, swapMeal } from './fill.ts';
import { followChanges, mealSource, needsOf, recipeSource, shopCorrected, shopForRecipe } from './listing.ts';
import { describeMeals, editMeal, planMeal, removeMeal, shopFor } from './meals.ts';
import { getMeal, mealsIn } from './rows.ts';
import { weekFrom } from './when.ts';

interface Menu {
  handlers: Handlers<typeof menuCommands>;
  close: () => void;
}

/** Until it is closed, the shopping list follows every change to a planned recipe or its eaters, whoever makes it. */
export function openMenu(services: Pick<Services, 'store' | 'events' | 'config' | 'now'>): Menu {
  const { store, events } = services;
  const { undoably } = store.undo;

  function planning(work: () => Filled): CommandOutput<'menu.fill'> {
    let filled: Filled = { ids: [], note: null };
    const undoable = undoably(() => {
      filled = work();
    });
    return { ...undoable, planned: filled.ids.length, note: filled.note };
  }

  return {
    close: events.subscribe((event) => {
      if (
        event.type === 'changed' &&
        event.topics.some((topic) => topic === 'recipes' || topic === 'members')
      )
        followChanges(store);
    }),
    handlers: {
      'menu.meals': (period) => describeMeals(store, mealsIn(store, period)),
      'menu.plan': (draft) => planMeal(store, draft),
      'menu.edit': ({ id, ...changes }) => editMeal(store, id, changes),
      'menu.remove': ({ id }) => undoably(() => removeMeal(store, id)),
      'menu.seating': ({ dish, eaters }) =>
        seatingOf(store, typeof dish === 'number' ? getRecipe(store, dish) : dish, {
          absent: eaters ? absentFrom(store, eaters) : [],
          servings: null,
          servesRecipe: false,
        }),
      'menu.needs': ({ dishes }) => needsOf(store, dishes),
      'menu.shop': ({ ids, ...corrections }) => {
        const meals = [...new Set(ids)].map((id) => getMeal(store, id));
        return undoably(() =>
          shopCorrected(store, corrections, ids.map(mealSource), () => shopFor(store, meals)),
        );
      },
      'menu.shopRecipe': ({ recipeId, servings, ...corrections }) =>
        undoably(() =>
          shopCorrected(store, corrections, [recipeSource(recipeId)], () =>
            shopForRecipe(store, recipeId, servings),
          ),
        ),
      'menu.fill': ({ from, slots, ...wishes }) =>
        planning(() => fillMenu(services, weekFrom(from), slots, wishes)),
      'menu.swap': ({ id, ...wishes }) => undoably(() => swapMeal(store, id, wishes)),
      'menu.copy': ({ from, to }) => planning(() => copyWeek(store, from, to)),
    },
  };
}
