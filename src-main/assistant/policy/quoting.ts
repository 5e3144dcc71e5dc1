import type { JsonSchema, Message, ToolCall, ToolOffer } from '#main/models/index.ts';
import { readNumber } from '#shared/dates/index.ts';
import { foldedWords } from '#shared/fold.ts';
import { answerLanguageFor } from '../context/answer-language.ts';
import { groundsIn, isSmallWord, type Support } from './grounding.ts';
import type { Reply } from '../run/model-call.ts';
import type { Prompted } from './policy.ts';

type Args = Record<string, unknown>;

/** A longer value is the model's own prose, such as a recipe's step. */
const LONGEST_PHRASE = 7;
const WORDS_PER_MESSAGE = 30;
const QUOTED_CHARACTERS = 400;

function phrasesOf({ text }: Message): string[] {
  return text.split(/[;\n]|[.:?!]\s/).flatMap((sentence) => {
    const words = sentence.trim().split(/\s+/).slice(-WORDS_PER_MESSAGE);
    const runs = words.flatMap((_, from) =>
      Array.from({ length: LONGEST_PHRASE }, (_, more) => words.slice(from, from + more + 1)),
    );
    return runs
      .filter((run) => !isSmallWord(run.at(-1) ?? ''))
      .map((run) => run.join(' ').replace(/^["“(]+|[,.?!"”)]+$/g, ''));
  });
}

function textsOf(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((each) => (typeof each === 'string' || typeof each === 'number' ? String(each) : []));
}

/** Only this call again, with each miscopied argument a choice among the phrases and the others as they were. */
function formatFor(tool: ToolOffer, args: Args, miscopied: string[], phrases: string[]): JsonSchema {
  const properties = Object.entries(args).map(([key, value]) => {
    const declared = tool.parameters.properties?.[key] as JsonSchema;
    const choice = { enum: miscopied.includes(key) ? phrases : textsOf(value) };
    if (Array.isArray(value)) return [key, { type: 'array', items: choice, minItems: 1 }] as const;
    return [key, typeof value === 'string' ? choice : { type: declared.type }] as const;
  });
  const closed = (fields: JsonSchema['properties'] = {}): JsonSchema => ({
    type: 'object',
    properties: fields,
    required: Object.keys(fields),
    additionalProperties: false,
  });
  return closed({ [tool.name]: closed(Object.fromEntries(properties)) });
}

/**
 * A small model slips when it copies: it adds an argument from its examples, respells a word, or translates. An optional
 * argument with no ground is dropped, and a slip is asked for again from the conversation's own phrases. What is
 * simply made up stays, so that the user is asked about it.
 */
export async function requoted(
  call: ToolCall,
  { tools, history, turn }: Prompted,
  again: (format: JsonSchema) => Promise<Reply>,
): Promise<ToolCall> {
  const tool = tools.find(({ name }) => name === call.name);
  const { properties = {}, required = [] } = tool?.parameters ?? {};
  const given = Object.entries(call.args ?? {});
  if (!tool || given.some(([key]) => !(key in properties))) return call;

  const request = turn[0]?.text ?? '';
  const grounds = groundsIn([...(history?.turns.flat() ?? []), ...turn]);
  const groundsOf = (key: string, value: unknown): Support[] =>
    (properties[key] as JsonSchema).enum ? [] : textsOf(value).map(grounds);
  // Grounding lets a 1 pass, for "a lemon". As a whole argument it is a way to say nothing, and so is "[]".
  const saysOne = foldedWords(request.slice(-QUOTED_CHARACTERS)).some((word) => readNumber(word) === 1);
  const isPadding = (value: unknown): boolean =>
    textsOf(value).some((text) => /^[^\p{L}\p{N}]+$/u.test(text) || (text === '1' && !saysOne));
  const isMadeUp = ([key, value]: [string, unknown]): boolean =>
    !required.includes(key) &&
    (isPadding(value) || (groundsOf(key, value).includes('none') && !groundsOf(key, value).includes('all')));
  const args = Object.fromEntries(given.filter((entry) => !isMadeUp(entry)));

  const shown = JSON.stringify(tools.flatMap(({ examples }) => examples.map((example) => example.args)));
  const translating = /[^\p{ASCII}\p{P}]/u.test(request) || answerLanguageFor(request) !== '';
  const isSlip = (text: string): boolean => {
    if (text.split(' ').length > LONGEST_PHRASE || grounds(text) === 'all') return false;
    return grounds(text) !== 'none' || translating || shown.includes(JSON.stringify(text));
  };
  const miscopied = Object.keys(args).filter(
    (key) =>
      typeof args[key] !== 'number' &&
      groundsOf(key, args[key]).length > 0 &&
      textsOf(args[key]).some(isSlip),
  );
  if (miscopied.length === 0) return { ...call, args };

  const recent = [...(history?.turns.at(-1) ?? []), ...turn].map((message) => ({
    ...message,
    text: message.text.slice(-QUOTED_CHARACTERS),
  }));
  const phrases = [...new Set(recent.flatMap(phrasesOf))].filter(Boolean);
  const [second] = (await again(formatFor(tool, args, miscopied, phrases))).calls;
  return second?.name === call.name ? second : { ...call, args };
}
