import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';

async function setUp() {
  const model = await scriptedModel();
  const core = testCore({ settings: model.settings() });
  const chat = (text, reply, options = {}) => {
    model.reply({ text: reply });
    return core.ask(text, { agent: 'chat', ...options });
  };
  const titles = async (query) =>
    (await core.call('conversations.search', { query })).map(({ title }) => title);
  return { model, core, chat, titles };
}

test('search ignores accents and case, finds Chinese, and takes any text as text', async () => {
  const { core, chat, titles } = await setUp();
  await chat('Spanish', 'Mañana hay jamón y crème brûlée.');
  await chat('Chinese', '今晚我们吃西红柿炒鸡蛋');
  await chat('Vietnamese', 'Đường và trứng');
  expect(await titles('JAMON manan')).toEqual(['Spanish']);
  expect(await titles('鸡蛋')).toEqual(['Chinese']);
  expect(await titles('蛋鸡')).toEqual([]);
  expect(await titles('duong')).toEqual(['Vietnamese']);
  for (const query of ['"', 'a OR', 'NEAR(x*', "'; --", '']) expect(await titles(query)).toEqual([]);
  expect((await core.call('conversations.search', { query: 'brulee' }))[0].found.excerpt).toContain('brûlée');
});

test('rename, pin, export and delete', async () => {
  const { core, chat, titles } = await setUp();
  const { conversationId: id } = await chat('About boilers', ['They ', 'heat ', 'water.']);
  await chat('Newer', 'Yes.');
  await core.call('conversations.update', { id, title: 'Heating / notes', pinned: true });
  expect(await core.call('conversations.list', {})).toMatchObject([
    { title: 'Heating / notes' },
    { title: 'Newer' },
  ]);
  expect(await core.call('conversations.export', { id, format: 'markdown' })).toEqual({
    name: 'Heating notes.md',
    text: '# Heating / notes\n\n## You\n\nAbout boilers\n\n## Chat (scripted)\n\nThey heat water.\n',
  });
  await core.call('conversations.delete', { id });
  expect(await titles('water')).toEqual([]);
});

test.each([
  ['guided', true],
  ['free', false],
])('whether Chat asks a %s model to be brief: %s', async (guidance, asked) => {
  const model = await scriptedModel();
  const core = testCore({ settings: model.settings({ guidance }) });
  model.reply({ text: 'It moves heat.' });
  await core.ask('Explain heat pumps', { agent: 'chat' });
  expect(model.requests[0].messages[0].content.includes('briefly')).toBe(asked);
});

test('turns come in pages, oldest first', async () => {
  const { core, chat } = await setUp();
  const { conversationId } = await chat('1', 'a');
  for (const text of ['2', '3']) await chat(text, 'a', { conversationId });
  const page = await core.call('chat.turns', { conversationId, limit: 2 });
  expect(page).toMatchObject({ turns: [{ request: '2' }, { request: '3' }], more: true });
  expect(await core.call('chat.turns', { conversationId, before: page.turns[0].id })).toMatchObject({
    turns: [{ request: '1' }],
    more: false,
  });
});

test('editing a request takes back what it wrote, and sets aside the turns after it', async () => {
  const { model, core, chat } = await setUp();
  const add = (item) => ({ calls: [['shopping_add', { items: [item] }]] });
  model.reply(add('6 eggs'));
  const { conversationId, runId } = await core.ask('add 6 eggs', { agent: 'shopping' });
  await chat('thanks', 'Welcome.', { conversationId });
  model.reply(add('12 eggs'));
  await core.ask('add 12 eggs', { agent: 'shopping', conversationId, replaces: runId });
  expect((await core.tool('shopping_list')).data.items).toMatchObject([{ quantity: 12 }]);
  expect((await core.call('chat.turns', { conversationId })).turns).toMatchObject([
    { request: 'add 12 eggs' },
  ]);
});

