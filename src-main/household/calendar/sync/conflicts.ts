import type { Store } from '#main/storage/index.ts';
import type { Conflict, Keep, Version } from '#shared/sync.ts';
import { revise } from '../change-one.ts';
import { draftOf } from '../drafts.ts';
import { removeEvents, type StoredEvent } from '../events.ts';
import { asOccurrences, type Ground, happeningAt } from '../occurrences.ts';
import { ownFamily } from './outbox.ts';
import { sameEvents } from './versions.ts';

interface Noted {
  calendar: string;
  kind: Conflict['kind'];
  uid: string;
  copy: string | null;
}

const stands = (column: string): string =>
  `EXISTS (SELECT 1 FROM calendar_events WHERE calendar_events.uid = sync_conflicts.${column} AND +subscription_id IS NULL)`;

export function noteConflict(store: Store, noted: Noted): void {
  store.run(
    'INSERT INTO sync_conflicts (calendar, kind, uid, copy) VALUES (@calendar, @kind, @uid, @copy)',
    noted,
  );
}

/** Deleting a version, here or on another device, settles its conflict too. */
export function openConflicts(store: Store): (Noted & { id: number })[] {
  return store.all(
    `SELECT id, calendar, kind, uid, copy FROM sync_conflicts
    WHERE ${stands('uid')} AND (copy IS NULL OR ${stands('copy')}) ORDER BY id`,
  );
}

function sidesOf(store: Store, { kind, uid, copy }: Noted): Record<'here' | 'there', StoredEvent[]> {
  const kept = ownFamily(store, uid);
  if (kind === 'deletedThere') return { here: kept, there: [] };
  return { here: copy ? ownFamily(store, copy) : [], there: kept };
}

/** Of a series, a changed occurrence that the other version lacks shows the difference best. */
function versionOf(ground: Ground, family: StoredEvent[], other: StoredEvent[]): Version | null {
  const own = family.findLast((event) => !other.some((each) => sameEvents([event], [each])));
  const event = (other.length > 0 && own) || family[0];
  if (!event) return null;
  const [occurrence] = asOccurrences(ground, [happeningAt(event, event.start, ground.config.timeZone())]);
  return occurrence ? { occurrence, draft: draftOf(ground, occurrence) } : null;
}

export function listConflicts(ground: Ground): Conflict[] {
  return openConflicts(ground.store).map((noted) => {
    const { here, there } = sidesOf(ground.store, noted);
    return {
      id: noted.id,
      kind: noted.kind,
      here: versionOf(ground, here, there),
      there: versionOf(ground, there, here),
    };
  });
}

/** This computer's version wins by taking the other's uid, so the server's attendees and alarms are kept. */
export function settleConflict(ground: Ground, id: number, keep: Keep): void {
  const { store } = ground;
  const noted = openConflicts(store).find((each) => each.id === id);
  if (!noted) return;
  const { here, there } = sidesOf(store, noted);
  const dropped = { all: [], here: there, there: here }[keep];
  if (dropped[0]) store.deleted.keep('event', dropped[0].title, () => removeEvents(store, dropped));
  if (keep === 'here' && noted.copy)
    for (const event of here) revise(ground, { ...event, uid: noted.uid, calendar: noted.calendar });
  // Otherwise it stays on record, and shows again if Undo brings the other version back.
  if (!dropped[0]) store.run('DELETE FROM sync_conflicts WHERE id = ?', id);
}
