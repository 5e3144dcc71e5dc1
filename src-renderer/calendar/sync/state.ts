import type { SyncedCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery } from '../../core/index.ts';

export function useCalendars(): SyncedCalendar[] {
  return useQuery('sync.calendars', {}, ['sync', 'settings']).data ?? [];
}

export function syncNow(): void {
  void attempt('sync.run', {});
}

export function isTroubled({ off, problem, refused }: SyncedCalendar): boolean {
  return !off && (problem !== null || refused.length > 0);
}

function whenOf(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString(t('dates.locale'), {
    dateStyle: today ? undefined : 'medium',
    timeStyle: 'short',
  });
}

/** How one calendar or several stand, in a few words. */
export function stateInWords(calendars: SyncedCalendar[]): string {
  const on = calendars.filter(({ off }) => !off);
  const count = on.reduce((sum, { waiting }) => sum + waiting, 0);
  const oldest = Math.min(...on.map(({ syncedAt }) => syncedAt ?? 0));
  if (on.length === 0) return t('sync.state.off');
  if (on.some(({ syncing }) => syncing)) return t('sync.state.syncing');
  if (count > 0) return t('sync.state.waiting', { count });
  return oldest > 0 ? t('sync.state.synced', { when: whenOf(oldest) }) : t('sync.state.never');
}
