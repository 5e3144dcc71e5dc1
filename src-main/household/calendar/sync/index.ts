import { withholdVariables } from '#main/config/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { syncCommands } from '#shared/commands/sync.ts';
import { messageOf } from '#shared/errors.ts';
import type { SyncedCalendar } from '#shared/sync.ts';
import { connections, isOff, noteState } from './calendars.ts';
import { listConflicts, settleConflict } from './conflicts.ts';
import { adjust, connect, find, forget, leave, withdraw } from './connect.ts';
import { answerDeletions } from './deletions.ts';
import { keepInStep } from './schedule.ts';
import { listCalendars } from './status.ts';

interface Sync {
  handlers: Handlers<typeof syncCommands>;
  close: () => Promise<void>;
}

/** Keeps the household's events in step with the CalDAV calendars in the settings. */
export function openSync(services: Services, resident: boolean): Sync {
  const { store, config, events, keychain, now } = services;
  const open = new AbortController();
  const turns = new Map<string, Promise<unknown>>();
  const syncing = new Set<string>();
  const calendars = (): SyncedCalendar[] => listCalendars(services, (url) => syncing.has(url));

  /** One calendar has one piece of work at a time, and none waits for another calendar's server. */
  function inTurn<Result>(url: string, work: () => Result | Promise<Result>): Promise<Result> {
    const result = (turns.get(url) ?? Promise.resolve()).then(work);
    turns.set(
      url,
      result.catch(() => undefined),
    );
    return result;
  }

  /** Gives the failure, which is also noted on the calendar. */
  async function syncOnce(url: string, signal: AbortSignal): Promise<unknown> {
    const calendar = connections(config).find((each) => each.url === url);
    if (signal.aborted || !calendar || isOff(store, calendar)) return null;
    syncing.add(url);
    events.changed('sync');
    try {
      const { exchange } = await import('./exchange.ts');
      await exchange(services, calendar, signal);
      noteState(store, url, { syncedAt: now(), problem: null });
      return null;
    } catch (error) {
      if (![open.signal, signal].some(({ aborted }) => aborted))
        noteState(store, url, { problem: messageOf(error) });
      return error;
    } finally {
      syncing.delete(url);
      events.changed('sync');
    }
  }

  const sync = (url: string, signal = open.signal): Promise<unknown> =>
    inTurn(url, () => syncOnce(url, signal));
  const withhold = (): void =>
    withholdVariables(connections(config).flatMap(({ passwordEnv }) => passwordEnv ?? []));
  withhold();
  const unsubscribe = events.subscribe((news) => {
    if (news.type === 'changed' && news.topics.includes('settings')) withhold();
  });
  if (resident) keepInStep(services, sync, open.signal);

  return {
    handlers: {
      'sync.calendars': calendars,
      'sync.canKeepPasswords': () => keychain.available(),
      'sync.find': (given, { signal }) => find(services, given, signal),
      'sync.connect': (given) => connect(services, given),
      'sync.adjust': (changes) => adjust(services, changes),
      'sync.disconnect': ({ url }) => {
        leave(services, url);
        return inTurn(url, () => forget(services, url, open.signal));
      },
      async 'sync.run'(_, caller) {
        const signal = AbortSignal.any([open.signal, caller.signal]);
        await Promise.all(connections(config).map(({ url }) => sync(url, signal)));
        signal.throwIfAborted();
        return calendars();
      },
      'sync.answer': (answer) =>
        inTurn(answer.url, () => answerDeletions({ store, now, signal: open.signal }, answer)),
      'sync.withdraw': (change) => inTurn(change.url, () => withdraw(services, change)),
      'sync.conflicts': () => listConflicts(services),
      'sync.settle': ({ id, keep }) => store.undo.undoably(() => settleConflict(services, id, keep)),
    },
    async close() {
      open.abort();
      unsubscribe();
      await Promise.all(turns.values());
    },
  };
}
