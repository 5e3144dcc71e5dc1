import { randomUUID } from 'node:crypto';
import { openConfig, openKeychain } from '#main/config/index.ts';
import { createEvents } from '#main/events/index.ts';
import { createModels, type Message, type ToolCall } from '#main/models/index.ts';
import { createNet } from '#main/net/index.ts';
import type { Stage, System } from './attempt.ts';
import { NOW, TIME_ZONE } from './household.ts';

const BASELINE_STEPS = 4;
const TODAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: TIME_ZONE }).format(NOW);
const BASELINE_PROMPT =
  "You are a household assistant. Use the tools to read and change the family's shopping list, calendar, " +
  'chores, menu, recipes and files. Change only what the user asks for. When no tool is needed, answer in ' +
  `words. Be brief. Today is ${TODAY}.`;

interface Served {
  endpoint: object;
  model: string;
}

/**
 * Every system gets the same model, with the same limits. The translating tool calls a model itself, which would push the
 * baseline's long prompt out of its server's cache, so `own` can put that call elsewhere.
 */
export function settingsFor(served: Served, own = served): object {
  const limits = { seed: 1, temperature: 0, maxTokens: 160, contextTokens: 8192 };
  const profile = { endpoint: 'own', model: own.model, ...limits };
  return {
    endpoints: { bench: { ...served.endpoint, trusted: true }, own: { ...own.endpoint, trusted: true } },
    models: {
      fast: profile,
      strong: profile,
      baseline: { endpoint: 'bench', model: served.model, ...limits, toolCalls: 'native' },
    },
  };
}

export function onEngine(gguf: string, threads?: string): Served {
  return { endpoint: { provider: 'builtin', threads: threads && Number(threads) }, model: gguf };
}

function hearth({ core }: Stage): ReturnType<System> {
  const conversationId = randomUUID();
  return {
    say: (text) =>
      new Promise((resolve, reject) => {
        const runId = randomUUID();
        let answer = '';
        core.subscribe((news) => {
          if (news.type !== 'run' || news.runId !== runId) return;
          if (news.event.type === 'text') answer += news.event.text;
          if (news.event.type === 'done') resolve(answer);
        });
        core.call('chat.send', { runId, conversationId, text }).catch(reject);
      }),
  };
}

/** What other desktop clients do: one agent, every tool as a native call, and a reply after each result. */
function baseline({ core, home, count }: Stage): ReturnType<System> {
  const config = openConfig(home, createEvents());
  const models = createModels({ home, config, keychain: openKeychain(home), net: createNet(config) });
  const { signal } = new AbortController();
  const turns: Message[][] = [];

  async function ask(turn: Message[]): Promise<{ text: string; calls: (ToolCall & { callId: string })[] }> {
    const model = await models.open('baseline', signal);
    const tools = (await core.call('tools.list', {})).map(({ effect, ...offer }) => offer);
    const history = { turns: turns.slice(0, -1), omitted: 0 };
    const calls = [];
    let text = '';
    for await (const chunk of model.stream({ system: BASELINE_PROMPT, tools, history, turn, signal })) {
      if (chunk.type === 'text') text += chunk.text;
      if (chunk.type === 'call') calls.push({ callId: randomUUID(), name: chunk.name, args: chunk.args });
      if (chunk.type === 'end') count(chunk.usage);
    }
    return { text, calls };
  }

  return {
    async say(text) {
      const turn: Message[] = [{ role: 'user', text }];
      turns.push(turn);
      for (let step = 0; step < BASELINE_STEPS; step++) {
        const reply = await ask(turn);
        turn.push({ role: 'assistant', ...reply });
        if (reply.calls.length === 0) break;
        for (const { callId, name, args } of reply.calls) {
          const result = await core.call('tools.run', { runId: randomUUID(), name, args });
          turn.push({ role: 'tool', callId, name, text: result.ok ? result.text : `Error: ${result.text}` });
        }
      }
      return turn.flatMap((message) => (message.role === 'assistant' && message.text) || []).join('\n');
    },
    close: config.close,
  };
}

/** `builtin` is Hearth again, on its own engine and the same model's GGUF file, and `reader` is Hearth with no model. */
export const SYSTEMS = { baseline, hearth, builtin: hearth, reader: hearth };
