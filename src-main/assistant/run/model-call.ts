import type { ChatRequest, Model, Prompt, ToolCall } from '#main/models/index.ts';
import type { Run } from '#main/tools/run.ts';
import type { Usage } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';

export interface Reply {
  text: string;
  calls: ToolCall[];
  /** It was held to a grammar, as small models are. */
  constrained?: boolean;
  /** It held a call that could not be read. */
  malformed?: boolean;
}

function describeCall({ name, args }: ToolCall): string {
  return `${name} ${JSON.stringify(args)}`;
}

function describePrompt({ system, tools, messages }: Prompt): string {
  const turns = messages.map((message) => {
    const calls = message.role === 'assistant' ? message.calls.map(describeCall) : [];
    const images = message.role === 'user' ? (message.images ?? []).map(({ type }) => `[${type}]`) : [];
    return [`[${message.role}]`, ...images, message.text, ...calls].filter(Boolean).join('\n');
  });
  const offered =
    tools.length > 0 ? [['[tools]', ...tools.map((tool) => JSON.stringify(tool))].join('\n')] : [];
  return [`[system]\n${system}`, ...offered, ...turns].join('\n\n');
}

export interface CallOptions {
  now: () => number;
  /** The words are only returned, not shown. */
  quiet?: boolean;
  /** Words wait while this holds for the reply so far. If it holds to the end, they are never shown. */
  holdBack?: (text: string) => boolean;
}

/** Makes one model call and puts it on the run's record. Calls are returned only from a stream that ended well. */
export async function callModel(
  model: Model,
  request: Omit<ChatRequest, 'signal'>,
  { emit, signal }: Pick<Run, 'emit' | 'signal'>,
  { now, quiet = false, holdBack }: CallOptions,
): Promise<Reply> {
  const startedAt = now();
  const reply: Reply = { text: '', calls: [] };
  let usage: Usage = { promptTokens: null, cachedTokens: null, outputTokens: null };
  let input = '';
  let unreadable = '';
  let shown = 0;
  try {
    for await (const chunk of model.stream({ ...request, signal })) {
      signal.throwIfAborted();
      switch (chunk.type) {
        case 'prompt':
          input = describePrompt(chunk.prompt);
          reply.constrained = chunk.prompt.format !== undefined;
          break;
        case 'cut':
        case 'failover':
          emit({ type: 'notice', kind: chunk.type, text: chunk.text });
          break;
        case 'thinking':
          if (!quiet) emit(chunk);
          break;
        case 'text':
          reply.text += chunk.text;
          if (quiet || (shown === 0 && holdBack?.(reply.text))) break;
          emit({ type: 'text', text: reply.text.slice(shown) });
          shown = reply.text.length;
          break;
        case 'call':
          reply.calls.push({ name: chunk.name, args: chunk.args });
          break;
        case 'malformed':
          unreadable = chunk.text;
          reply.malformed = true;
          break;
        case 'end':
          usage = chunk.usage;
          if (chunk.reason === 'length')
            emit({ type: 'notice', kind: 'truncated', text: t('core.run.truncated') });
      }
    }
    return reply;
  } finally {
    if (input) {
      const output = [reply.text, ...reply.calls.map(describeCall), unreadable].filter(Boolean).join('\n');
      emit({ type: 'trace', label: model.name, startedAt, input, output, usage });
      emit({ type: 'usage', ...usage });
    }
  }
}
