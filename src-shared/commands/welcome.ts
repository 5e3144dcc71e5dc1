import { z } from 'zod';
import { WELCOME_STEPS, type WelcomeStep } from '../welcome.ts';
import { command, type Undoable } from './define.ts';

export const welcomeCommands = {
  /** Where the first run stands, or null once it is over. Topic: `welcome`. */
  'welcome.step': command({}).returns<WelcomeStep | null>(),
  /** Null ends the first run for good. */
  'welcome.go': command({ step: z.enum(WELCOME_STEPS).nullable() }).returns(),
  /** Topic: `sample`. */
  'sample.isPresent': command({}).returns<boolean>(),
  /** Adds a week of a made-up household. If there are members already, it is their week. */
  'sample.add': command({}).returns<Undoable>(),
  /** `kept` names the sample things that were changed, or that something of the user's needs. They are the user's from then on. */
  'sample.remove': command({}).returns<Undoable & { kept: string[] }>(),
};
