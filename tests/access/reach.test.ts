import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installed } from '#main/config/index.ts';
import { guest } from '#shared/callers.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';

async function limited({ files = {}, settings = {}, ...door } = {}) {
  const model = await scriptedModel();
  const folder = tempFolder({ 'diary.txt': 'a private thought' });
  const core = testCore({
    home: tempFolder(files),
    settings: { ...model.settings({ toolCalls: 'native' }), folders: [folder], ...settings },
    ...door,
  });
  return { model, folder, core, reach: await core.call('access.mcpReach', {}) };
}

test('an agent beyond the reach is refused when picked or mentioned', async () => {
  const { core, reach } = await limited();
  await expect(core.ask('read diary.txt', { agent: 'files', reach })).rejects.toThrow('not been granted');
  await expect(core.ask('@files read diary.txt', { reach })).rejects.toThrow('not been granted');
  await expect(core.ask('hello', { agent: 'nobody', reach })).rejects.toThrow(/called “nobody”\.$/);
  expect(await core.call('conversations.list', {})).toEqual([]);
});

test('only the owner picks a conversation’s model or servers', async () => {
  const { core, reach } = await limited();
  for (const choice of [
    { model: { endpoint: 'local', model: 'big' } },
    { settings: { servers: { a: true } } },
  ])
    await expect(core.ask('hello', { ...choice, reach })).rejects.toMatchObject({ key: 'access.notOpen' });
});

test.each(['read the file diary.txt', 'show the shopping list, and then read the file diary.txt'])(
  'neither routing, a plan nor the fallback leads beyond it: %s',
  async (request) => {
    const { core, reach } = await limited({ settings: { models: {}, router: { fallback: 'files' } } });
    expect((await core.ask(request)).of('route')[0].agents).toContain('files');
    const { agents } = (await core.ask(request, { reach })).of('route')[0];
    expect(reach.agents).toEqual(expect.arrayContaining(agents));
  },
);

test('a household agent that the user has given other tools has only the household’s', async () => {
  const file = `---
tools: [shopping_list, files_read]
context: [{ tool: files_read, args: { path: diary.txt } }]
---
Shop.`;
  const { model, core, reach } = await limited({ files: { 'agents/shopping.md': file } });
  model.reply({ calls: [['files_read', { path: 'diary.txt' }]] }, { text: 'I cannot.' });
  const run = await core.ask('my diary', { agent: 'shopping', reach });
  expect(run.of('tool_result').map(({ ok }) => ok)).toEqual([false, false]);
  expect(model.requests[0].tools.map((tool) => tool.function.name)).toEqual(['shopping_list']);
  expect(JSON.stringify([model.requests, run.events])).not.toContain('a private thought');
});

test('a grant brings an agent’s tools, and “Always allow” counts only for the user', async () => {
  const asked = [];
  const { model, folder, core, reach } = await limited({
    approver: async (request) => (asked.push(request), request.canRemember ? 'always' : 'deny'),
  });
  const read = { name: 'files_read', args: { path: 'diary.txt' } };
  const write = async (content: string, options = {}) => {
    model.reply({ calls: [['files_write', { path: 'note.txt', content }]] });
    await core.ask(`write ${content} to note.txt`, { agent: 'files', ...options });
  };
  await write('one');
  expect(
    await core.as(guest('program', reach)).call('tools.run', { runId: randomUUID(), ...read }),
  ).toMatchObject({ ok: false });

  await core.call('settings.set', { changes: [{ path: ['mcpClients', 'agents'], value: ['files'] }] });
  const wider = await core.call('access.mcpReach', {});
  expect(
    await core.as(guest('program', wider)).call('tools.run', { runId: randomUUID(), ...read }),
  ).toMatchObject({
    ok: true,
  });
  const refused = write('two', { reach: wider });
  model.reply({ text: 'It was denied.' });
  await refused;
  expect(asked.map(({ asker }) => asker)).toEqual(['Files', 'Files, for An MCP client,']);
  expect(readFileSync(join(folder, 'note.txt'), 'utf8')).toBe('one');
});

test('an MCP server’s tools come only with a grant, even when it is named like a household module', async () => {
  const server = {
    command: process.execPath,
    args: [installed('node_modules/@modelcontextprotocol/server-memory/dist/index.js')],
    env: { MEMORY_FILE_PATH: join(tempFolder(), 'memory.jsonl') },
  };
  const { core, reach } = await limited({
    files: { 'agents/notes.md': '---\ntools: [menu_read_graph]\n---\n' },
    settings: { mcpServers: { menu: server }, mcpClients: { agents: ['notes'] } },
  });
  expect(reach.tools).toContain('menu_read_graph');
  expect(reach.tools).not.toContain('menu_delete_entities');
  const { token } = await core.call('access.createToken', {});
  expect((await core.call('access.identify', { token })).reach.tools).not.toContain('menu_read_graph');
});

test('a conversation is open to a caller only while every turn in it is theirs', async () => {
  const { model, core, reach } = await limited();
  model.reply({ text: 'One.' }, { text: 'Two.' }, { text: 'Three.' });
  const chat = { agent: 'chat', conversationId: randomUUID() };
  await core.ask('hello', { ...chat, reach });
  await core.ask('again', { ...chat, reach });
  await expect(core.ask('hi', { ...chat, reach: { ...reach, caller: 'token 1' } })).rejects.toThrow(
    'someone else',
  );
  await core.ask('my own words', chat);
  await expect(core.ask('what did they say?', { ...chat, reach })).rejects.toThrow('someone else');
  expect((await core.call('chat.turns', chat)).turns).toHaveLength(3);
});
