import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { memberCommands } from '#shared/commands/members.ts';
import { deleteMember, listMembers, saveMember } from './members.ts';

export { findMembers, isMember, isSpeaker, readDiet } from './named.ts';
export { findMember, listMembers } from './members.ts';

export function memberHandlers({ store }: Pick<Services, 'store'>): Handlers<typeof memberCommands> {
  return {
    'members.list': () => listMembers(store),
    'members.save': ({ id, ...draft }) => saveMember(store, draft, id),
    'members.delete': ({ id }) => store.undo.undoably(() => deleteMember(store, id)),
  };
}
