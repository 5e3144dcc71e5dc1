import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { welcomeCommands } from '#shared/commands/welcome.ts';
import { WELCOME_STEPS, type WelcomeStep } from '#shared/welcome.ts';
import { hasSample, removeSample } from './sample-rows.ts';
import { addSample } from './sample.ts';

/** A row in any of these shows that somebody uses this data folder. */
const SIGNS_OF_LIFE = [
  'members',
  'recipes',
  'menu_meals',
  'shopping_entries',
  'pantry_notes',
  'calendar_events',
  'chores',
  'conversations',
  'memory',
  'rules',
];

export function welcomeHandlers(services: Services): Handlers<typeof welcomeCommands> {
  const { store, config } = services;

  /** It is decided once, so that what is added during the first run does not end it. */
  function currentStep(): WelcomeStep | null {
    const stored = store.get<{ step: WelcomeStep | null }>('SELECT step FROM welcome');
    if (stored) return stored.step;
    const isInUse =
      Object.keys(config.get().models).length > 0 ||
      SIGNS_OF_LIFE.some((table) => store.get(`SELECT 1 FROM ${table}`));
    const step = isInUse ? null : WELCOME_STEPS[0];
    store.run('INSERT INTO welcome VALUES (?)', step);
    return step;
  }

  return {
    'welcome.step': currentStep,
    'welcome.go'({ step }) {
      if (currentStep()) store.run('UPDATE welcome SET step = ?', step);
    },
    'sample.isPresent': () => hasSample(store),
    'sample.add': () => store.undo.undoably(() => addSample(services)),
    'sample.remove'() {
      let kept: string[] = [];
      const undoable = store.undo.undoably(() => {
        kept = removeSample(store);
      });
      return { ...undoable, kept };
    },
  };
}
