import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { agentsWithin, converse, questionSchema, replyOf } from '#main/access/index.ts';
import type { Line } from '#main/core.ts';
import type { ToolSummary } from '#shared/commands/activity.ts';
import { toolTitle } from '#shared/tool-title.ts';
import { parseInput } from '#shared/validate.ts';

/** A way to the core, for one request of one client. */
export interface Visit {
  line: Line;
  /** The client has cancelled, or gone. */
  signal: AbortSignal;
}

interface Offer {
  name: string;
  title: string;
  description: string;
  inputSchema: { type: 'object' };
  annotations: Record<`${'readOnly' | 'destructive' | 'idempotent' | 'openWorld'}Hint`, boolean>;
}

interface Answer {
  ok: boolean;
  text: string;
  data: unknown;
}

const ASK = 'assistant_ask';

function offerOf({ name, description, effect, parameters, examples }: ToolSummary): Offer {
  const title = toolTitle(name);
  const shown = examples.map(({ request, args }) => `“${request}” is ${JSON.stringify(args)}`);
  // To MCP, every change but an addition is destructive, even one that Hearth can undo.
  const onlyAdds = effect === 'write' && name.endsWith('_add');
  return {
    name,
    title,
    description: [`${title}: ${description}`, ...shown].join('\n'),
    inputSchema: { ...parameters, type: 'object' },
    annotations: {
      readOnlyHint: effect === 'read',
      destructiveHint: effect !== 'read' && !onlyAdds,
      idempotentHint: effect === 'read',
      openWorldHint: effect === 'external',
    },
  };
}

export async function listOffers({ line }: Visit): Promise<Offer[]> {
  const tools = await line.call('tools.list', {});
  const agents = (await agentsWithin(line)).map(({ id, description }) => `${id}: ${description}`);
  const { $schema, ...parameters } = z.toJSONSchema(questionSchema, { io: 'input' });
  const asking = offerOf({
    name: ASK,
    description: ['Hearth’s own model answers, and may use the other tools. The agents:', ...agents].join(
      '\n',
    ),
    effect: tools.some(({ effect }) => effect === 'external') ? 'external' : 'irreversible',
    parameters,
    examples: [],
  });
  return [...tools.map(offerOf), asking];
}

async function ask({ line, signal }: Visit, args: unknown, progress: () => void): Promise<Answer> {
  const question = parseInput(questionSchema, args, 'core.gate.badArguments', ASK);
  const reply = replyOf(await converse(line, question, { runId: randomUUID(), signal, listener: progress }));
  return { ok: reply.status === 'ok', text: reply.error ?? reply.text, data: reply };
}

/** No door says that an MCP client can be asked, so a question goes to the desktop or is denied. */
export async function callOffer(
  visit: Visit,
  name: string,
  args: unknown,
  progress: () => void,
): Promise<Answer> {
  if (name === ASK) return ask(visit, args, progress);
  const { line, signal } = visit;
  const runId = randomUUID();
  // It fails only when the core has gone, and the run with it.
  const stop = (): void => void line.call('chat.stop', { runId }).catch(() => undefined);
  signal.throwIfAborted();
  signal.addEventListener('abort', stop);
  return line
    .call('tools.run', { runId, name, args })
    .finally(() => signal.removeEventListener('abort', stop));
}
