import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { FolderLink } from '#main/owner/index.ts';
import type { Attachment } from '#shared/attachments.ts';
import { owner } from '#shared/callers.ts';
import { messageOf } from '#shared/errors.ts';
import type { EventBody } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { canAsk, follow } from './follow.ts';
import {
  approveOption,
  EXIT,
  fail,
  isStop,
  jsonOption,
  printable,
  printJson,
  warn,
  withFolder,
  type ApproveFlag,
  type JsonFlag,
} from './session.ts';

interface AskFlags extends JsonFlag, ApproveFlag {
  agent?: string;
  conversation?: string;
  image?: string[];
}

type Done = Extract<EventBody, { type: 'done' }>;

function uuid(value: string): string {
  if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value))
    throw new InvalidArgumentError(t('cli.notUuid'));
  return value.toLowerCase();
}

/** The folder's owner may be another process, with another working directory. */
function addPath(file: string, earlier: string[] = []): string[] {
  return [...earlier, resolve(file)];
}

/** The answer on standard output, and what happens around it on standard error. */
function plainPrinter(): (event: EventBody) => void {
  let midLine = false;
  return (event) => {
    if (midLine && event.type !== 'text') process.stdout.write('\n');
    midLine = event.type === 'text' && !event.text.endsWith('\n');
    if (event.type === 'text') process.stdout.write(printable(event.text));
    if (event.type === 'agent')
      warn(`${event.name} · ${event.instant ? t('chat.turn.instant') : event.model}`);
    if (event.type === 'readings')
      for (const { lines } of event.readings)
        warn(lines.map((line) => t('chat.readings.line', line)).join('; '));
    if (event.type === 'notice') warn(event.text);
    if (event.type !== 'tool_result') return;
    if (event.ok) process.stdout.write(`${printable(event.text)}\n`);
    else warn(event.text);
  };
}

function printEvent(event: EventBody): void {
  // The trace holds whole prompts, and is for the app's drawer.
  if (event.type !== 'trace') printJson(event);
}

function endingOf(error: unknown): Pick<Done, 'status' | 'error'> {
  return isStop(error) ? { status: 'stopped' } : { status: 'error', error: messageOf(error) };
}

/** One run, printed as it goes. It sets the exit code. */
export async function ask(link: FolderLink, text: string, flags: AskFlags, stop: AbortSignal): Promise<void> {
  const { agent, approve, image = [], conversation: conversationId = randomUUID() } = flags;
  const runId = randomUUID();
  const print = flags.json ? printEvent : plainPrinter();
  const { promise: ended, resolve: end } = Promise.withResolvers<Done>();
  const endWith = (error: unknown): void => end({ type: 'done', conversationId, ...endingOf(error) });

  async function send(): Promise<void> {
    const attachments: Attachment[] = [];
    try {
      for (const path of image) attachments.push(await link.call('chat.attach', { source: { path } }));
      stop.throwIfAborted();
      await link
        .as(owner({ approve, canAsk: canAsk() }))
        .call('chat.send', { runId, conversationId, text, attachments, agent });
      // A stop that came while Hearth was taking the request found no run to end.
      if (stop.aborted) await link.call('chat.stop', { runId });
    } finally {
      await Promise.allSettled(attachments.map(({ id }) => link.call('chat.detach', { id })));
    }
  }

  follow(link, runId, stop, (event) => (event.type === 'done' ? end(event) : print(event)));
  link.lost.addEventListener('abort', () => endWith(link.lost.reason));
  send().catch(endWith);

  const done = await ended;
  print(done);
  if (done.status === 'stopped') fail(t('cli.stopped'), EXIT.stopped);
  if (done.status === 'error') fail(done.error ?? '');
}

export function addAsk(program: Command): void {
  program
    .command('ask')
    .description(t('cli.ask.about'))
    .argument('<text...>', t('cli.ask.text'))
    .option('--agent <id>', t('cli.ask.agent'))
    .option('--conversation <uuid>', t('cli.ask.conversation'), uuid)
    .option('--image <file>', t('review.chat.imageFlag'), addPath)
    .addOption(approveOption())
    .addOption(jsonOption())
    .action(async (words: string[], flags: AskFlags) => {
      try {
        await withFolder((link, stop) => ask(link, words.join(' '), flags, stop));
      } catch (error) {
        // The run never began, but a reader of events still waits for `done`.
        if (flags.json)
          printJson({ type: 'done', ...endingOf(error), conversationId: flags.conversation ?? null });
        throw error;
      }
    });
}