test('earlier versions come back with the turns that followed them, and only those in view reach the model', async () => {
  const { model, core, chat } = await setUp();
  const { conversationId, runId: cats } = await chat('cats?', 'Cats purr.');
  const more = (text, reply, replaces?) => chat(text, reply, { conversationId, replaces });
  const view = async (runId) => {
    await core.call('chat.showVersion', { runId });
    return (await core.call('chat.turns', { conversationId })).turns;
  };
  const why = await more('why?', 'Comfort.');
  await more('why?', 'Habit.', why.runId);
  await view(why.runId);
  const dogs = await more('dogs?', 'Dogs bark.', cats);
  await more('loudly?', 'Yes.');
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toMatch(/cats|comfort|habit/i);
  await expect(view(why.runId)).rejects.toThrow();

  expect(await view(cats)).toMatchObject([
    {
      request: 'cats?',
      versions: [
        { id: cats, wording: 0 },
        { id: dogs.runId, wording: 1 },
      ],
    },
    { id: why.runId, versions: [{ wording: 0 }, { wording: 0 }] },
  ]);
  expect(await core.call('conversations.list', {})).toMatchObject([{ title: 'cats?' }]);
  expect(await view(dogs.runId)).toMatchObject([{ request: 'dogs?' }, { request: 'loudly?' }]);
});

test('only one version’s change stands, whichever version is answered again', async () => {
  const { model, core } = await setUp();
  const conversationId = crypto.randomUUID();
  const add = (item, replaces?) => {
    model.reply({ calls: [['shopping_add', { items: [item] }]] });
    return core.ask(`add ${item}`, { agent: 'shopping', conversationId, replaces });
  };
  const names = async () => (await core.tool('shopping_list')).data.items.map(({ name }) => name);
  const { runId } = await add('rice');
  await add('jam', runId);
  await core.call('chat.showVersion', { runId });
  expect((await core.call('chat.trace', { runId })).events.at(-1).kind).toBe('undone');
  expect(await names()).toEqual(['jam']);
  await add('tea', runId);
  expect(await names()).toEqual(['tea']);
});

test('an answer that was stopped is a version, and a failure that is tried again is not', async () => {
  const { model, core, chat } = await setUp();
  model.reply({ status: 500, error: 'out of memory' });
  const { conversationId, runId: failed } = await core.ask('a story', { agent: 'chat' });
  const whole = await chat('a story', 'The end.', { conversationId, replaces: failed });
  model.reply({ text: 'Once upon a time', end: 'hang' });
  const cut = core.start('a story', { agent: 'chat', conversationId, replaces: whole.runId });
  await expect.poll(() => cut.of('text')).not.toEqual([]);
  await cut.stop();
  await cut.ended;
  expect((await core.call('chat.turns', { conversationId })).turns).toMatchObject([
    { id: cut.runId, versions: [{ id: whole.runId }, { id: cut.runId }] },
  ]);
});

test('a conversation keeps its own model and instructions, and one answer can have another model', async () => {
  const chats = { capabilities: ['completion'] };
  const model = await scriptedModel({ small: chats, 'big/v2': chats, other: chats });
  const core = testCore({ settings: model.settings() });
  const ask = (options) => (
    model.reply({ text: 'Oui.' }),
    core.ask('hola, ¿qué tal estás?', { agent: 'chat', ...options })
  );
  const settings = { model: { endpoint: 'local', model: 'big/v2' }, instructions: 'Answer in French.' };
  const { conversationId, runId } = await ask({ settings });
  await ask({ conversationId, replaces: runId, model: { endpoint: 'local', model: 'other' } });
  await ask({ conversationId });
  await ask({});
  expect(model.requests.map((sent) => [sent.model, sent.messages[0].content.endsWith('in French.')])).toEqual(
    [
      ['big/v2', true],
      ['other', true],
      ['big/v2', true],
      ['small', false],
    ],
  );
  expect(model.requests[0].messages.at(-1).content).toBe('hola, ¿qué tal estás?');
  await core.call('conversations.update', {
    id: conversationId,
    settings: { model: { endpoint: 'gone', model: 'x' } },
  });
  await expect(core.ask('hi', { conversationId })).rejects.toThrow(/“gone”, which has been removed/);
});

