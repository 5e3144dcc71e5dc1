import type { Services } from '#main/tools/services.ts';
import { addDays } from '#shared/dates/index.ts';
import type { Applied, Operation } from '#shared/phones/outbox.ts';
import { listMembers } from '../members/index.ts';
import { todayOf } from '../today.ts';
import { choresWith } from './chores.ts';
import { closeTurn, listHistory } from './history.ts';

/** A phone's day that is older than this, or yet to come, is taken for a wrong clock. */
const MOST_DAYS_LATE = 60;

/** Finishes the turn that a phone saw, on the day that its member did it. */
export function finishLate(
  services: Pick<Services, 'store' | 'config' | 'now'>,
  { choreId, due, date }: Extract<Operation, { kind: 'finish' }>,
  memberId: number,
): Applied {
  const { store } = services;
  const [chore] = choresWith(store, [choreId]);
  if (!chore) return { applied: false, conflict: { kind: 'choreGone' } };
  if (chore.finished || chore.due !== due) {
    const done = listHistory(store, { choreId }).find(
      (entry) => entry.due === due && entry.outcome === 'done',
    );
    const by = listMembers(store).find(({ id }) => id === done?.memberId)?.name ?? null;
    return { applied: false, conflict: { kind: 'choreMovedOn', title: chore.title, by } };
  }
  const today = todayOf(services);
  const isLikely = date <= today.date && date >= addDays(today.date, -MOST_DAYS_LATE);
  closeTurn(store, chore, { outcome: 'done', memberId }, isLikely ? { ...today, date } : today);
  return { applied: true, conflict: null };
}
