import { z } from 'zod';
import { agentsWithin, replySchema } from '#main/access/index.ts';
import { HearthError } from '#shared/errors.ts';
import { chat, chatSchema } from './chat.ts';
import { defineRoute, type Exchange, type OpenRun, type Route } from './route.ts';

const ASSISTANT = '/api/v1/households/{householdId}/assistant';

const done = z.object({ ok: z.literal(true) });
const agent = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  tools: z.array(z.string()),
  available: z.boolean().describe('It has a model.'),
});
const approval = z.object({
  id: z.string(),
  runId: z.string(),
  tool: z.string(),
  preview: z.object({
    action: z.string(),
    detail: z.string().optional(),
    items: z.array(z.string()).optional(),
    diff: z.string().optional(),
  }),
});

/** Those of other tokens are not even known to exist. */
function ownRuns({ runs, caller }: Exchange): (OpenRun & { runId: string })[] {
  return [...runs].filter(([, run]) => run.caller === caller).map(([runId, run]) => ({ ...run, runId }));
}

function answering(verb: string, answer: 'allow' | 'deny', summary: string): Route {
  return defineRoute({
    method: 'POST',
    path: `/api/approval/{id}/${verb}`,
    summary,
    result: done,
    async handle(exchange) {
      const id = exchange.visit.req.param('id') ?? '';
      if (!exchange.canApprove) throw new HearthError('access.http.cannotApprove');
      if (!ownRuns(exchange).some(({ approvals }) => approvals.has(id))) {
        throw new HearthError('core.gate.noSuchQuestion');
      }
      await exchange.line.call('approvals.answer', { id, answer });
      return { ok: true as const };
    },
  });
}

export const routes: Route[] = [
  defineRoute({
    method: 'GET',
    path: `${ASSISTANT}/agents`,
    summary: 'The agents that this token may ask',
    result: z.array(agent),
    handle: ({ line }) => agentsWithin(line),
  }),
  defineRoute({
    method: 'POST',
    path: `${ASSISTANT}/chat`,
    summary: 'Makes a request. Closing the connection stops it',
    body: chatSchema,
    result: replySchema,
    streams: true,
    handle: chat,
  }),
  defineRoute({
    method: 'GET',
    path: `${ASSISTANT}/runs`,
    summary: 'This token’s runs that are under way',
    result: z.array(z.object({ runId: z.string(), conversationId: z.string() })),
    handle: (exchange) => ownRuns(exchange).map(({ runId, conversationId }) => ({ runId, conversationId })),
  }),
  defineRoute({
    method: 'POST',
    path: `${ASSISTANT}/runs/{runId}/stop`,
    summary: 'Stops one of this token’s runs',
    result: done,
    handle(exchange) {
      const run = ownRuns(exchange).find(({ runId }) => runId === exchange.visit.req.param('runId'));
      if (!run) throw new HearthError('access.http.noRun');
      run.stop();
      return { ok: true as const };
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/api/approval',
    summary: 'The questions that this token’s runs wait on',
    result: z.array(approval),
    handle: (exchange) =>
      ownRuns(exchange).flatMap(({ runId, approvals }) =>
        [...approvals.values()].map(({ id, tool, preview }) => ({ id, runId, tool, preview })),
      ),
  }),
  answering('approve', 'allow', 'Allows the call, this once'),
  answering('deny', 'deny', 'Refuses the call'),
];
