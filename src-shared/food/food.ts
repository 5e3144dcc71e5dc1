import type { Language } from '../languages.ts';
import type { Aisle } from '../shopping.ts';
import type { Content } from './diets.ts';

/** How a fresh food is kept, which makes it another thing to buy. */
export const FORMS = ['tinned', 'frozen', 'dried'] as const;
export type Form = (typeof FORMS)[number];

/** A `pack` is a jar, tin, bottle or packet that lasts many meals. Tap water is `never` bought. */
export const MEASURES = ['weight', 'volume', 'count', 'bunch', 'pack', 'never'] as const;

export interface Bought {
  by: (typeof MEASURES)[number];
  /** Turns cups and spoons into a weight. */
  gramsPerMillilitre?: number;
  /** What one of them weighs. */
  gramsEach?: number;
}

/** Something that a shop sells, as the catalogue knows it. */
export interface Food {
  /** Its first English name, with hyphens for spaces. */
  id: string;
  names: Record<Language, string>;
  aisle: Aisle;
  /** It spoils within a week or two. */
  fresh: boolean;
  bought: Bought;
  /**
   * `ready` is a product of several ingredients, and a `dish` is one that a recipe may as well make. A `cut`, such as a
   * fillet, is of the animal that is named beside it, if one is. `goods` are not eaten.
   */
  kind: 'plain' | 'ready' | 'dish' | 'cut' | 'goods';
  contains: Content[];
  /** What some makes of it contain. */
  mayContain: Content[];
  /** The ids of all that it is a kind of or is made from: mushroom for shiitake, tomato for passata. */
  from: string[];
}
