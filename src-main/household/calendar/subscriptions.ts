import { retold } from '#main/config/index.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Subscription } from '#shared/calendar.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { serverAddress } from '#shared/sync.ts';
import { exchange, readBody } from './download.ts';
import { removeEvents } from './events.ts';
import type { Calendar } from './ics/read.ts';
import { readInWorker, saveSeries } from './import.ts';
import { HOUR, MINUTE } from './wall.ts';

type Ground = Pick<Services, 'store' | 'net' | 'now'>;

const REFRESH_EVERY = 3 * HOUR;
const RETRY_EVERY = 15 * MINUTE;
const TIMEOUT_SECONDS = 60;

export function listSubscriptions(store: Store): Subscription[] {
  return store
    .all<Subscription>(
      `SELECT id, name, url, refreshed_at AS refreshedAt, problem, member_id AS memberId, reminder,
      (SELECT count(DISTINCT uid) FROM calendar_events WHERE subscription_id = calendar_subscriptions.id) AS events
    FROM calendar_subscriptions ORDER BY id`,
    )
    .map((row) => ({ ...row, problem: row.problem && retold(row.problem) }));
}

function readAddress(typed: string): URL {
  const url = serverAddress(typed.replace(/^\s*webcals?:/i, 'https:'));
  if (!url) throw new HearthError('calendar.errors.address');
  return url;
}

/** Failures name only the host, since the rest of a calendar's address is often its password. */
async function download({ net }: Ground, address: string, signal: AbortSignal): Promise<Uint8Array> {
  const url = new URL(address);
  const name = url.host;
  return exchange(
    { name, seconds: TIMEOUT_SECONDS, slow: 'calendar.errors.slow' },
    signal,
    async (limited) => {
      const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
      const headers = {
        accept: 'text/calendar, */*',
        ...(url.username && { authorization: `Basic ${login}` }),
      };
      const bare = url.origin + url.pathname + url.search;
      const response = await net.toChosen(bare, { headers, signal: limited }, 'calendar');
      if (!response.ok) {
        await response.body?.cancel();
        throw new HearthError('calendar.errors.status', { name, status: response.status });
      }
      return readBody(response, name);
    },
  );
}

async function fetchCalendar(ground: Ground, url: string, signal: AbortSignal): Promise<Calendar> {
  const calendar = await readInWorker(
    { bytes: await download(ground, url, signal), name: new URL(url).host },
    signal,
  );
  signal.throwIfAborted();
  return calendar;
}

function replaceEvents(ground: Ground, subscriptionId: number, { series }: Calendar): void {
  const { store } = ground;
  const uids = new Set(series.map(({ uid }) => uid));
  const known = store.all<{ id: number; uid: string }>(
    'SELECT id, uid FROM calendar_events WHERE subscription_id = ?',
    subscriptionId,
  );
  removeEvents(
    store,
    known.filter(({ uid }) => !uids.has(uid)),
  );
  saveSeries(ground, series, { subscriptionId });
}

/** Nothing is kept unless the address gives a calendar. Gives what was left out of it. */
export async function subscribe(
  ground: Ground,
  given: { url: string; name: string },
  signal: AbortSignal,
): Promise<string[]> {
  const { store, now } = ground;
  const { href, host } = readAddress(given.url);
  const calendar = await fetchCalendar(ground, href, signal);
  const known = listSubscriptions(store).find(({ url }) => url === href);
  if (known) throw new HearthError('calendar.errors.subscribed', { name: known.name });
  store.transaction(() => {
    const { id } = store.run(
      'INSERT INTO calendar_subscriptions (name, url, refreshed_at, tried_at) VALUES (@name, @href, @now, @now)',
      { name: given.name.trim() || calendar.name || host, href, now: now() },
    );
    replaceEvents(ground, id, calendar);
  });
  return calendar.skipped;
}

export function adjustSubscription(
  store: Store,
  chosen: Pick<Subscription, 'id' | 'memberId' | 'reminder'>,
): void {
  store.run(
    'UPDATE calendar_subscriptions SET member_id = @memberId, reminder = @reminder WHERE id = @id',
    chosen,
  );
}

export function unsubscribe(store: Store, id: number): void {
  const { name = '' } = listSubscriptions(store).find((each) => each.id === id) ?? {};
  store.deleted.keep('subscription', name, () =>
    store.run('DELETE FROM calendar_subscriptions WHERE id = ?', id),
  );
}

/** A failure is noted on the subscription, whose events stay as they were. */
export async function refresh(ground: Ground, id: number, signal: AbortSignal): Promise<void> {
  const { store, now } = ground;
  const row = store.get<{ url: string }>('SELECT url FROM calendar_subscriptions WHERE id = ?', id);
  if (!row) return;
  try {
    const calendar = await fetchCalendar(ground, row.url, signal);
    store.transaction(() => {
      const { changes } = store.run(
        'UPDATE calendar_subscriptions SET refreshed_at = @now, tried_at = @now, problem = NULL WHERE id = @id',
        { id, now: now() },
      );
      // It may have been removed while it was being fetched.
      if (changes > 0) replaceEvents(ground, id, calendar);
    });
  } catch (error) {
    if (signal.aborted) return;
    store.run(
      'UPDATE calendar_subscriptions SET tried_at = ?, problem = ? WHERE id = ?',
      now(),
      messageOf(error),
      id,
    );
  }
}

export async function refreshDue(ground: Ground, signal: AbortSignal): Promise<void> {
  const due = ground.store.all<{ id: number }>(
    'SELECT id FROM calendar_subscriptions WHERE abs(? - tried_at) >= iif(problem IS NULL, ?, ?)',
    ground.now(),
    REFRESH_EVERY,
    RETRY_EVERY,
  );
  for (const { id } of due) if (!signal.aborted) await refresh(ground, id, signal);
}
