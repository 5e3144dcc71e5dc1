import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { converse, questionSchema, replyOf, type Reply } from '#main/access/index.ts';
import type { Attachment } from '#shared/attachments.ts';
import { MAX_PAGES } from '#shared/media.ts';
import type { RunEvent } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import type { Exchange, OpenRun } from './route.ts';
import { sendEvent } from './wire.ts';

const image = z
  .string()
  .transform((text) => text.replace(/^data:[^,]{0,100};base64,/, ''))
  .refine((text) => !/[^\w+/=\s-]/.test(text), 'Not base64')
  .describe('A JPEG, PNG, WebP or HEIC, in base64 or as a data: URL.');

export const chatSchema = questionSchema.extend({ images: z.array(image).max(MAX_PAGES).default([]) });

/** A run, as events if the caller accepts them, or else as one reply at its end. */
export async function chat(
  exchange: Exchange,
  question: z.output<typeof chatSchema>,
): Promise<Reply | undefined> {
  const { link, runs, reach, canApprove, request, response } = exchange;
  const runId = randomUUID();
  const conversationId = question.conversationId ?? randomUUID();
  const streams = /\btext\/event-stream\b/i.test(request.headers.accept ?? '');
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, exchange.signal]);
  const run: OpenRun = {
    caller: reach.caller,
    conversationId,
    approvals: new Map(),
    stop: () => stop.abort(),
  };

  function listener(event: RunEvent): void {
    if (event.type === 'approval') run.approvals.set(event.id, event);
    if (event.type === 'decision') run.approvals.delete(event.id);
    if (streams) sendEvent(response, { ...event, runId });
  }

  const attachments: Attachment[] = [];
  runs.set(runId, run);
  try {
    for (const base64 of question.images) {
      signal.throwIfAborted();
      const name = t('access.http.image', { number: attachments.length + 1 });
      attachments.push(await link.call('chat.attach', { source: { name, base64 } }));
    }
    const asking = { runId, attachments, reach, canAsk: canApprove, signal, listener };
    const events = await converse(link, { ...question, conversationId }, asking);
    if (!streams) return replyOf(events);
    response.end();
    return undefined;
  } finally {
    runs.delete(runId);
    await Promise.allSettled(attachments.map(({ id }) => link.call('chat.detach', { id })));
  }
}
