import type { Today } from '../dates/index.ts';
import type { UnitSystem } from '../units/index.ts';
import { command } from './define.ts';

export interface HouseholdToday extends Today {
  timeZone: string;
}

export const householdCommands = {
  'household.today': command({}).openTo('member', 'list').returns<HouseholdToday>(),
  'household.units': command({}).returns<UnitSystem>(),
};
