import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import { presetOf } from '#shared/endpoints.ts';
import type { Recalled } from '../recall.ts';
import type { CallSettings, Message, Prompt } from '../types.ts';
import { objectOf, wireName } from '../wire.ts';

/** A reply's reasoning, in whichever field its server wrote it. */
export type Reasoning = Partial<Record<'reasoning' | 'reasoning_content', string>>;

/** The ways in which servers depart from one another, each with the words in which one refuses a request over it. */
const QUIRKS = {
  completionTokens: /max_completion_tokens/,
  noTemperature: /temperature/,
  noSeed: /\bseed\b/,
  toolsOrEffort: /tools with reasoning[_. ]effort/,
  noEffort: /reasoning[_. ]effort|think value/,
  noUsage: /stream_options|include_usage/,
  needsReasoning: /reasoning_content.*(pass|miss|requir)|missing.*reasoning_content/i,
  takesNoReasoning: /reasoning(_content)?\b.*(unsupported|not (permitted|allowed|supported))/i,
  noSchema: /response_format|json_schema/,
};

export type Quirk = keyof typeof QUIRKS;

/** What is known of a service beforehand. Other servers show their quirks by refusing a request. */
export function knownQuirks(url: string): Set<Quirk> {
  const service = presetOf({ provider: 'openai', url });
  if (service === 'deepseek') return new Set(['needsReasoning', 'noSchema', 'noEffort']);
  return new Set(service === 'openai' ? ['completionTokens'] : []);
}

export function quirkBehind(refusal: string, known: Set<Quirk>): Quirk | undefined {
  return (Object.keys(QUIRKS) as Quirk[]).find((quirk) => !known.has(quirk) && QUIRKS[quirk].test(refusal));
}

/** Many chat templates refuse two messages in a row from the user. */
function alternating(messages: Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (last?.role === 'user' && message.role === 'user') {
      const images = [...(last.images ?? []), ...(message.images ?? [])];
      joined[joined.length - 1] = { role: 'user', text: `${last.text}\n\n${message.text}`, images };
    } else if (message.role !== 'assistant' || message.text || message.calls.length > 0) joined.push(message);
  }
  return joined;
}

function toOpenAi(
  message: Message,
  { idOf, replyOf }: Recalled<Reasoning>,
  quirks: Set<Quirk>,
): ChatCompletionMessageParam {
  const content = message.text.toWellFormed();
  if (message.role === 'tool') return { role: 'tool', tool_call_id: idOf(message.callId), content };
  if (message.role === 'user') {
    const images = (message.images ?? []).map(({ type, base64 }) => ({
      type: 'image_url' as const,
      image_url: { url: `data:${type};base64,${base64}` },
    }));
    return {
      role: 'user',
      content: images.length > 0 ? [...images, { type: 'text', text: content }] : content,
    };
  }
  const calls = message.calls.map(({ callId, name, args }) => ({
    id: idOf(callId),
    type: 'function' as const,
    function: { name: wireName(name), arguments: JSON.stringify(objectOf(args)) },
  }));
  return {
    role: 'assistant',
    content,
    ...(calls.length > 0 && { tool_calls: calls }),
    // An earlier turn's reasoning is gone, and another model's never was, but the field has to be there.
    ...(quirks.has('needsReasoning') && { reasoning_content: ' ' }),
    ...(!quirks.has('takesNoReasoning') && replyOf(message)?.kept),
  };
}

export function chatBody(
  { system, messages, tools, format }: Prompt,
  { model, maxTokens, temperature, seed, think, effort }: CallSettings,
  recalled: Recalled<Reasoning>,
  quirks: Set<Quirk>,
  url: string,
): ChatCompletionCreateParamsStreaming {
  const told = format && quirks.has('noSchema');
  const instructions = told
    ? `${system}\nReply in JSON that fits this schema: ${JSON.stringify(format)}`
    : system;
  const switches = think !== undefined && presetOf({ provider: 'openai', url }) === 'deepseek';
  const effortless = think === false || (tools.length > 0 && quirks.has('toolsOrEffort'));
  return {
    model,
    stream: true,
    messages: [
      { role: 'system', content: instructions.toWellFormed() },
      ...alternating(messages).map((message) => toOpenAi(message, recalled, quirks)),
    ],
    [quirks.has('completionTokens') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    ...(tools.length > 0 && {
      tools: tools.map((tool) => ({ type: 'function', function: { ...tool, name: wireName(tool.name) } })),
    }),
    ...(format && {
      response_format: told
        ? { type: 'json_object' }
        : { type: 'json_schema', json_schema: { name: 'reply', schema: format } },
    }),
    ...(!quirks.has('noUsage') && { stream_options: { include_usage: true } }),
    ...(!quirks.has('noTemperature') && { temperature }),
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- OpenAI has dropped it, but llama.cpp and vLLM honour it.
    ...(!quirks.has('noSeed') && { seed }),
    ...(!quirks.has('noEffort') && { reasoning_effort: effortless ? 'none' : effort }),
    ...(switches && { thinking: { type: think ? 'enabled' : 'disabled' } }),
  };
}
