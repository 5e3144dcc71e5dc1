import type { Store } from '#main/storage/index.ts';
import type { ToolResult } from '#main/tools/tool.ts';
import { formatDue, type Chore, type ChoreEntry, type ChoresCard } from '#shared/chores.ts';
import { formatDay, formatRepeat, type Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { listMembers } from '../members/index.ts';
import { listHistory } from './history.ts';

function namer(store: Store): (id: number | null | undefined) => string | null {
  const members = listMembers(store);
  return (id) => members.find((member) => member.id === id)?.name ?? null;
}

function described(title: string, details: (string | null | false)[]): string {
  const known = details.filter(Boolean);
  return known.length > 0 ? `${title} (${known.join(', ')})` : title;
}

/** `lead` starts the text for the model. The card shows the same chores unless it is given others. */
export function choresResult(
  store: Store,
  today: Today,
  lead: string,
  chores: Chore[],
  card: Pick<ChoresCard, 'title'> & Partial<ChoresCard>,
): ToolResult {
  const nameOf = namer(store);
  const data = chores.map(({ title, due, time, repeat, finished, memberIds }) => ({
    title,
    due,
    time,
    repeat: repeat && formatRepeat(repeat),
    assignee: nameOf(memberIds[0]),
    overdue: !finished && due !== null && due < today.date,
    finished,
  }));
  const lines = data.map((chore) =>
    described(
      chore.title,
      chore.finished
        ? []
        : [chore.overdue && 'overdue', formatDue(chore, today), chore.repeat, chore.assignee],
    ),
  );
  return {
    text: `${lead}: ${lines.join('; ') || 'nothing'}`,
    data: { chores: data },
    card: { kind: 'chores', chores, ...card },
  };
}

export function historyResult(store: Store, today: Today, entries: ChoreEntry[]): ToolResult {
  const nameOf = namer(store);
  const done = entries
    .filter(({ outcome }) => outcome === 'done')
    .map(({ title, date, memberId }) => ({ title, date, by: nameOf(memberId) }));
  const items = done.map(({ title, date, by }) => described(title, [formatDay(date, today), by]));
  return {
    text: `Done: ${items.join('; ') || 'nothing'}`,
    data: { chores: [], done },
    card: { kind: 'note', title: t('chores.card.history', { count: items.length }), items },
  };
}

/** Whether a chore has been done, in a sentence. */
export function lastDoneResult(store: Store, today: Today, chore: Chore): ToolResult {
  const last = listHistory(store, { choreId: chore.id }).find(({ outcome }) => outcome === 'done');
  const isWaiting = !chore.finished && (!last || String(chore.due) <= today.date);
  const title = t(isWaiting ? 'chores.card.notDone' : 'chores.card.wasDone', { title: chore.title });
  const detail =
    last &&
    described(t('chores.card.lastDone', { day: formatDay(last.date, today) }), [namer(store)(last.memberId)]);
  return choresResult(store, today, [title, detail].filter(Boolean).join(' '), [chore], { title, detail });
}
