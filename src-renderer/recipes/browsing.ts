import { create } from 'zustand';
import type { RecipeOrder } from '#shared/recipes.ts';

interface Filters {
  query: string;
  tags: string[];
  favourites: boolean;
  forEveryone: boolean;
  maxMinutes: number | undefined;
}

interface Browsing extends Filters {
  order: RecipeOrder;
  /** Where in the grid the last opened recipe is. */
  position: number;
}

export const UNFILTERED: Filters = {
  query: '',
  tags: [],
  favourites: false,
  forEveryone: false,
  maxMinutes: undefined,
};

/** It outlasts the grid, so that coming back from a recipe finds the same place. */
export const useBrowsing = create<Browsing>(() => ({ ...UNFILTERED, order: 'title', position: 0 }));

export function browse(filter: Partial<Omit<Browsing, 'position'>>): void {
  useBrowsing.setState({ ...filter, position: 0 });
}

export function isFiltered({ query, tags, favourites, forEveryone, maxMinutes }: Filters): boolean {
  return query !== '' || tags.length > 0 || favourites || forEveryone || maxMinutes !== undefined;
}
