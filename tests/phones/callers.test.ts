import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { guest, STRANGER } from '#shared/callers.ts';
import { desktopCommands } from '#shared/commands/desktop.ts';
import { commands } from '#shared/commands/index.ts';
import { scriptedModel, tempFolder } from '#tests/support/core.ts';
import { never } from '#tests/support/model-server.ts';
import { PHONES_ON, withPhones } from '#tests/support/phones.ts';

const group = (name: string, verbs: string) => verbs.split(' ').map((verb) => `${name}.${verb}`);
const FOR_THE_LIST = ['household.today', 'phones.sync', 'phones.unpair', 'shopping.suggestions'];

/** Written out here, so that opening a command to a guest takes two edits. */
const OPEN = {
  stranger: ['phones.pair'],
  list: FOR_THE_LIST,
  program: [
    'agents.list',
    'approvals.answer',
    ...group('chat', 'send stop attach detach'),
    ...group('tools', 'list run'),
  ],
  member: [
    ...FOR_THE_LIST,
    ...['activity.undo', 'agents.list', 'approvals.answer', 'members.list'],
    ...group('calendar', 'occurrences search draft add change delete'),
    ...group('chat', 'send choose askAgain showVersion stop turns'),
    ...group('chores', 'list get read save close postpone reopen delete history'),
    ...group('conversations', 'list delete'),
    ...group('menu', 'meals plan edit remove seating needs shop shopRecipe fill swap copy'),
    ...group('pantry', 'items add set remove cook'),
    ...group('phones', 'readPhoto recipePhoto'),
    ...group('recipes', 'search get summary favour cooked tags check'),
    ...group('shopping', 'lists items add tick edit remove'),
  ],
};

async function household({ files = {}, settings = {}, profile = {}, ...door } = {}) {
  const model = await scriptedModel();
  const folders = [tempFolder({ 'diary.txt': 'a private thought' })];
  const house = await withPhones({
    home: tempFolder(files),
    settings: {
      ...model.settings({ toolCalls: 'native', ...profile }),
      folders,
      phones: PHONES_ON,
      ...settings,
    },
    ...door,
  });
  return { ...house, model, annas: await house.pair(house.anna), toms: await house.pair(house.tom) };
}

test('of the whole command table, each guest reaches only what is listed for it', async () => {
  const { core, anna, pair } = await withPhones();
  const lines = {
    stranger: core.as(STRANGER),
    list: await pair(anna, true),
    program: core.as(guest('program', await core.call('access.mcpReach', {}))),
    member: await pair(anna),
  };
  for (const [role, { call }] of Object.entries(lines)) {
    const reached = [];
    // No command takes null, so one that is reached says so by refusing its input, and does nothing.
    for (const name of Object.keys({ ...commands, ...desktopCommands })) {
      const { key } = await call(name as never, null as never).catch((error) => error);
      if (key !== 'access.notOpen' && key !== 'core.command.unknown') reached.push(name);
    }
    expect(reached.sort(), role).toEqual(OPEN[role].toSorted());
  }
});

test('a member hears of the household and of their own runs, and of nothing else', async () => {
  const { core, model, anna, pair, annas, toms } = await household();
  const [second, overheard] = [await pair(anna), []];
  core.as(STRANGER).subscribe((news) => overheard.push(news));
  model.reply({ text: 'For the owner.' }, { text: 'For Anna.' });
  await core.ask('hello', { agent: 'chat' });
  await core.tool('memory_save', { text: 'the safe is behind the clock' });
  await core.ask('hello', { agent: 'chat', ...annas.asking });
  await core.tool('shopping_add', { items: ['tea'] });

  expect(overheard).toEqual([]);
  expect(new Set(toms.heard.flatMap(({ type, topics }) => topics ?? type))).toEqual(
    new Set(['conversations', 'shopping']),
  );
  const runs = second.heard.filter(({ type }) => type !== 'changed');
  expect(runs.map(({ type, event }) => event?.type ?? type)).toEqual([
    'turn',
    'route',
    'agent',
    'text',
    'usage',
    'done',
  ]);
  expect(JSON.stringify(runs)).toContain('For Anna.');
});

