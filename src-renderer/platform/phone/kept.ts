// What the phone holds, so that it opens with no network.
import { get, update } from 'idb-keyval';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Occurrence } from '#shared/calendar.ts';
import type { Meal } from '#shared/menu.ts';
import type { Recipe } from '#shared/recipes.ts';
import type { Safety } from '#shared/safety.ts';
import { announce } from './news.ts';
import { type Lists, NO_LISTS } from './outbox.ts';

/** What can be read away from home, but not changed. */
export interface Plans {
  meals: Meal[];
  occurrences: Occurrence[];
  /** Those of the meals. */
  recipes: { recipe: Recipe; safety: Safety[] }[];
  suggestions: string[];
}

export const NO_PLANS: Plans = { meals: [], occurrences: [], recipes: [], suggestions: [] };

interface Kept<Value> {
  use: UseBoundStore<StoreApi<Value>>;
  read: () => Promise<void>;
  /** One transaction, so that two tabs lose none of each other's changes. Screens see it once it is stored. */
  change: (revise: (value: Value) => Value) => Promise<void>;
}

function kept<Value>(key: string, empty: Value, topics: string[]): Kept<Value> {
  const use = create<Value>(() => empty);
  const otherTabs = new BroadcastChannel(key);
  const show = (value: Value): void => {
    // Hearth's answer often only confirms what is shown.
    if (JSON.stringify(value) === JSON.stringify(use.getState())) return;
    use.setState(value, true);
    announce({ type: 'changed', topics });
  };
  const read = async (): Promise<void> => show((await get<Value>(key)) ?? empty);
  otherTabs.onmessage = () => void read();
  return {
    use,
    read,
    async change(revise) {
      let revised = empty;
      await update<Value>(key, (stored) => (revised = revise(stored ?? empty)));
      show(revised);
      otherTabs.postMessage(null);
    },
  };
}

export const lists = kept<Lists>('lists', NO_LISTS, ['shopping', 'chores', 'members', 'settings']);
export const plans = kept<Plans>('plans', NO_PLANS, ['menu', 'calendar', 'recipes', 'suggestions']);
export const useLists = lists.use;
export const usePlans = plans.use;
