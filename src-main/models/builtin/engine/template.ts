import { Template } from '@huggingface/jinja';
import type { LlamaModel, Token } from 'node-llama-cpp';
import type { Message, Prompt } from '../../types.ts';
import { objectOf } from '../../wire.ts';
import { commonStart } from './tokens.ts';

/** For a file that brings no template. */
const CHATML =
  "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}";
/** A noncharacter. Text is tokenized apart on either side of it. */
const SEAM = '\uFDD0';
const OPEN_THOUGHT = /<think>\s*$/;

interface Turn {
  role: string;
  content: string;
  tool_calls?: object[];
}

export interface Layout {
  /** The whole prompt, up to where the reply begins. With `think`, that is inside a thought. */
  whole: (prompt: Prompt, think?: boolean) => Token[];
  /** As much of the prompt as stays the same, however the user's next message goes on from `start`. */
  ahead: (prompt: Prompt, think?: boolean, start?: string) => Token[];
  /** The prompt without the opening of the reply, which later prompts may put differently. */
  settled: (prompt: Prompt, think?: boolean) => Token[];
}

/** A null counts as not given, since templates such as Qwen3.5's cannot write one. */
function givenArguments(args: unknown): object {
  return Object.fromEntries(Object.entries(objectOf(args)).filter(([, value]) => value !== null));
}

function turnOf(message: Message): Turn {
  const calls = message.role === 'assistant' ? message.calls : [];
  const native = calls.map(({ name, args }) => ({
    type: 'function',
    function: { name, arguments: givenArguments(args) },
  }));
  return { role: message.role, content: message.text, ...(calls.length > 0 && { tool_calls: native }) };
}

/** For a template with no tool calls, or with a kind that Hearth does not read. */
function withToolsInWords({ system, messages, tools, ...rest }: Prompt): Prompt {
  const rule = 'To call a tool, write <tool_call>{"name":…,"arguments":{…}}</tool_call>. The tools:';
  const offer = tools.length > 0 ? [rule, ...tools.map((tool) => JSON.stringify(tool))] : [];
  const inWords = messages.map((message): Message => {
    if (message.role === 'user') return message;
    if (message.role === 'tool') return { role: 'user', text: `Result: ${message.text}` };
    const calls = message.calls.map(
      ({ name, args }) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`,
    );
    return { role: 'assistant', text: message.text + calls.join('\n'), calls: [] };
  });
  return { ...rest, system: [system, ...offer].join('\n'), messages: inWords, tools: [] };
}

/** Many templates insist that the two sides take turns. */
function alternating(turns: Turn[]): Turn[] {
  const merged: Turn[] = [];
  for (const turn of turns) {
    const last = merged.at(-1);
    if (last?.role !== turn.role || turn.role === 'tool' || last.tool_calls) merged.push(turn);
    else merged[merged.length - 1] = { ...turn, content: `${last.content}\n\n${turn.content}` };
  }
  return merged;
}

/** Lays prompts out as the model's own chat template does. */
export function layoutOf(model: LlamaModel): Layout {
  const source = model.fileInfo.metadata.tokenizer.chat_template ?? CHATML;
  const template = new Template(source);
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens;

  /** Splits whatever would be read as a marker, so that no text can end its own turn or begin another's. */
  function asText(text: string): string {
    const plain = text.replaceAll(SEAM, '').toWellFormed();
    const markers = [...new Set(model.tokenize(plain, true))].filter((token) => {
      const { control, unknown, userDefined } = model.getTokenAttributes(token);
      return control || unknown || (userDefined && /think>$/.test(model.detokenize([token], true)));
    });
    return markers
      .map((token) => model.detokenize([token], true))
      .filter((marker) => marker.length > 1)
      .reduce((all, marker) => all.split(marker).join(marker.slice(0, 1) + SEAM + marker.slice(1)), plain);
  }

  function guarded<Value>(value: Value): Value {
    const guard = (_: string, each: unknown): unknown => (typeof each === 'string' ? asText(each) : each);
    return JSON.parse(JSON.stringify(value), guard) as Value;
  }

  function render(given: Prompt, think: boolean | undefined, opensReply: boolean): string {
    const prompt = source.includes('<tool_call>') ? given : withToolsInWords(given);
    const tools = guarded(prompt.tools.map((tool) => ({ type: 'function', function: tool })));
    const withSystemAs = (role: string): string =>
      template.render({
        messages: alternating(guarded([{ role, content: prompt.system }, ...prompt.messages.map(turnOf)])),
        ...(tools.length > 0 && { tools }),
        add_generation_prompt: opensReply,
        enable_thinking: think ?? false,
        bos_token: bosString ?? '',
        eos_token: eosString ?? '',
      });
    try {
      return withSystemAs('system');
    } catch {
      // Some templates refuse a system message.
      return withSystemAs('user');
    }
  }

  function tokenize(text: string): Token[] {
    const tokens = text
      .split(SEAM)
      .flatMap((part, index) => model.tokenize(part, true, index > 0 ? 'trimLeadingSpace' : undefined));
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }

  return {
    whole(prompt, think) {
      const text = render(prompt, think, true);
      if (OPEN_THOUGHT.test(text)) return tokenize(think ? text : `${text}\n</think>\n\n`);
      return tokenize(think ? `${text}<think>\n` : text);
    },
    ahead(prompt, think, start = '') {
      const saying = (text: string): Token[] =>
        tokenize(render({ ...prompt, messages: [...prompt.messages, { role: 'user', text }] }, think, false));
      return start ? commonStart(saying(start), saying(`${start} a`)) : commonStart(saying('a'), saying('1'));
    },
    settled: (prompt, think) => tokenize(render(prompt, think, false)),
  };
}
