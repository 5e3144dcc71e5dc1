import type { Store } from '#main/storage/index.ts';
import { firstDue, MAX_CHORE_NOTE, MAX_CHORE_TITLE, type ChoreDraft } from '#shared/chores.ts';
import type { Repeat, Today } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { listMembers } from '../members/index.ts';
import type { StoredChore } from './schedule.ts';

type Row = Omit<StoredChore, 'repeat' | 'fromCompletion' | 'finished' | 'memberIds'> & {
  repeat: string | null;
  fromCompletion: number;
  finished: number;
  memberIds: string;
};

function select(store: Store, where: string, ...values: unknown[]): StoredChore[] {
  const rows = store.all<Row>(
    `SELECT id, title, note, due, time, repeat, anchor, finished, from_completion AS fromCompletion,
       (SELECT max(id) FROM chores_history WHERE chore_id = chores.id) AS lastEntryId,
       (SELECT json_group_array(member_id ORDER BY position < turn, position)
        FROM chores_turns WHERE chore_id = chores.id) AS memberIds
     FROM chores WHERE ${where} ORDER BY due NULLS LAST, time NULLS LAST, id`,
    ...values,
  );
  return rows.map((row) => ({
    ...row,
    repeat: row.repeat === null ? null : (JSON.parse(row.repeat) as Repeat),
    fromCompletion: row.fromCompletion === 1,
    finished: row.finished === 1,
    memberIds: JSON.parse(row.memberIds) as number[],
  }));
}

export function openChores(store: Store): StoredChore[] {
  return select(store, 'NOT finished');
}

export function choresWith(store: Store, ids: number[]): StoredChore[] {
  return select(store, 'id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
}

export function getChore(store: Store, id: number): StoredChore {
  const [chore] = choresWith(store, [id]);
  if (!chore) throw new HearthError('chores.errors.gone');
  return chore;
}

export function checkLength(text: string, limit: number): string {
  if (text.length > limit)
    throw new HearthError('chores.errors.tooLong', { start: text.slice(0, 30), limit });
  return text.trim();
}

/** A repeat or a time needs a day, and only a weekly or an nth-weekday repeat from the due date can keep to weekdays. */
export function settled(draft: ChoreDraft, today: Today): ChoreDraft {
  const fromCompletion = draft.repeat !== null && draft.fromCompletion;
  const nth = draft.repeat?.unit === 'month' && !fromCompletion ? draft.repeat.nth : undefined;
  const onWeekdays = nth ?? (draft.repeat?.unit === 'week' && !fromCompletion);
  const weekdays = onWeekdays ? [...new Set(draft.repeat?.weekdays)].sort((a, b) => a - b) : [];
  const repeat = draft.repeat && {
    every: draft.repeat.every,
    unit: draft.repeat.unit,
    weekdays,
    ...(nth && { nth }),
  };
  const due = draft.due ?? (repeat || draft.time ? firstDue(today.date, repeat) : null);
  return { ...draft, due, repeat, fromCompletion, memberIds: [...new Set(draft.memberIds)] };
}

export function saveChore(store: Store, draft: ChoreDraft, today: Today, id?: number): StoredChore {
  const { due, time, repeat, fromCompletion, memberIds } = settled(draft, today);
  const title = checkLength(draft.title, MAX_CHORE_TITLE);
  if (!title) throw new HearthError('chores.errors.noTitle');
  const stored = id === undefined ? undefined : getChore(store, id);
  const sameSchedule =
    stored?.due === due && JSON.stringify(stored.repeat) === JSON.stringify(repeat) && !fromCompletion;
  const columns = '(title, note, due, time, repeat, from_completion, anchor)';
  const values = [
    title,
    checkLength(draft.note, MAX_CHORE_NOTE),
    due,
    time,
    repeat && JSON.stringify(repeat),
    Number(fromCompletion),
    sameSchedule ? stored.anchor : due,
  ];
  return store.transaction(() => {
    if (stored)
      store.run(`UPDATE chores SET ${columns} = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?`, ...values, stored.id);
    const savedId =
      stored?.id ?? store.run(`INSERT INTO chores ${columns} VALUES (?, ?, ?, ?, ?, ?, ?)`, ...values).id;
    if (memberIds.join() !== (stored?.memberIds ?? []).join()) setTurns(store, savedId, memberIds);
    return getChore(store, savedId);
  });
}

export function checkMembers(store: Store, memberIds: number[]): void {
  const known = new Set(listMembers(store).map(({ id }) => id));
  if (!memberIds.every((id) => known.has(id))) throw new HearthError('members.errors.gone');
}

function setTurns(store: Store, choreId: number, memberIds: number[]): void {
  checkMembers(store, memberIds);
  store.run('DELETE FROM chores_turns WHERE chore_id = ?', choreId);
  for (const [position, memberId] of memberIds.entries()) {
    store.run(
      'INSERT INTO chores_turns (chore_id, member_id, position) VALUES (?, ?, ?)',
      choreId,
      memberId,
      position,
    );
  }
  giveTurn(store, choreId, memberIds[0] ?? null);
}

/** Leaves the turn where it is when the member takes no part. */
export function giveTurn(store: Store, choreId: number, memberId: number | null): void {
  store.run(
    `UPDATE chores SET turn = position FROM chores_turns
     WHERE chores.id = ? AND chore_id = chores.id AND member_id = ?`,
    choreId,
    memberId,
  );
}

export function postponeChore(store: Store, id: number, due: string): void {
  store.run('UPDATE chores SET due = ? WHERE id = ?', due, getChore(store, id).id);
}

export function deleteChore(store: Store, id: number): void {
  const { title } = getChore(store, id);
  store.deleted.keep('chore', title, () => store.run('DELETE FROM chores WHERE id = ?', id));
}
