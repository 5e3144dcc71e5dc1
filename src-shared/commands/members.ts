import { z } from 'zod';
import { DIETS } from '../food/diets.ts';
import { COLOURS, type Member } from '../members.ts';
import { command, type Undoable } from './define.ts';

export const memberCommands = {
  /** In the order in which they were added. */
  'members.list': command({}).openTo('member').returns<Member[]>(),
  /** Without an id it adds a member. */
  'members.save': command({
    id: z.int().optional(),
    name: z.string().max(100),
    colour: z.enum(COLOURS),
    allergies: z.array(z.string().max(100)).max(100).default([]),
    diet: z.enum(DIETS).nullable().default(null),
    ownDish: z.boolean().optional(),
  }).returns<number>(),
  'members.delete': command({ id: z.int() }).returns<Undoable>(),
};
