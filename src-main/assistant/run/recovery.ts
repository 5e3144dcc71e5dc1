import type { ChatRequest, Message, Model } from '#main/models/index.ts';
import { CloudRefusal } from '#main/privacy/index.ts';
import type { Run } from '#main/tools/run.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { allWords, dropsWords } from '#shared/language/index.ts';
import { t } from '#shared/text.ts';
import { callModel, type CallOptions, type Reply } from './model-call.ts';

type Request = Omit<ChatRequest, 'signal'>;

const SHRUGS = allWords(({ talk }) => talk.shrugs).flatMap((shrug) =>
  ['', ...allWords(({ talk }) => talk.apologies)].map((apology) => plainly(`${apology} ${shrug}`)),
);
/** A longer reply has something to say, however it starts. */
const LONGEST_SHRUG = 160;
const withoutCourtesy = dropsWords(({ talk }) => talk.courtesy);

function plainly(text: string): string {
  return fold(text.replace(/['’]/g, '').replace(/\p{P}/gu, ' '));
}

function isShrug(text: string): boolean {
  return text.length <= LONGEST_SHRUG && SHRUGS.some((shrug) => plainly(text).startsWith(shrug));
}

function couldBecomeShrug(text: string): boolean {
  return (
    isShrug(text) || (text.length <= LONGEST_SHRUG && SHRUGS.some((shrug) => shrug.startsWith(plainly(text))))
  );
}

function withExample(request: Request): Request {
  const tool = request.tools.find(
    ({ name, examples }) => examples.length > 0 && (request.only?.includes(name) ?? true),
  );
  const example = tool?.examples[0];
  const hint = example
    ? `For example, "${example.request}" is ${tool.name} with ${JSON.stringify(example.args)}.`
    : 'For example, "hello" is answered with "Hello! How can I help?".';
  return { ...request, turn: [...request.turn, { role: 'user', text: `${hint} Now answer my request.` }] };
}

/** The bare request and what has been done for it, with no history around it. */
function simplified({ turn, ...request }: Request): Request {
  const bare = (message: Message): Message =>
    message.role === 'user'
      ? { ...message, text: withoutCourtesy(message.text).replace(/^[, ]+/, '') || message.text }
      : message;
  return { ...request, history: undefined, turn: turn.map(bare) };
}

const RETRIES = { example: withExample, simpler: simplified };

/**
 * A reply with words or calls in it. One that is empty or unreadable is asked for again on the same model, with an
 * example and then more simply. So is "I don't know" from an agent that has not yet tried its tools.
 */
export async function usableReply(
  model: Model,
  request: Request,
  run: Run,
  { wrote, answered, ...options }: CallOptions & { wrote: boolean; answered: boolean },
): Promise<Reply> {
  const mayShrug = request.tools.length === 0 || request.turn.length > 1;

  async function attempt(made: Request): Promise<Reply | null> {
    const holdBack = (text: string): boolean => !text.trim() || (!mayShrug && couldBecomeShrug(text));
    const reply = await callModel(model, made, run, { ...options, holdBack });
    if (reply.malformed) return null;
    if (reply.calls.length > 0) return reply;
    if (!reply.text.trim() || (!mayShrug && isShrug(reply.text))) return null;
    // "No" starts like a shrug and is none, so it has not been shown yet.
    if (holdBack(reply.text) && !options.quiet) run.emit({ type: 'text', text: reply.text });
    return reply;
  }

  const first = await attempt(request).catch((error: unknown) => {
    if (!answered || !(error instanceof CloudRefusal)) throw error;
    // The cards show what was done. The model only may not hear of it.
    run.emit({ type: 'notice', kind: 'private', text: error.message });
    return null;
  });
  // After a card, there may be nothing left to say.
  if (first || answered) return first ?? { text: '', calls: [] };
  for (const kind of ['example', 'simpler'] as const) {
    run.emit({ type: 'notice', kind: 'retry', text: t(`core.run.retry.${kind}`) });
    // After a write, a retry may only talk: a second call could make that change again in other words.
    const reply = await attempt(RETRIES[kind](wrote ? { ...request, only: [] } : request));
    if (reply && !wrote) return reply;
    if (reply?.text.trim()) return { ...reply, calls: [] };
  }
  throw new HearthError('core.run.noReply', { model: model.name });
}

/** The same search for its longest word alone, when it found nothing and had several words. */
export function broaderSearch(args: unknown, data: unknown): object | null {
  const { query } = (args ?? {}) as { query?: unknown };
  const lists = Object.values(data ?? {}).filter((value) => Array.isArray(value));
  if (typeof query !== 'string' || lists.length === 0 || lists.some((list) => list.length > 0)) return null;
  const words = query.trim().split(/\s+/);
  if (words.length < 2) return null;
  return {
    ...(args as object),
    query: words.reduce((longest, word) => (word.length >= longest.length ? word : longest)),
  };
}
