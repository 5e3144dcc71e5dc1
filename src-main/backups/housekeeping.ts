import { expireTrash } from '#main/files/index.ts';
import { logError } from '#main/storage/log.ts';
import type { Services } from '#main/tools/services.ts';
import { noteDay, recentSpan, type Span } from './age.ts';
import { sweepPhotos } from './photos.ts';

/** For Recently deleted, Undo and unused photos. */
const WAY_BACK_DAYS = 30;
/** For Activity, and the log of what left this computer. */
const HISTORY_DAYS = 365;

function spanOf({ home, now }: Services, days: number): Span {
  return recentSpan(noteDay(home, now()), days);
}

function pruneRecords(services: Services): void {
  const { store } = services;
  store.transaction(() => {
    // A run goes as a whole, and its entries in Recently deleted with it.
    store.run(
      `DELETE FROM undo_log WHERE tag IN
         (SELECT tag FROM undo_log GROUP BY tag HAVING max(at) NOT BETWEEN @from AND @to)`,
      spanOf(services, WAY_BACK_DAYS),
    );
    store.run(
      `DELETE FROM undo_causes WHERE tag NOT IN
         (SELECT tag FROM undo_log UNION SELECT id FROM automation_runs UNION SELECT cause FROM undo_causes)`,
    );
    const { from } = spanOf(services, HISTORY_DAYS);
    store.run('DELETE FROM activity WHERE at < ?', from);
    store.run('DELETE FROM privacy_departures WHERE at < ?', from);
  });
}

/** Makes a backup amid the removal of what is old. No part of that may stop the backup. */
export async function withHousekeeping<Result>(
  services: Services,
  backUp: () => Promise<Result>,
): Promise<Result> {
  const tidy = (name: string, work: (span: Span) => void | Promise<void>): Promise<void> =>
    Promise.try(() => work(spanOf(services, WAY_BACK_DAYS))).catch((error: unknown) => logError(name, error));

  // First, since it may free the room that the backup needs.
  await tidy('trash', (span) => expireTrash(services, span));
  const result = await backUp();
  await tidy('records', () => pruneRecords(services));
  await tidy('photos', (span) => sweepPhotos(services, span));
  return result;
}
