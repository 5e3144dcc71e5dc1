import { expect, test } from 'vitest';
import type { Message } from '#main/models/index.ts';
import { HYBRID, tinyGguf } from './random-weights.ts';
import { asking, engineHome, openModel, replyOf } from './tiny-model.ts';

/** Like Qwen3.5's, it writes each argument by itself, and opens a reply otherwise than it later recalls it. */
const TEMPLATE = `{% for m in messages %}<|im_start|>{{ m.role }}
{{ m.content }}{% for call in m.tool_calls or [] %}<tool_call>{{ call.function.name }}
{% for key, value in call.function.arguments | items %}{{ key }}=
{{- value | tojson if value is mapping or (value is sequence and value is not string) else value | string }}
{% endfor %}</tool_call>{% endfor %}<|im_end|>{% endfor %}
{% if add_generation_prompt %}<|im_start|>assistant
<think>{% endif %}`;
const FILE = tinyGguf({ 'tokenizer.chat_template': TEMPLATE }, 1, HYBRID);
/** The opening of a reply, and the marks around a request. */
const FRAME = 50;

function after(...requests: string[]) {
  const turns = requests.map((text): Message[] => [
    { role: 'user', text },
    { role: 'assistant', text: 'Done.', calls: [] },
  ]);
  return { history: { turns, omitted: 0 } };
}

test('a hybrid model reads a conversation once, however much is typed and taken back', async () => {
  const home = engineHome({ maxTokens: 60 }, FILE);
  const model = await openModel(home);
  // Its reply passes the size at which another model's context would be moved.
  const first = 'milk '.repeat(172);
  expect((await replyOf(model, asking(first))).promptTokens).toBeLessThan(1024);

  const words = 'and put some of the good tea on the list as well'.split(' ');
  for (const count of words.keys())
    await model.warm(asking('', after(first)), { draft: words.slice(0, count + 1).join(' ') });
  const typed = await replyOf(model, asking(words.join(' '), after(first)));
  expect(typed.read).toBeLessThan(FRAME);

  const retyped = await replyOf(model, asking('no, jam', after(first)));
  expect(retyped.read).toBeLessThan(FRAME);
  await model.close();

  const restarted = await openModel(home);
  const afresh = await replyOf(restarted, asking('no, jam', after(first)));
  expect(afresh.text).toBe(retyped.text);
  expect(afresh.cachedTokens).toBeGreaterThan(0);
  expect((await replyOf(restarted, asking('add milk'))).read).toBeLessThan(FRAME);
});

test('an earlier call may have arguments of any type', async () => {
  const model = await openModel(engineHome({ toolCalls: 'native' }, FILE));
  const lamp = { name: 'lamp_set', description: 'Light', parameters: { type: 'object' }, examples: [] };
  const promptWith = async (args: unknown): Promise<number | null> => {
    const turn: Message[] = [
      { role: 'user', text: 'lights' },
      { role: 'assistant', text: '', calls: [{ callId: 'a', name: 'lamp_set', args }] },
      { role: 'tool', callId: 'a', name: 'lamp_set', text: 'Lit' },
    ];
    return (await replyOf(model, asking('', { tools: [lamp], turn }))).promptTokens;
  };
  const given = { on: true, level: 0.5, room: '', also: ['hall', null], at: { hour: null } };
  expect(await promptWith({ ...given, until: null })).toBe(await promptWith(given));
  expect(await promptWith(null)).toBeLessThan(Number(await promptWith(given)));
});
