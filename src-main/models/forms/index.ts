import type { ModelInfo } from '#shared/commands/settings.ts';
import type { Profile } from '#shared/settings.ts';
import type { ChatRequest, JsonSchema, Message, Model, Prompt, ToolCall, ToolOffer } from '../types.ts';
import { signature } from './signature.ts';

/** How tools, and calls to them, are put to a model. */
export interface Form {
  /** The part of the prompt that is the same for every request to an agent. */
  prefix: (request: ChatRequest) => Prompt;
  render: (turn: Message[]) => Message[];
}

function says(text: string): Message {
  return { role: 'assistant', text, calls: [] };
}

function allowed({ tools, only }: ChatRequest): ToolOffer[] {
  return tools.filter(({ name }) => only?.includes(name) ?? true);
}

/** For an agent with no tools, what other agents' tools gave is simply what the assistant said. */
const plain: Form = {
  prefix: ({ system, format }) => ({ system, messages: [], tools: [], format }),
  render(turn) {
    const answer = turn.filter(({ role, text }) => role !== 'user' && text).map(({ text }) => text);
    return [
      ...turn.filter(({ role }) => role === 'user'),
      ...(answer.length > 0 ? [says(answer.join('\n'))] : []),
    ];
  },
};

const native: Form = {
  prefix: (request) => ({
    system: request.system,
    messages: [],
    // Earlier calls in the prompt need their tools, so asking for words leaves them all in.
    tools: (request.only?.length ? allowed(request) : request.tools).map(
      ({ examples, description, ...tool }) => ({
        ...tool,
        description: [
          description,
          ...examples.map(({ request, args }) => `For "${request}": ${JSON.stringify(args)}`),
        ].join('\n'),
      }),
    ),
  }),
  render: (turn) => turn,
};

function keyed(key: string, schema: JsonSchema): JsonSchema {
  return { type: 'object', properties: { [key]: schema }, required: [key], additionalProperties: false };
}

function written(calls: ToolCall[]): Message {
  const objects = calls.map(({ name, args }) => ({ [name]: args }));
  return says(JSON.stringify(objects.length === 1 ? objects[0] : objects));
}

/** Sizes and patterns are checked at the gate. In a grammar they are slow, or crash the server. */
function shapeOnly(schema: JsonSchema): JsonSchema {
  const bound = /^(pattern|format|default|description|(min|max)(Length|imum)|maxItems|exclusiveM\w+)$/;
  const text = JSON.stringify(schema, (key, value: unknown) =>
    bound.test(key) && typeof value !== 'object' ? undefined : value,
  );
  return JSON.parse(text) as JsonSchema;
}

/**
 * One line per tool, its examples as earlier turns, and a reply held to `{"tool":{…}}`, a list of those,
 * or `{"say":"…"}`. It takes a fraction of the tokens of native calls, and small models get it right more often.
 */
const constrained: Form = {
  prefix(request) {
    const { system, tools } = request;
    const say = keyed('say', { type: 'string' });
    const possible = allowed(request);
    const likely = possible.filter(({ name }) => request.likely?.includes(name));
    const calls = (likely.length > 0 ? likely : possible).map(({ name, parameters }) =>
      keyed(name, shapeOnly(parameters)),
    );
    const several: JsonSchema = { type: 'array', items: { anyOf: calls }, minItems: 1 };
    const examples = tools.flatMap(({ name, examples }) =>
      examples.flatMap(({ request, args }): Message[] => [
        { role: 'user', text: request },
        written([{ name, args }]),
      ]),
    );
    const rule = 'Reply in JSON: a call, a list of calls, or {"say":"…"} to answer in words.';
    // The built-in engine guesses that the first choice is taken.
    const usualFirst = request.turn.at(-1)?.role === 'tool' ? [say, ...calls] : [...calls, say];
    const choices = [...(request.mustCall ? calls : usualFirst), several];
    return {
      system: [system, rule, ...tools.map(signature)].join('\n'),
      messages: examples,
      tools: [],
      format: request.format ?? (calls.length === 0 ? say : { anyOf: choices }),
    };
  },
  render: (turn) =>
    turn.map((message) => {
      if (message.role === 'user') return message;
      if (message.role === 'tool') return { role: 'user', text: `Result: ${message.text}` };
      return message.calls.length > 0 ? written(message.calls) : says(JSON.stringify({ say: message.text }));
    }),
};

/** Below this size a model does better in the constrained form. */
const SMALL_MODEL_PARAMETERS = 7e9;

export function formFor(request: ChatRequest, { toolCalls }: Profile, model: ModelInfo): Form {
  if (request.tools.length === 0) return plain;
  if (toolCalls !== 'auto') return { native, constrained }[toolCalls];
  if (!model.capabilities.includes('tools')) return constrained;
  if (model.ignoresFormat) return native;
  return (model.parameters ?? Infinity) < SMALL_MODEL_PARAMETERS ? constrained : native;
}

export function guidanceFor(
  { guidance = 'auto' }: Profile,
  { parameters }: ModelInfo,
  local: boolean,
): Model['guidance'] {
  if (guidance !== 'auto') return guidance;
  return !local || (parameters ?? 0) >= SMALL_MODEL_PARAMETERS ? 'free' : 'guided';
}