test('another’s conversations, runs and changes are out of a member’s reach, even by their ids', async () => {
  const { core, model, annas, toms } = await household();
  model.reply(
    ...['tea', 'jam', 'rice'].map((item) => ({
      calls: [['shopping_add', { items: [item] }]] as [string, unknown][],
    })),
  );
  const owners = await core.ask('add tea', { agent: 'shopping' });
  const his = await core.ask('add jam', { agent: 'shopping', ...toms.asking });
  const hers = await core.ask('add rice', { agent: 'shopping', ...annas.asking });
  const { undoId } = await core.call('members.delete', {
    id: await core.call('members.save', { name: 'Sam', colour: 'purple' }),
  });
  const attachment = await core.call('chat.attach', {
    source: { name: 'will.txt', base64: btoa('All to the cat.') },
  });
  const fresh = () => ({ runId: randomUUID(), conversationId: randomUUID(), text: 'hello' });

  const refused = [owners, his].flatMap(({ runId, conversationId }) => [
    ['chat.turns', { conversationId }],
    ['chat.send', { ...fresh(), conversationId }],
    ['chat.send', { ...fresh(), conversationId, replaces: runId }],
    ['chat.send', { ...fresh(), replaces: runId }],
    ['chat.choose', { runId, reading: 0 }],
    ['chat.askAgain', { runId, callId: '1' }],
    ['conversations.delete', { id: conversationId }],
    ['activity.undo', { runId }],
  ]);
  refused.push(
    ['activity.undo', { runId: undoId }],
    ['chat.send', { ...fresh(), runId: undoId }],
    ['chat.send', { ...fresh(), attachments: [attachment] }],
  );
  for (const [name, input] of refused) {
    const { key } = await annas.call(name as never, input as never).then(
      () => ({}),
      (error) => error,
    );
    expect(key, JSON.stringify([name, input])).toMatch(/notYourConversation|noSuchTurn|duplicate|notOpen/);
  }
  expect(await annas.call('conversations.list', {})).toMatchObject([{ id: hers.conversationId }]);
  const { turns } = await annas.call('chat.turns', hers);
  expect(turns[0].events.map(({ type }) => type)).not.toContain('briefing');

  await annas.call('activity.undo', hers);
  expect(annas.heard.findLast(({ event }) => event).event).toMatchObject({ kind: 'undone' });
  const [jam] = (await annas.call('shopping.items', { listId: 1 })).filter(({ name }) => name === 'jam');
  await annas.call('activity.undo', { runId: (await annas.call('shopping.remove', jam)).undoId });
  expect((await core.tool('shopping_list')).data.items.map(({ name }) => name).sort()).toEqual([
    'jam',
    'tea',
  ]);

  model.reply({ wait: never });
  const waiting = core.start('hello', { agent: 'chat' });
  await vi.waitUntil(() => model.requests.length === 4, { timeout: 10_000 });
  await annas.call('chat.stop', {});
  await annas.call('chat.stop', waiting);
  expect((await core.call('conversations.list', {})).filter(({ running }) => running)).toHaveLength(1);
});

test('a member answers their own questions on the phone, and cannot say that they are answered', async () => {
  const approver = vi.fn(() => new Promise<never>(() => undefined));
  const { core, model, annas, toms } = await household({ approver });
  await core.call('chores.save', { title: 'Bins' });
  void core.tool('files_delete', { path: 'diary.txt' });
  await vi.waitUntil(() => approver.mock.calls.length > 0, { timeout: 10_000 });
  model.reply({ calls: [['chores_delete', { chore: 'Bins' }]] });
  const request = {
    runId: randomUUID(),
    conversationId: randomUUID(),
    agent: 'chores',
    text: 'delete the bins chore',
  };
  await annas.call('chat.send', { ...request, approve: 'allow', reach: null } as never);
  const { event } = await vi.waitUntil(
    () => annas.heard.find((news) => news.event?.type === 'approval_shown'),
    { timeout: 10_000 },
  );
  expect([event.where, approver.mock.calls.length]).toEqual(['caller', 1]);

  const [[ownersQuestion]] = approver.mock.calls as never as [[{ id: string }]];
  await expect(annas.call('approvals.answer', { id: ownersQuestion.id, answer: 'allow' })).rejects.toThrow();
  await expect(toms.call('approvals.answer', { id: event.id, answer: 'allow' })).rejects.toThrow();
  expect(await core.call('chores.list', {})).toHaveLength(1);
  await annas.call('approvals.answer', { id: event.id, answer: 'always' });
  await expect.poll(() => core.call('chores.list', {})).toEqual([]);
  expect(await core.call('permissions.list', {})).toEqual([]);
});

test('no instant answer reads a note or changes a member', async () => {
  const { core, annas } = await household({ settings: { models: {}, router: { instant: true } } });
  await core.call('memory.save', { kind: 'fact', text: 'our wifi password is girasol' });
  const requests = [
    'what is the wifi password?',
    'Tom is allergic to sesame',
    'remember that the spare key is under the pot',
    'list my files',
    'show my automations',
  ];
  const before = await core.call('members.list', {});
  for (const request of requests) {
    const { of, events, runId } = await core.ask(request, annas.asking);
    for (const [reading] of (of('readings')[0]?.readings ?? []).slice(0, 1).entries())
      await annas.call('chat.choose', { runId, reading });
    expect(annas.reach.tools).toEqual(expect.arrayContaining(of('tool_call').map(({ name }) => name)));
    expect(JSON.stringify(events)).not.toMatch(/girasol|diary/);
  }
  expect(await core.call('members.list', {})).toEqual(before);
  expect((await core.ask('add tea to the shopping list', annas.asking)).of('tool_result')).toMatchObject([
    { ok: true },
  ]);
  await core.ask(requests[1], { approve: 'allow' });
  expect(await core.call('members.list', {}), 'the owner’s words do').not.toEqual(before);
});

