import { z } from 'zod';
import { AISLES, type ShoppingItem, type ShoppingList } from '../shopping.ts';
import { command, type Undoable } from './define.ts';

const listId = z.int();
const ids = z.array(z.int()).min(1);

export const shoppingCommands = {
  /** Never empty. The first is the one that requests mean when they name none. */
  'shopping.lists': command({}).openTo('member').returns<ShoppingList[]>(),
  'shopping.createList': command({ name: z.string() }).returns<number>(),
  'shopping.renameList': command({ listId, name: z.string() }).returns(),
  'shopping.deleteList': command({ listId }).returns<Undoable>(),
  /** By aisle, then by name. */
  'shopping.items': command({ listId }).openTo('member').returns<ShoppingItem[]>(),
  /** Takes a line such as "milk, 6 eggs", or one item a line. */
  'shopping.add': command({ listId, text: z.string() }).openTo('member').returns(),
  'shopping.tick': command({ ids, done: z.boolean() }).openTo('member').returns(),
  /** What is left out stays as it is. An empty amount or note removes it. */
  'shopping.edit': command({
    ids,
    name: z.string().optional(),
    amount: z.string().optional(),
    note: z.string().optional(),
    aisle: z.enum(AISLES).optional(),
    listId: listId.optional(),
  })
    .openTo('member')
    .returns(),
  'shopping.remove': command({ ids }).openTo('member').returns<Undoable>(),
  /** Aisles that are left out come last. */
  'shopping.orderAisles': command({ listId, aisles: z.array(z.enum(AISLES)) }).returns(),
  /** What this household buys and has on no list, the likeliest first. */
  'shopping.suggestions': command({}).openTo('member', 'list').returns<string[]>(),
};
