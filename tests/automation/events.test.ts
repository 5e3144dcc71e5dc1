import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { owner } from '#shared/callers.ts';
import { templateRule } from '#shared/rules.ts';
import { scriptedModel, tempFolder, testCore } from '../support/core.ts';
import { never } from '../support/model-server.ts';
import { daily, household, notify, on, tool } from './support.ts';

const PATIENCE = { timeout: 10_000 };
const adding = (item: string) => tool('shopping_add', { items: [item] });
const asking = (agent: string, prompt: string) => ({ kind: 'agent', agent, prompt });

async function withIngredientsRule() {
  const house = household();
  await house.core.tool('recipes_add', { title: 'Soup', ingredients: ['2 leeks'], steps: ['Cook.'] });
  const rule = templateRule('ingredients', { date: '2026-03-04', firstWeekday: 1 });
  return { house, id: await house.core.call('automation.save', rule) };
}

test('undoing a run also undoes what rules wrote because of it, however indirectly', async () => {
  const { house, id } = await withIngredientsRule();
  await house.add(on('itemAdded'), tool('chores_add', { chore: 'Buy {{title}}' }));
  const { runId } = await house.core.tool('menu_plan', { dish: 'soup', when: 'Friday' });
  await house.core.tool('menu_plan', { dish: 'eating out', when: 'Saturday' });
  await house.settle();
  expect(await house.shopping()).toEqual(['leeks']);
  expect(await house.core.call('chores.list', {})).toMatchObject([{ title: 'Buy leeks' }]);

  await house.core.call('activity.undo', { runId });
  await house.settle();
  expect(await house.shopping()).toEqual([]);
  expect(await house.core.call('chores.list', {})).toEqual([]);
  expect(await house.statuses(id)).toEqual(['undone']);
  expect(house.notices).toEqual([]);
});

test("Undo changes nothing when a rule's write has been edited since", async () => {
  const { house, id } = await withIngredientsRule();
  const { runId } = await house.core.tool('menu_plan', { dish: 'soup', when: 'Friday' });
  await house.settle();
  await house.core.tool('shopping_tick', { items: ['leeks'] });
  await expect(house.core.call('activity.undo', { runId })).rejects.toThrow('leeks');
  expect((await house.core.tool('menu_show', { when: 'Friday' })).text).toContain('Soup');
  expect(await house.statuses(id)).toEqual(['ok']);
});

test("a rule's run can be undone alone, and a command at the terminal sets rules off too", async () => {
  const { house, id } = await withIngredientsRule();
  await house.restartAt('2026-03-04T13:00+01:00', false);
  await house.core.tool('menu_plan', { dish: 'soup', when: 'Friday' });
  await house.restartAt('2026-03-04T13:01+01:00', false);
  expect(await house.shopping()).toEqual(['leeks']);
  await house.core.call('activity.undo', { runId: (await house.runs(id))[0].id });
  expect(await house.shopping()).toEqual([]);
  expect((await house.core.tool('menu_show', { when: 'Friday' })).text).toContain('Soup');
});

test('each household event is heard once for a whole change, and not when Undo puts a row back', async () => {
  const house = household();
  const events = ['mealPlanned', 'recipeAdded', 'itemAdded', 'itemBought', 'choreDone', 'eventAdded'];
  for (const event of events) await house.add(on(event), notify('{{title}}'), event);
  const calls = [
    ['menu_plan', { dish: 'Pie', when: 'Friday' }],
    ['recipes_add', { title: 'Soup', ingredients: ['salt'], steps: ['Cook.'] }],
    ['shopping_add', { items: ['milk', '"{{date}}" jam'] }],
    ['shopping_tick', { items: ['milk'] }],
    ['chores_add', { chore: 'Bins' }],
    ['chores_done', { chore: 'Bins' }],
    ['calendar_add', { title: 'Vet', when: 'Friday at 3' }],
  ] as const;
  for (const [name, args] of calls) expect(await house.core.tool(name, args)).toMatchObject({ ok: true });
  const { runId } = await house.core.tool('shopping_clear', { what: 'everything' });
  await house.core.call('activity.undo', { runId });
  await house.settle();
  expect(house.notices.map(({ title }) => title)).toEqual(events);
  expect(house.bodies()).toEqual(['Pie', 'Soup', 'milk\n"{{date}}" jam', 'milk', 'Bins', 'Vet']);
});

