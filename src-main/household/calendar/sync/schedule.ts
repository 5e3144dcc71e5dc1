import { AsyncResource } from 'node:async_hooks';
import type { Services } from '#main/tools/services.ts';
import { HearthError } from '#shared/errors.ts';
import { HOUR, MINUTE } from '../wall.ts';
import { type Connection, connections, stateOf } from './calendars.ts';

const SYNC_EVERY = 5 * MINUTE;
const TICK_MILLISECONDS = 10_000;
/** Changes that follow each other closely, or are undone at once, go together. */
const SETTLE_MILLISECONDS = 2000;

/** The network is often not back yet on waking, and a password that is tried too often can lock its account. */
function waitAfter(failure: unknown): number {
  const key = failure instanceof HearthError && failure.key;
  if (key === 'calendar.errors.unreachable') return MINUTE;
  return key === 'sync.errors.password' ? HOUR : SYNC_EVERY;
}

/**
 * Syncs each calendar soon after a change to it or its settings, and every few minutes, until `signal` aborts.
 * It goes by the clock, so a computer that wakes syncs at its next tick. `sync` gives the failure, if any.
 */
export function keepInStep(
  { store, config, events, now }: Services,
  sync: (url: string) => Promise<unknown>,
  signal: AbortSignal,
): void {
  const last = new Map<string, { at: number; wait: number; settings: string }>();
  const running = new Set<string>();
  const changed = new Set<string>();
  let timer = setTimeout(tick, SETTLE_MILLISECONDS);

  function tickIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(tick, milliseconds);
  }

  function isDue(calendar: Connection): boolean {
    const { at = 0, wait: afterFailure = 0, settings } = last.get(calendar.url) ?? {};
    const wait = stateOf(store, calendar.url).problem === null ? SYNC_EVERY : afterFailure;
    if (settings !== JSON.stringify(calendar) || Math.abs(now() - at) >= wait) return true;
    if (!changed.has(calendar.url) || wait > SYNC_EVERY) return false;
    const unsent = 'SELECT 1 FROM sync_outbox WHERE calendar = ? AND problem IS NULL AND deletion IS NULL';
    return calendar.menu || store.get(unsent, calendar.url) !== undefined;
  }

  function tick(): void {
    tickIn(TICK_MILLISECONDS);
    for (const calendar of connections(config)) {
      const { url } = calendar;
      if (running.has(url) || !isDue(calendar)) continue;
      running.add(url);
      changed.delete(url);
      void sync(url)
        .then((failure) =>
          last.set(url, { at: now(), wait: waitAfter(failure), settings: JSON.stringify(calendar) }),
        )
        .catch(console.error)
        .finally(() => running.delete(url));
    }
  }

  // A change is announced under its undo tag, which must not pass to the sync that it sets off.
  const hear = AsyncResource.bind((topics: string[]) => {
    if (!topics.some((topic) => ['calendar', 'menu', 'settings'].includes(topic))) return;
    const all = connections(config);
    for (const { url } of all) changed.add(url);
    if (all.length > 0) tickIn(SETTLE_MILLISECONDS);
  });
  const unsubscribe = events.subscribe((news) => {
    if (news.type === 'changed') hear(news.topics);
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
  });
}
