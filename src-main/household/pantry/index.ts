import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { pantryCommands } from '#shared/commands/pantry.ts';
import { checkName, parseQuickAdd } from '../shopping/index.ts';
import { whatToCook } from './cook.ts';
import { pantryItems, setStock } from './items.ts';
import { forgetThings } from './notes.ts';

const MOST_RECIPES = 24;

export function pantryHandlers({ store }: Pick<Services, 'store'>): Handlers<typeof pantryCommands> {
  const { undoably } = store.undo;

  return {
    'pantry.items': () => pantryItems(store),
    'pantry.add': ({ text }) => void setStock(store, parseQuickAdd(text), 'have'),
    'pantry.set': ({ name, state, useBy }) =>
      undoably(() =>
        setStock(store, [{ text: name, name: checkName(name), amount: null, note: null }], state, useBy),
      ),
    'pantry.remove': ({ names }) => undoably(() => forgetThings(store, names)),
    'pantry.cook': () => whatToCook(store, MOST_RECIPES),
  };
}
