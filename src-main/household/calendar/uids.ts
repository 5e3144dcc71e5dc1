import type { Store } from '#main/storage/index.ts';
import { instantOf } from './clock.ts';
import { eventsWhere, type StoredEvent } from './events.ts';
import type { Likeness, Series } from './series.ts';

/** Programs reuse UIDs, and Hearth needs one for each event. So all but the first get a mark after this. */
const MARK = '~hearth-';

interface Known extends Likeness {
  uid: string;
  sequence: number;
}

export function markedUid(uid: string, mark: string): string {
  return unmarkedUid(uid) + MARK + mark;
}

export function unmarkedUid(uid: string): string {
  return uid.split(MARK)[0] ?? uid;
}

function knownOf(family: StoredEvent[]): Known {
  const main = family.find(({ replaces }) => replaces === null);
  return {
    uid: family[0]?.uid ?? '',
    sequence: Math.max(...family.map(({ sequence }) => sequence)),
    title: main?.title ?? null,
    start: main ? instantOf({ ...main, wall: main.start }) : null,
  };
}

/** The household's own events that came with this UID. */
export function knownUnder(store: Store, uid: string): Known[] {
  const events = eventsWhere(
    store,
    `id IN (SELECT id FROM calendar_events WHERE uid = @uid OR uid BETWEEN @first AND @first || '~')
      AND +subscription_id IS NULL ORDER BY id`,
    { uid, first: markedUid(uid, '') },
  );
  return [...Map.groupBy(events, (event) => event.uid).values()].map(knownOf);
}

/**
 * Of events with one UID, says which known one each of a file's updates: that with the same title or start, or else
 * that whose sequence has risen. Where this could mean more than one, none is updated.
 */
export function pairUp(incoming: Series[], known: Known[]): Map<Series, Known> {
  const pairs = new Map<Series, Known>();
  const free = new Set(known);

  function pairBy(keyOf: (each: Series | Known) => unknown, fits?: (a: Series, b: Known) => boolean): void {
    const candidates = Map.groupBy(free, keyOf);
    const unpaired = incoming.filter((series) => !pairs.has(series));
    for (const [key, [series, rival]] of Map.groupBy(unpaired, keyOf)) {
      const [match, other] = candidates.get(key) ?? [];
      if (key === null || !series || !match || rival || other || fits?.(series, match) === false) continue;
      pairs.set(series, match);
      free.delete(match);
    }
  }

  // A change to one occurrence, like a bare cancellation, has nothing but its UID to be known by.
  const isBare = ({ title, start }: Likeness): boolean => title === null && start === null;
  const follows = (a: Series, b: Known): boolean => a.sequence > b.sequence || isBare(a) || isBare(b);
  pairBy(({ uid, title, start }) => JSON.stringify([uid, title, start]));
  pairBy(({ title, start }) => JSON.stringify([title, start]));
  pairBy(({ title }) => title);
  pairBy(({ start }) => start);
  pairBy(
    ({ uid }) => uid,
    (a, b) => isBare(a) || (a.uid !== unmarkedUid(a.uid) && follows(a, b)),
  );
  pairBy(() => 'any', follows);
  return pairs;
}