test('a rule that leads back to itself, alone or through another, runs once', async () => {
  const house = household();
  const alone = await house.add(on('choreDone'), tool('shopping_add', { items: ['soap'] }));
  const other = await house.add(on('itemAdded'), tool('chores_done', { chore: 'Sweep' }));
  await house.core.tool('chores_add', { chore: 'Sweep', when: 'every day' });
  await house.core.tool('shopping_add', { items: ['milk'] });
  await house.settle();
  expect([await house.statuses(other), await house.statuses(alone)]).toEqual([['ok', 'skipped'], ['ok']]);
  expect((await house.runs(other))[0].summary).toContain('led back to it');
});

test('many rules that answer each other come to an end', async () => {
  const house = household();
  const ids = [];
  for (const item of ['tea', 'jam', 'oil', 'rye', 'ham'])
    ids.push(await house.add(on('itemAdded'), adding(item)));
  const { runId } = await house.core.tool('shopping_add', { items: ['milk'] });
  await house.settle();
  const statuses = (await Promise.all(ids.map(house.statuses))).flat();
  expect(statuses.filter((status) => status === 'ok')).toHaveLength(25);
  await house.core.call('activity.undo', { runId });
  expect(await house.shopping()).toEqual([]);
});

test('a loop ends however many changes wait at once, and the history keeps 50 runs', async () => {
  const house = household();
  const id = await house.add(on('itemAdded'), adding('jam'));
  await Promise.all(Array.from({ length: 60 }, () => house.core.tool('shopping_add', { items: ['tea'] })));
  await house.settle();
  expect(await house.runs(id)).toHaveLength(50);
  expect((await house.core.call('activity.list', { limit: 500 })).filter(({ agent }) => agent)).toHaveLength(
    60,
  );
});

test('a rule is denied, and says so, until it has an "Always allow" of its own', async () => {
  const [folder, model] = [tempFolder(), await scriptedModel()];
  const approver = vi.fn(() => Promise.resolve('always'));
  const house = household(undefined, { settings: { ...model.settings(), folders: [folder] }, approver });
  const writing = (path: string) => ({ calls: [['files_write', { path, content: 'hello' }]] });
  model.reply(writing('chat.txt'));
  await house.core.ask('write hello to chat.txt', { agent: 'files' });
  expect(await house.core.call('permissions.list', {})).toMatchObject([{ agent: 'files' }]);

  const action = asking('files', 'write hello to {{date}}.txt');
  const id = await house.add(daily('07:30'), action, 'Diary');
  model.reply(writing('2026-03-05.txt'), { text: 'I could not.' });
  await house.wakeAt('2026-03-05T07:30+01:00');
  expect(existsSync(join(folder, '2026-03-05.txt'))).toBe(false);
  expect(approver).toHaveBeenCalledTimes(1);
  expect(house.notices).toMatchObject([
    { title: '“Diary” did not finish', body: expect.stringMatching(/2026-03-05\.txt.*nobody was there/) },
  ]);

  model.reply(writing('2026-03-05.txt'), writing('2026-03-06.txt'));
  await house.core.as(owner({ canAsk: true })).call('automation.run', { id });
  await house.settle();
  await house.wakeAt('2026-03-06T07:30+01:00');
  expect(approver.mock.calls.slice(1)).toMatchObject([[{ asker: 'The rule “Diary”' }, {}]]);
  expect(existsSync(join(folder, '2026-03-06.txt'))).toBe(true);
  expect(await house.statuses(id)).toEqual(['denied', 'ok', 'ok']);

  await house.core.call('automation.save', { id, name: 'Diary', trigger: daily('08:00'), action });
  expect(await house.core.call('permissions.list', {})).toHaveLength(2);
  const changed = asking('files', 'write over everything');
  await house.core.call('automation.save', { id, name: 'Diary', trigger: daily('08:00'), action: changed });
  expect(await house.core.call('permissions.list', {})).toMatchObject([{ agent: 'files' }]);
});

