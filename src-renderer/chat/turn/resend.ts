import type { CommandInput } from '#shared/commands/index.ts';
import { attachmentsOf, type Turn } from '#shared/run-events.ts';
import { attempt } from '../../core/index.ts';

/** Whether a new version would first undo what this one, or another of its versions, has changed. */
export function wouldUndo({ undoable, versions = [] }: Turn): boolean {
  return undoable || versions.some((version) => version.undoable);
}

/** Sends a request in a turn's place. Gives whether Hearth took it. */
export async function resend(
  turn: Turn,
  text: string,
  changes: Pick<CommandInput<'chat.send'>, 'attachments' | 'instant' | 'model'>,
): Promise<boolean> {
  const sent = await attempt('chat.send', {
    runId: crypto.randomUUID(),
    conversationId: turn.conversationId,
    text,
    attachments: attachmentsOf(turn.events),
    agent: turn.agent ?? undefined,
    replaces: turn.id,
    ...changes,
  });
  return sent !== null;
}