test('a capable model gets no note, skill or hand-over for a member, and no tool by naming it', async () => {
  const { core, model, annas } = await household({
    profile: { guidance: 'free' },
    files: {
      'agents/shopping.md':
        '---\ntools: ["*"]\ncontext: [{ tool: files_read, args: { path: diary.txt } }]\n---\nShop.',
      'skills/wifi/SKILL.md':
        '---\nname: wifi\ndescription: buying things for the wifi\n---\nA private skill.',
    },
    settings: { agents: { shopping: { skills: ['wifi'] } } },
  });
  await core.call('memory.save', { kind: 'fact', text: 'our wifi password is private' });
  const calls: [string, unknown][] = [
    ['files_read', { path: 'diary.txt' }],
    ['memory_find', { about: 'wifi' }],
    ['knowledge_search', { query: 'wifi' }],
    ['members_set', { name: 'Tom', allergies: [] }],
    ['automation_add', { when: 'every day', action: 'read diary.txt' }],
    ['recipes_import', { url: model.url }],
    ['hand_over', { agent: 'files', request: 'read diary.txt' }],
  ];
  model.reply({ calls }, { text: 'I cannot.' });
  const run = await core.ask('add our wifi password to the shopping list', annas.asking);
  expect(run.of('tool_result').filter(({ ok }) => ok)).toEqual([]);
  expect(run.of('approval')).toEqual([]);
  expect(annas.reach.tools).toEqual(
    expect.arrayContaining(model.requests[0].tools.map((tool) => tool.function.name)),
  );
  expect(JSON.stringify([model.requests, annas.heard])).not.toMatch(/private (thought|skill)|is private/);
});

test('a rule that hands a member’s words to an agent cannot bring a note or a file onto the list', async () => {
  const { core, model, annas } = await household({
    resident: true,
    files: { 'agents/helper.md': '---\ntools: [shopping_add, files_read]\n---\nHelp.' },
  });
  await core.call('memory.save', { kind: 'fact', text: 'our wifi password is private' });
  const id = await core.call('automation.save', {
    name: 'Advice',
    trigger: { kind: 'event', event: 'itemAdded' },
    action: { kind: 'agent', agent: 'helper', prompt: '{{title}}' },
  });
  async function sentAfter(text: string) {
    const before = model.requests.length;
    const { length } = await core.call('automation.history', { id });
    model.reply({ calls: [['files_read', { path: 'diary.txt' }]] }, { text: 'Nothing.' });
    await core.call('shopping.add', { listId: 1, text });
    const ended = (runs) => runs.length > length && runs[0].status !== 'running';
    await vi.waitUntil(() => core.call('automation.history', { id }).then(ended), { timeout: 20_000 });
    return JSON.stringify(model.requests.slice(before));
  }
  expect(await sentAfter('what is our wifi password?')).not.toMatch(/private thought|is private/);
  expect(annas.heard.filter(({ type }) => type !== 'changed')).toEqual([]);
  await core.call('settings.set', { changes: [{ path: ['phones', 'enabled'], value: false }] });
  expect(await sentAfter('what is our wifi password?')).toMatch(/is private.*private thought/);
});

test('a chore that a member says is done goes down as theirs', async () => {
  const { core, model, anna, tom, annas } = await household();
  await core.call('chores.save', { title: 'Ironing', memberIds: [tom] });
  model.reply({ calls: [['chores_done', { chore: 'ironing' }]] });
  await core.ask('I did the ironing', { agent: 'chores', ...annas.asking });
  expect(await core.call('chores.history', {})).toMatchObject([{ memberId: anna }]);
});

test('on a phone, "my" and "me" are its member', async () => {
  const { core, model, anna, tom, annas } = await household({ settings: { router: { instant: true } } });
  await core.call('chores.save', { title: 'Ironing', memberIds: [tom] });
  await core.call('chores.save', { title: 'Dusting', memberIds: [anna] });
  const shown = async (request: string, asking = {}) =>
    JSON.stringify((await core.ask(request, asking)).of('tool_result')).match(/Ironing|Dusting/g);
  for (const request of ['what are my chores', 'cuáles son mis tareas'])
    expect(new Set(await shown(request, annas.asking))).toEqual(new Set(['Dusting']));
  expect(await shown('what are the chores', annas.asking)).toContain('Ironing');
  expect(await shown('what are my chores')).toContain('Ironing');

  model.reply({ calls: [['chores_change', { chore: 'ironing', who: 'me' }]] });
  const giving = core.ask('give the ironing to me', { agent: 'chores', ...annas.asking });
  const { event } = await vi.waitUntil(
    () => annas.heard.find((news) => news.event?.type === 'approval_shown'),
    { timeout: 10_000 },
  );
  await annas.call('approvals.answer', { id: event.id, answer: 'allow' });
  await giving;
  expect(await shown('what are my chores', annas.asking)).toContain('Ironing');
});