test('a rule gives the model up to a person, and goes on afterwards', async () => {
  const model = await scriptedModel();
  const house = household(undefined, { settings: model.settings() });
  const id = await house.add(daily('07:30'), asking('chat', 'say something cheerful'));
  const heard = await house.add(on('requestAnswered'), notify('Answered: {{title}}'));
  const person = Promise.withResolvers();
  model.reply(
    { text: 'Half a ', end: 'hang' },
    { wait: person.promise, text: 'Hello.' },
    { text: 'Cheer up.' },
  );
  await house.core.call('automation.run', { id });
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), PATIENCE);

  const turn = house.core.start('hello', { agent: 'chat' });
  await vi.waitFor(
    () => expect(model.requests).toMatchObject([{ closed: true }, { closed: false }]),
    PATIENCE,
  );
  person.resolve(null);
  await turn.ended;
  await house.settle();
  expect(house.bodies()).toEqual(['Answered: hello', 'Cheer up.']);
  expect(await house.statuses(heard)).toEqual(['ok']);
  const { events } = await house.core.call('automation.trace', { runId: (await house.runs(id))[0].id });
  expect(events).toContainEqual(expect.objectContaining({ type: 'trace', output: 'Cheer up.' }));
});

test('pausing a rule, or undoing its cause, stops it where it is', async () => {
  const model = await scriptedModel();
  const house = household(undefined, { settings: model.settings() });
  const id = await house.add(on('itemAdded'), asking('chat', 'what goes with {{title}}?'));
  model.reply({ wait: never }, { wait: never });
  const { runId } = await house.core.tool('shopping_add', { items: ['milk'] });
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), PATIENCE);
  await house.core.call('activity.undo', { runId });
  await house.core.tool('shopping_add', { items: ['jam'] });
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), PATIENCE);
  await house.core.call('automation.enable', { id, enabled: false });
  await house.settle();
  expect(await house.statuses(id)).toEqual(['stopped', 'stopped']);
  expect(house.notices).toEqual([]);
});

test('a run that Hearth died in is shown as failed, and is not repeated', async () => {
  const model = await scriptedModel();
  const house = household(undefined, { settings: model.settings() });
  const id = await house.add(daily('07:30'), asking('chat', 'hello'));
  model.reply({ wait: never });
  await house.core.call('automation.run', { id });
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), PATIENCE);
  const home = tempFolder();
  cpSync(house.core.home, home, { recursive: true });

  const after = testCore({ home, resident: true, now: () => Date.parse('2026-03-04T13:00Z') });
  vi.advanceTimersByTime(15_000);
  expect(await after.call('automation.history', { id })).toMatchObject([
    { status: 'failed', summary: expect.stringContaining('Hearth closed during this run') },
  ]);
});

test.each([
  [notify(' '), 'The notification is empty'],
  [notify('{{title}}'), 'nothing to put in {{title}}. It can fill {{date}}, {{week}}'],
  [notify('x'.repeat(10_001)), 'more than 10,000 characters'],
  [tool('shopping_add', { items: 3 }), 'items'],
  [tool('nothing', {}), 'There is no tool'],
  [tool('automation_run', { rule: 'Rule' }), 'A rule cannot make, change or start rules'],
  [asking('nobody', 'hello'), 'There is no agent'],
])('a rule that could not work is refused (%#)', async (action, cause) => {
  await expect(household().add(daily('07:30'), action)).rejects.toThrow(cause);
});

test('a deleted rule comes back with its history, and a failure is notified with its cause', async () => {
  const house = household();
  const id = await house.add(daily('07:30'), tool('shopping_tick', { items: ['caviar'] }));
  await house.wakeAt('2026-03-05T07:30+01:00');
  expect(house.bodies()).toEqual([expect.stringContaining('caviar')]);
  const { undoId } = await house.core.call('automation.delete', { id });
  await house.core.call('activity.undo', { runId: undoId });
  expect(await house.statuses(id)).toEqual(['failed']);
});
