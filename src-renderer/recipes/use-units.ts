import type { UnitSystem } from '#shared/units/index.ts';
import { useQuery } from '../core/index.ts';

/** The household's units, or null until they have been read. */
export function useUnits(): UnitSystem | null {
  return useQuery('household.units', {}, ['settings']).data ?? null;
}
