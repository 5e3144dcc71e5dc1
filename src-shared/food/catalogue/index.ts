import { animals } from './animals.ts';
import { bakery } from './bakery.ts';
import { dairy } from './dairy.ts';
import { dishes } from './dishes.ts';
import { drinks } from './drinks.ts';
import { goods } from './goods.ts';
import { groups } from './groups.ts';
import { pantry } from './pantry.ts';
import { produce } from './produce.ts';
import { sauces } from './sauces.ts';
import { spices } from './spices.ts';
import { sweets } from './sweets.ts';

/** Model-written. `readTable` describes the form. A food that usually holds something is listed as holding it. */
export const TABLES = [
  groups,
  produce,
  animals,
  dairy,
  bakery,
  pantry,
  sauces,
  spices,
  sweets,
  drinks,
  dishes,
  goods,
];
