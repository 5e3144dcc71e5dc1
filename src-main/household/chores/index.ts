import type { Services } from '#main/tools/services.ts';
import type { choreCommands } from '#shared/commands/chores.ts';
import type { Handlers } from '#shared/commands/define.ts';
import { HearthError } from '#shared/errors.ts';
import { listMembers } from '../members/index.ts';
import { todayOf } from '../today.ts';
import {
  choresWith,
  deleteChore,
  getChore,
  openChores,
  postponeChore,
  saveChore,
  settled,
} from './chores.ts';
import { closeTurn, listHistory, reopenTurn } from './history.ts';
import { readLine } from './line.ts';

export { openChores };
export { finishLate } from './late.ts';

export function choreHandlers(
  services: Pick<Services, 'store' | 'config' | 'now'>,
): Handlers<typeof choreCommands> {
  const { store } = services;
  const { undoably } = store.undo;

  return {
    'chores.list': ({ memberId, dueBy }) =>
      openChores(store)
        .filter(({ memberIds }) => memberId === undefined || memberIds[0] === memberId)
        .filter(({ due }) => dueBy === undefined || (due !== null && due <= dueBy)),
    'chores.get': ({ ids }) => choresWith(store, ids),
    'chores.read'({ text }) {
      const today = todayOf(services);
      return settled(readLine(text, listMembers(store), today), today);
    },
    'chores.save': ({ id, ...draft }) => saveChore(store, draft, todayOf(services), id).id,
    'chores.close'({ id, due, ...closing }) {
      const chore = getChore(store, id);
      if (chore.finished || chore.due !== due)
        throw new HearthError('chores.errors.movedOn', { title: chore.title });
      const undoable = undoably(() => closeTurn(store, chore, closing, todayOf(services)));
      return { ...undoable, chore: getChore(store, id) };
    },
    'chores.postpone': ({ id, due }) => postponeChore(store, id, due),
    'chores.reopen': ({ entryId }) => reopenTurn(store, entryId),
    'chores.delete': ({ id }) => undoably(() => deleteChore(store, id)),
    'chores.history': (filter) => listHistory(store, filter),
  };
}