test('editing the first message changes the title, unless the user gave one', async () => {
  const { core, chat } = await setUp();
  const title = async () => (await core.call('conversations.list', {}))[0].title;
  const { conversationId, runId } = await chat('about cats', 'Yes.');
  const edit = (text, replaces) => chat(text, 'Yes.', { conversationId, replaces });
  const first = await edit('about dogs', runId);
  expect(await title()).toBe('about dogs');
  await edit('about fish', (await chat('about dogs', 'Yes.', { conversationId })).runId);
  expect(await title()).toBe('about dogs');
  await core.call('conversations.update', { id: conversationId, title: 'Pets' });
  await edit('about birds', first.runId);
  expect(await title()).toBe('Pets');
});

test('a run can be undone after a restart, and the turn then says so', async () => {
  const { model, core } = await setUp();
  model.reply({ calls: [['shopping_add', { items: ['milk'] }]] });
  const { runId } = await core.ask('add milk', { agent: 'shopping' });
  await core.close();
  const again = testCore({ home: core.home });
  expect((await again.call('chat.trace', { runId })).undoable).toBe(true);
  await again.call('activity.undo', { runId });
  const turn = await again.call('chat.trace', { runId });
  expect([turn.undoable, turn.events.at(-1).kind]).toEqual([false, 'undone']);
  expect((await again.tool('shopping_list')).data.items).toEqual([]);
});

test('an answer that fails to be regenerated is kept with its change, and the next try replaces it', async () => {
  const { model, core, chat, titles } = await setUp();
  const add = (item) => ({ calls: [['shopping_add', { items: [item] }]] });
  model.reply(add('2 eggs'));
  const { conversationId, runId } = await core.ask('add 2 eggs', { agent: 'shopping' });
  await chat('thanks', 'Welcome.', { conversationId });
  const turns = async () => (await core.call('chat.turns', { conversationId })).turns;
  const eggs = async () => (await core.tool('shopping_list')).data.items.map(({ quantity }) => quantity);
  const again = (replaces) => core.ask('add 3 eggs', { agent: 'shopping', conversationId, replaces });
  const before = await turns();

  let failed = { runId };
  for (let tries = 0; tries < 2; tries++) {
    model.reply({ status: 500, error: 'out of memory' });
    failed = await again(failed.runId);
    expect(failed.done.status).toBe('error');
    expect(await turns()).toEqual([...before, expect.objectContaining({ id: failed.runId })]);
    expect([await eggs(), await titles('welcome')]).toEqual([[2], ['add 2 eggs']]);
  }
  model.reply(add('3 eggs'));
  await again(failed.runId);
  expect([await turns(), await eggs()]).toMatchObject([[{ request: 'add 3 eggs' }], [3]]);
});

test('a request whose item was changed since is not regenerated', async () => {
  const { model, core } = await setUp();
  model.reply({ calls: [['shopping_add', { items: ['2 eggs'] }]] });
  const { conversationId, runId } = await core.ask('add 2 eggs', { agent: 'shopping' });
  await core.tool('shopping_change', { item: 'eggs', to: '6' });
  await expect(
    core.ask('add 2 eggs', { agent: 'shopping', conversationId, replaces: runId }),
  ).rejects.toThrow(/“eggs” has been changed/);
  expect((await core.call('chat.turns', { conversationId })).turns).toMatchObject([{ id: runId }]);
});

test('deleting a conversation leaves nothing of a file that it read', async () => {
  const model = await scriptedModel();
  const folders = [tempFolder({ 'safe.txt': `The code is zanzibar. ${'And more. '.repeat(600)} zanzibar` })];
  const core = testCore({ settings: { ...model.settings(), folders } });
  const holders = () =>
    ['hearth.db', 'hearth.db-wal'].filter((name) => readFileSync(join(core.home, name)).includes('anzibar'));
  model.reply({ calls: [['files_read', { path: 'safe.txt' }]] }, { text: 'It is zanzibar.' });
  const { conversationId } = await core.ask('what is the code in safe.txt?', { agent: 'files' });
  await core.tool('shopping_list');
  expect(holders()).not.toEqual([]);
  await core.call('conversations.delete', { id: conversationId });
  expect(await core.call('activity.list', {})).toMatchObject([{ tool: 'shopping_list' }]);
  expect(holders()).toEqual([]);
});
