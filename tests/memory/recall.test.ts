import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { guest } from '#shared/callers.ts';
import { remembering } from './support.ts';

const FACTS = {
  diet: "I'm vegetarian",
  boiler: 'our boiler is a Vaillant',
  milk: 'the milk comes from Hartley Farm',
  caldera: 'la contraseña del garaje es girasol',
  gos: 'el meu gos es diu Trufa',
  xe: 'xe máy của tôi màu đỏ',
  cat: '我的猫叫咪咪',
};

async function knowing() {
  const core = await remembering();
  for (const text of Object.values(FACTS)) await core.type(text);
  const recalled = async (request: string, agent?: string, more?: object) => {
    const briefing = await core.briefing(request, agent, more);
    return Object.keys(FACTS).filter((name) => briefing.includes(FACTS[name]));
  };
  return { ...core, recalled };
}

test('a fact told in one conversation reaches the model in the next', async () => {
  const core = await remembering();
  await core.tell('remember that our boiler is a Vaillant', 'our boiler is a Vaillant');
  await core.briefing('what make is our boiler?');
  expect(core.model.requests.at(-1).messages.at(-1).content).toContain('"our boiler is a Vaillant"');
});

test('only the facts that bear on a request are given, by words or by subject', async () => {
  const { recalled } = await knowing();
  const cases: [string, string, string[]][] = [
    ['why do BOILERS lose pressure in cold weather?', 'chat', ['boiler']],
    ['cual es la contrasena del garaje?', 'chat', ['caldera']],
    ['com es diu el meu gos?', 'chat', ['gos']],
    ['xe may cua toi mau gi?', 'chat', ['xe']],
    ['我的猫几岁了？', 'chat', ['cat']],
    ['what should I cook?', 'chat', ['diet']],
    ['¿qué ceno hoy?', 'chat', ['diet']],
    ['今晚吃什么？', 'chat', ['diet']],
    ['fill next week', 'menu', ['diet']],
    ['something quick', 'recipes', ['diet']],
    ['tell me a joke', 'chat', []],
    ['what is the capital of Peru?', 'chat', []],
    ['how does a wind farm store its power overnight?', 'chat', []],
    ['translate "the boiler is broken" into French', 'utility', []],
    ['add milk', 'shopping', []],
  ];
  for (const [request, agent, names] of cases) expect(await recalled(request, agent), request).toEqual(names);
});

test('a recalled fact is no ground for a write', async () => {
  const core = await remembering();
  await core.type("I'm allergic to peanuts");
  core.model.reply({ calls: [['menu_plan', { dish: 'peanuts', when: 'Friday' }]] }, { text: 'No.' });
  const run = await core.ask('put lasagne on Friday', { agent: 'menu', approve: 'deny' });
  expect(run.of('briefing')[0].text).toContain('peanuts');
  expect(run.of('tool_result')).toMatchObject([{ refused: true }]);
});

test('an HTTP or MCP client gets nothing unless it was granted the memory agent', async () => {
  const { recalled, call, as } = await knowing();
  const tokenWith = async (agents: string[]) => {
    const { token } = await call('access.createToken', { agents });
    return (await call('access.identify', { token })).reach;
  };
  const find = (reach) =>
    as(guest('program', reach)).call('tools.run', { runId: randomUUID(), name: 'memory_find', args: {} });
  for (const reach of [await tokenWith([]), await call('access.mcpReach', {})]) {
    expect(await recalled('fill next week', 'menu', { reach })).toEqual([]);
    expect(await find(reach).then(JSON.stringify, String)).not.toContain('Vaillant');
  }
  const reach = await tokenWith(['memory']);
  expect(await recalled('fill next week', 'menu', { reach })).toEqual(['diet']);
  expect((await find(reach)).text).toContain('Vaillant');
});

test('nothing is recalled while the agent is switched off', async () => {
  const { recalled, call } = await knowing();
  await call('settings.set', { changes: [{ path: ['agents', 'memory', 'enabled'], value: false }] });
  expect(await recalled('what make is our boiler?')).toEqual([]);
});
