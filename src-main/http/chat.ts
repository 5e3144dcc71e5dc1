import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { converse, questionSchema, replyOf, type Reply } from '#main/access/index.ts';
import type { Attachment } from '#shared/attachments.ts';
import { MAX_PAGES } from '#shared/media.ts';
import type { RunEvent } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { eventStream, type EventStream } from './app.ts';
import type { Exchange, OpenRun } from './route.ts';

/** A model on a CPU can be silent for longer than clients wait. */
const SIGN_OF_LIFE_SECONDS = 60;

const image = z
  .string()
  .transform((text) => text.replace(/^data:[^,]{0,100};base64,/, ''))
  .refine((text) => !/[^\w+/=\s-]/.test(text), 'Not base64')
  .describe('A JPEG, PNG, WebP or HEIC, in base64 or as a data: URL.');

export const chatSchema = questionSchema.extend({ images: z.array(image).max(MAX_PAGES).default([]) });

type Question = z.output<typeof chatSchema>;

async function run(
  { line, runs, caller, signal: gone }: Exchange,
  question: Question,
  onEvent?: (event: RunEvent & { runId: string }) => void,
): Promise<Reply> {
  const runId = randomUUID();
  const conversationId = question.conversationId ?? randomUUID();
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, gone]);
  const open: OpenRun = { caller, conversationId, approvals: new Map(), stop: () => stop.abort() };

  function listener(event: RunEvent): void {
    if (event.type === 'approval') open.approvals.set(event.id, event);
    if (event.type === 'decision') open.approvals.delete(event.id);
    onEvent?.({ ...event, runId });
  }

  const attachments: Attachment[] = [];
  runs.set(runId, open);
  try {
    for (const base64 of question.images) {
      signal.throwIfAborted();
      const name = t('access.http.image', { number: attachments.length + 1 });
      attachments.push(await line.call('chat.attach', { source: { name, base64 } }));
    }
    return replyOf(
      await converse(line, { ...question, conversationId }, { runId, attachments, signal, listener }),
    );
  } finally {
    runs.delete(runId);
    await Promise.allSettled(attachments.map(({ id }) => line.call('chat.detach', { id })));
  }
}

/** A run, as events if the caller accepts them, or else as one reply at its end. */
export function chat(exchange: Exchange, question: Question): Promise<Reply | Response> {
  const { visit } = exchange;
  if (!/\btext\/event-stream\b/i.test(visit.req.header('accept') ?? '')) return run(exchange, question);
  return new Promise((begin, refuse) => {
    let stream: EventStream | undefined;
    run(exchange, question, (event) => {
      // The first event begins the stream, so a request that is refused still gets a status of its own.
      stream ??= eventStream(visit, SIGN_OF_LIFE_SECONDS, ':\n\n');
      stream.send({ event: event.type, data: JSON.stringify(event) });
      begin(stream.response);
    }).then(() => stream?.end(), refuse);
  });
}
