import { retold } from '#main/config/index.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { SyncedCalendar } from '#shared/sync.ts';
import { calendarForNewEvents, connections, isOff, stateOf } from './calendars.ts';
import { openConflicts } from './conflicts.ts';

const MOST_NAMED = 20;
const TITLE = "agreed ->> '$[0].title'";
const OUTBOX = 'sync_outbox LEFT JOIN sync_objects USING (calendar, uid) WHERE calendar = ?';

function countOf(store: Store, rows: string, url: string): number {
  return store.get<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`, url)?.count ?? 0;
}

function deletionsIn(store: Store, rows: string, url: string): SyncedCalendar['deletions']['here'] {
  const events = store.all<{ title: string; date: string }>(
    `SELECT ${TITLE} AS title, date((agreed ->> '$[0].start') / 1000, 'unixepoch') AS date
     FROM ${rows} ORDER BY date DESC, title LIMIT ${MOST_NAMED}`,
    url,
  );
  return { count: countOf(store, rows, url), events };
}

export function listCalendars(
  { store, config }: Pick<Services, 'store' | 'config'>,
  isSyncing: (url: string) => boolean,
): SyncedCalendar[] {
  const conflicts = openConflicts(store);
  return connections(config).map((calendar) => {
    const { url, name, user, menu } = calendar;
    const { memberId, readOnly, syncedAt, problem } = stateOf(store, url);
    return {
      ...{ url, name, user, menu, memberId, syncedAt },
      problem: problem && retold(problem),
      readOnly: readOnly === 1,
      newEvents: url === calendarForNewEvents(config),
      off: isOff(store, calendar),
      syncing: isSyncing(url),
      waiting: countOf(store, 'sync_outbox WHERE calendar = ?', url),
      refused: store
        .all<SyncedCalendar['refused'][number]>(
          `SELECT uid, problem, coalesce((SELECT title FROM calendar_events WHERE calendar_events.uid = sync_outbox.uid
            ORDER BY replaces), ${TITLE}, sent ->> '$.agreed[0].title', uid) AS title
        FROM ${OUTBOX} AND problem IS NOT NULL LIMIT ${MOST_NAMED}`,
          url,
        )
        .map((row) => ({ ...row, problem: retold(row.problem) })),
      skipped: store
        .all<{ problem: string }>(
          'SELECT problem FROM sync_unread WHERE calendar = ? AND problem IS NOT NULL',
          url,
        )
        .map((row) => retold(row.problem)),
      deletions: {
        there: deletionsIn(store, "sync_objects WHERE calendar = ? AND state = 'asked'", url),
        here: deletionsIn(store, `${OUTBOX} AND deletion = 'asked'`, url),
      },
      conflicts: conflicts.filter((conflict) => conflict.calendar === url).length,
    };
  });
}
