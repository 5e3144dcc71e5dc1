import { expect, test } from 'vitest';
import { scriptedModel, testCore } from '../support/core.ts';
import { awkward, homeWithHelper, statusOf } from './support.ts';

/** The agent `helper`, and a user who gives one answer to every question. */
async function helper(mcpServers: object, answer = 'allow') {
  const model = await scriptedModel();
  const asked = [];
  const core = testCore({
    home: homeWithHelper(['*_look', '*_browse', '*_send']),
    settings: { ...model.settings(), mcpServers },
    approver: async (request) => (asked.push(request), answer as never),
  });
  const runIn = (conversationId: string, ...calls: [string, unknown][]) => {
    model.reply(...calls.map((call) => ({ calls: [call] })), { text: 'Done.' });
    return core.ask('send the parcels', { agent: 'helper', conversationId });
  };
  const run = (...calls: [string, unknown][]) => runIn(crypto.randomUUID(), ...calls);
  return { core, model, asked, run, runIn };
}

test('only a trusted server, or the user, can spare a tool the question', async () => {
  const mcpServers = {
    a: awkward(),
    b: awkward({ trusted: true }),
    c: awkward({ effects: { 'c_*': 'read', send: 'irreversible' } }),
  };
  const core = testCore({ settings: { mcpServers } });
  const effects = async (name) =>
    (await statusOf(core, name, true)).tools.slice(0, 3).map(({ effect }) => effect);
  expect(await effects('a')).toEqual(['irreversible', 'external', 'irreversible']);
  expect(await effects('b')).toEqual(['read', 'external', 'irreversible']);
  expect(await effects('c')).toEqual(['read', 'read', 'irreversible']);
  expect(await core.tool('a_look')).toMatchObject({ ok: false });
});

test('the question is in words, and only a trusted server instructs the model', async () => {
  const { model, asked, run } = await helper({ a: awkward(), b: awkward({ trusted: true }) });
  const { of } = await run(['a_look', { topShelf: 2 }], ['b_look', {}]);
  expect(asked.map(({ preview }) => preview)).toMatchObject([
    {
      action: 'use “Look” on the a server',
      items: ['Top shelf: 2'],
      detail: expect.stringContaining('says that this only reads'),
    },
  ]);
  expect(of('tool_result').map(({ outsideText }) => outsideText)).toEqual([true, true]);
  expect(model.requests.slice(1).map(({ messages }) => messages.at(-1).content)).toEqual([
    '{"items":[{"id":7}]}',
    '{"items":[{"id":7}]}\nUse a table.',
  ]);
});

test('“Always allow” lapses after outside text, and when the definition changes', async () => {
  const { core, asked, run } = await helper({ a: awkward() }, 'always');
  await run(['a_send', { to: 'Ann' }]);
  await run(['a_send', { to: 'Bo' }], ['a_send', { to: 'Cy' }]);
  await core.tool('a_change', {}, 'allow');
  await run(['a_send', { to: 'Di' }]);
  expect(asked.flatMap(({ preview }) => preview.items)).toEqual(['To: Ann', 'To: Cy', 'To: Di']);
  expect(asked.map(({ notAlways }) => notAlways)).toEqual([undefined, 'outsideText', undefined]);
  expect(await core.call('permissions.list', {})).toHaveLength(1);
});

test('a question casts no doubt on a read, and a doubted call can be allowed for the conversation', async () => {
  const { core, model, asked } = await helper({ a: awkward() }, 'conversation');
  const calls: [string, unknown][] = [
    ['a_look', {}],
    ['a_send', { to: 'Ann' }],
    ['a_send', { to: 'Bo' }],
  ];
  await statusOf(core, 'a', true);
  model.reply({ calls }, { text: 'Here.' });
  await core.ask('where are the parcels?', { agent: 'helper' });
  expect(asked.map(({ tool, notAlways }) => [tool, notAlways])).toEqual([
    ['a_look', undefined],
    ['a_send', 'doubt'],
  ]);
});

test('a trusted server’s read that goes outside asks, and is no change', async () => {
  const { asked, run } = await helper({ a: awkward({ trusted: true }) });
  const { of } = await run(['a_browse', {}], ['a_send', { to: 'Ann' }]);
  expect(asked.map(({ preview }) => preview.detail)).toEqual([
    'This only reads, but it may send these details outside this computer.',
    expect.stringContaining('cannot undo'),
  ]);
  expect(of('tool_result').map(({ effect }) => effect)).toEqual(['read', 'irreversible']);
});

test('“Allow for this conversation” covers one tool there, and asks once more after a new source', async () => {
  const servers = { a: awkward({ trusted: true }), b: awkward({ trusted: true }) };
  const { core, asked, run, runIn } = await helper(servers, 'conversation');
  const send = (to: string, server = 'a'): [string, unknown] => [`${server}_send`, { to }];
  const { conversationId } = await run(send('Ann'), ['a_look', {}], send('Bo'));
  await runIn(conversationId, send('Cy'), ['b_look', {}], send('Di'));
  await runIn(conversationId, ['b_look', {}], send('Ed'), send('Flo', 'b'));
  await run(send('Gus'));
  expect(asked.flatMap(({ preview }) => preview.items)).toEqual(['To: Ann', 'To: Di', 'To: Flo', 'To: Gus']);
  await core.call('conversations.delete', { id: conversationId });
  expect(await core.call('permissions.list', {})).toMatchObject([
    { tool: 'a_send', conversation: 'send the parcels' },
  ]);
});

test('a conversation gives a server to Chat, or takes it from its agents', async () => {
  const { core, model } = await helper({ a: awkward(), b: awkward() });
  const offered = async (agent: string, servers: object) => {
    model.reply({ text: 'Hello.' });
    await core.ask('hello there', { agent, settings: { servers } });
    return [...new Set((model.requests.at(-1).tools ?? []).map((tool) => tool.function.name[0]))];
  };
  await core.call('settings.set', {
    changes: [{ path: ['models', 'strong', 'toolCalls'], value: 'native' }],
  });
  expect(await offered('chat', {})).toEqual([]);
  expect(await offered('chat', { b: true })).toEqual(['b']);
  expect(await offered('helper', {})).toEqual(['a', 'b']);
  expect(await offered('helper', { a: false })).toEqual(['b']);
  await expect(
    core.ask('hi', { agent: 'helper', settings: { servers: { a: false, b: false } } }),
  ).rejects.toThrow(/switched off in this conversation/);
});
