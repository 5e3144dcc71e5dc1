import { attachmentsOf, type Turn } from '#shared/run-events.ts';
import { attempt } from '../../core/index.ts';

/** Sends a request in a turn's place. Gives whether Hearth took it. */
export async function resend(
  turn: Turn,
  text: string,
  { attachments = attachmentsOf(turn.events), instant = true } = {},
): Promise<boolean> {
  const sent = await attempt('chat.send', {
    runId: crypto.randomUUID(),
    conversationId: turn.conversationId,
    text,
    attachments,
    agent: turn.agent ?? undefined,
    replaces: turn.id,
    instant,
  });
  return sent !== null;
}
