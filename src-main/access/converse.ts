import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Events } from '#main/events/index.ts';
import type { AgentSummary } from '#shared/commands/agents.ts';
import type { Call, CommandInput } from '#shared/commands/index.ts';
import { answerOf, appendEvent, eventsOf, type RunEvent } from '#shared/run-events.ts';

interface Line {
  call: Call;
  subscribe: Events['subscribe'];
}

export const questionSchema = z.object({
  message: z.string().describe('The request, in plain words.'),
  agentId: z.string().nullish().describe('The agent to ask. Left out, Hearth picks.'),
  conversationId: z.guid().toLowerCase().nullish().describe('From an earlier reply, to carry on from it.'),
});

export const replySchema = z.object({
  status: z.enum(['ok', 'stopped', 'error']),
  conversationId: z.string().nullable(),
  agents: z.array(z.string()).describe('Who answered.'),
  text: z.string().describe('The agent’s words or, where its results answer for it, their text.'),
  results: z.array(z.object({ name: z.string(), ok: z.boolean(), text: z.string() })),
  error: z.string().optional(),
});

export type Reply = z.output<typeof replySchema>;

interface Asking extends Pick<CommandInput<'chat.send'>, 'runId' | 'attachments'> {
  /** Stops the run. */
  signal: AbortSignal;
  listener: (event: RunEvent) => void;
}

/** One run for another program. It gives the events once the run is done, and throws if it could not begin. */
export async function converse(
  { call, subscribe }: Line,
  { message, agentId, conversationId }: z.output<typeof questionSchema>,
  { signal, listener, ...options }: Asking,
): Promise<RunEvent[]> {
  const { runId } = options;
  const { promise: ended, resolve: end } = Promise.withResolvers<RunEvent[]>();
  let events: RunEvent[] = [];
  const unsubscribe = subscribe((news) => {
    if (news.type !== 'run' || news.runId !== runId) return;
    events = appendEvent(events, news.event);
    listener(news.event);
    if (news.event.type === 'done') end(events);
  });
  // It fails only when the core has gone, and the run with it.
  const stop = (): void => void call('chat.stop', { runId }).catch(() => undefined);

  try {
    signal.throwIfAborted();
    await call('chat.send', {
      ...options,
      text: message,
      agent: agentId ?? undefined,
      conversationId: conversationId ?? randomUUID(),
    });
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    return await ended;
  } finally {
    signal.removeEventListener('abort', stop);
    unsubscribe();
  }
}

/** A finished run, for a caller that does not follow events. */
export function replyOf(events: RunEvent[]): Reply {
  const { status = 'error', conversationId = null, error } = eventsOf(events, 'done')[0] ?? {};
  const results = eventsOf(events, 'tool_result')
    .filter(({ context }) => !context)
    .map(({ name, ok, text }) => ({ name, ok, text }));
  const agents = eventsOf(events, 'route').flatMap((route) => route.agents);
  const text = answerOf(events) || results.map((result) => result.text).join('\n');
  return { status, conversationId, agents, text, results, error };
}

/** The agents that a caller may ask, each with the tools that it has for that caller. */
export async function agentsWithin({
  call,
}: Line): Promise<Pick<AgentSummary, 'id' | 'name' | 'description' | 'tools' | 'available'>[]> {
  const { agents } = await call('agents.list', {});
  return agents
    .filter(({ enabled }) => enabled)
    .map(({ id, name, description, tools, available }) => ({ id, name, description, tools, available }));
}
