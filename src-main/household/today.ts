import type { Said } from '#main/tools/said.ts';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { householdCommands } from '#shared/commands/household.ts';
import { dateWords, todayIn, type Today } from '#shared/dates/index.ts';

type Calendar = Pick<Services, 'config' | 'now'>;

export function todayOf({ config, now }: Calendar): Today {
  return todayIn(now(), config.timeZone(), config.get().household.firstWeekday);
}

export function todayHandlers(services: Calendar): Handlers<typeof householdCommands> {
  return {
    'household.units': () => services.config.get().household.units,
    'household.today'() {
      const { date, firstWeekday } = todayOf(services);
      return { date, firstWeekday, timeZone: services.config.timeZone() };
    },
  };
}

/** The day that an overview is for: today, unless it names another. */
export function dayAsked(said: Said, today: Today): string {
  return dateWords(said.whole(), today) || today.date;
}
