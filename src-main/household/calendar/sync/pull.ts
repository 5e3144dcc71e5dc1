import { HearthError } from '#shared/errors.ts';
import type { Listing } from './listing.ts';
import { inSlices } from './pace.ts';
import type { Round } from './round.ts';
import { fetchObjects } from './server.ts';
import { take } from './take.ts';

const BATCH = 50;

export interface News {
  changed: string[];
  gone: string[];
}

/** Where a listing differs from what is known. */
export function newsIn({ store, calendar }: Round, { etags, whole }: Listing): News {
  if (etags.size === 0 && !whole) return { changed: [], gone: [] };
  const rows = store.all<{ name: string; etag: string | null }>(
    `SELECT name, etag FROM sync_objects WHERE calendar = @url AND state = 'there'
    UNION ALL SELECT name, etag FROM sync_unread WHERE calendar = @url`,
    { url: calendar.url },
  );
  const known = new Map(rows.map(({ name, etag }) => [name, etag]));
  return {
    changed: [...etags]
      .filter(([name, etag]) => etag === '' || (etag && etag !== known.get(name)))
      .map(([name]) => name),
    gone: [...known.keys()].filter((name) => etags.get(name) === null || (whole && !etags.has(name))),
  };
}

export function markGone({ store, calendar }: Round, name: string): void {
  store.run('DELETE FROM sync_unread WHERE calendar = ? AND name = ?', calendar.url, name);
  store.run(
    "UPDATE sync_objects SET state = 'gone' WHERE calendar = ? AND name = ? AND state = 'there'",
    calendar.url,
    name,
  );
}

/** Fetches and takes in those events. Gives the names that the server passed over. */
export async function pullNamed(round: Round, names: string[]): Promise<string[]> {
  const missing: string[] = [];
  for (let first = 0; first < names.length; first += BATCH) {
    const batch = names.slice(first, first + BATCH);
    const fetched = await fetchObjects(round.request, round.calendar.url, batch);
    await inSlices(round, batch, (name) => {
      const object = fetched.get(name);
      if (object) take(round, name, object);
      else if (object === null) markGone(round, name);
      else missing.push(name);
    });
  }
  return missing;
}

/** Gives the failure if the server listed events and then did not send them. They are asked for again next time. */
export async function pull(round: Round, { changed, gone }: News): Promise<HearthError | null> {
  await inSlices(round, gone, (name) => markGone(round, name));
  const { length: count } = await pullNamed(round, changed);
  return count > 0
    ? new HearthError('sync.errors.notSent', { name: new URL(round.calendar.url).host, count })
    : null;
}
