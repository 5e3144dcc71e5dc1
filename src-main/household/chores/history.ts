import type { Store } from '#main/storage/index.ts';
import type { ChoreEntry, Outcome } from '#shared/chores.ts';
import type { Period, Today } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { checkMembers, getChore, giveTurn, openChores } from './chores.ts';
import { laterOf, nextDue, passedOn, type StoredChore } from './schedule.ts';

const LATELY = 100;

interface Closing {
  outcome: Outcome;
  /** Who did it, if not the one whose turn it was. */
  memberId?: number;
}

/** Records the turn and moves the chore to its next one. A skipped turn stays with the same person. */
export function closeTurn(
  store: Store,
  chore: StoredChore,
  { outcome, memberId }: Closing,
  today: Today,
): StoredChore {
  const { id, title, due, anchor, memberIds } = chore;
  if (outcome === 'skipped' && !chore.repeat) throw new HearthError('chores.errors.cannotSkip', { title });
  if (memberId !== undefined) checkMembers(store, [memberId]);
  const next = nextDue(chore, outcome === 'done' ? today.date : laterOf(today.date, due), today.firstWeekday);
  const [assignee = null] = memberIds;

  return store.transaction(() => {
    store.run(
      `INSERT INTO chores_history (chore_id, outcome, date, member_id, due, anchor, assignee_id)
       VALUES (@id, @outcome, @date, @doer, @due, @anchor, @assignee)`,
      { id, outcome, date: today.date, doer: memberId ?? assignee, due, anchor, assignee },
    );
    store.run('UPDATE chores SET due = ?, finished = ? WHERE id = ?', next ?? due, Number(next === null), id);
    if (next && outcome === 'done') giveTurn(store, id, passedOn(memberIds)[0] ?? null);
    return getChore(store, id);
  });
}

/** Takes an entry back: the chore is due when it was, for whom it was. Other edits stay. */
export function reopenTurn(store: Store, entryId: number): void {
  const entry = store.get<{
    choreId: number;
    due: string | null;
    anchor: string | null;
    assignee: number | null;
  }>(
    'SELECT chore_id AS choreId, due, anchor, assignee_id AS assignee FROM chores_history WHERE id = ?',
    entryId,
  );
  if (!entry) throw new HearthError('chores.errors.entryGone');
  const { id, title, lastEntryId, repeat, due } = getChore(store, entry.choreId);
  if (lastEntryId !== entryId) throw new HearthError('chores.errors.notNewest', { title });
  store.transaction(() => {
    store.run('DELETE FROM chores_history WHERE id = ?', entryId);
    const dueAgain = entry.due ?? (repeat ? due : null);
    store.run('UPDATE chores SET due = ?, anchor = ?, finished = 0 WHERE id = ?', dueAgain, entry.anchor, id);
    giveTurn(store, id, entry.assignee);
  });
}

interface HistoryFilter extends Partial<Period> {
  choreId?: number;
  memberId?: number;
  limit?: number;
}

export function listHistory(store: Store, filter: HistoryFilter): ChoreEntry[] {
  const { choreId = null, memberId = null, from = null, to = null, limit = -1 } = filter;
  const rows = store.all<Omit<ChoreEntry, 'newest'> & { newest: number }>(
    `SELECT entry.id, chore_id AS choreId, title, outcome, date, entry.due, member_id AS memberId,
       entry.id = (SELECT max(id) FROM chores_history WHERE chore_id = chores.id) AS newest
     FROM chores_history entry JOIN chores ON chores.id = chore_id
     WHERE (@choreId IS NULL OR chore_id = @choreId) AND (@memberId IS NULL OR member_id = @memberId)
       AND (@from IS NULL OR date >= @from) AND (@to IS NULL OR date < @to)
     ORDER BY entry.id DESC LIMIT @limit`,
    { choreId, memberId, from, to, limit },
  );
  return rows.map((row) => ({ ...row, newest: row.newest === 1 }));
}

/** The open chores, and the finished ones that were done lately and have no open namesake. */
export function withFinished(store: Store): StoredChore[] {
  const done = listHistory(store, { limit: LATELY }).map(({ choreId }) => getChore(store, choreId));
  return [
    ...new Map([...done.reverse(), ...openChores(store)].map((chore) => [chore.title, chore])).values(),
  ];
}
