import { z } from 'zod';
import { type Cookable, type PantryItem, STOCK_STATES } from '../pantry.ts';
import { command, type Undoable } from './define.ts';

const names = z.array(z.string()).min(1);

export const pantryCommands = {
  /** By aisle, then by name. */
  'pantry.items': command({}).openTo('member').returns<PantryItem[]>(),
  /** Notes that these things are at home. Takes a line such as "salt, olive oil", or one thing a line. */
  'pantry.add': command({ text: z.string() }).openTo('member').returns(),
  /** What is `out` also goes on the list. */
  'pantry.set': command({
    name: z.string(),
    state: z.enum(STOCK_STATES),
    useBy: z.iso.date().nullable().optional(),
  })
    .openTo('member')
    .returns<Undoable>(),
  'pantry.remove': command({ names }).openTo('member').returns<Undoable>(),
  /** The recipes that need the least shopping. */
  'pantry.cook': command({}).openTo('member').returns<Cookable[]>(),
};
