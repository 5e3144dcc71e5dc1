import { z } from 'zod';
import { command } from './define.ts';

/** Something of the household's that was deleted, with all that went with it. */
export interface Deletion {
  id: number;
  kind:
    'member' | 'recipe' | 'event' | 'subscription' | 'chore' | 'meal' | 'list' | 'items' | 'pantry' | 'rule';
  name: string;
  at: number;
}

/** Recently deleted, but for files, which are under `trash`. Changes are announced under the topic `deletions`. */
export const deletedCommands = {
  /** Newest first. */
  'deleted.list': command({}).returns<Deletion[]>(),
  'deleted.restore': command({ id: z.int() }).returns(),
  'deleted.empty': command({}).returns(),
};
