import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from '#tests/support/app.ts';
import { startModelServer } from '#tests/support/model-server.ts';

const openActivity = (app: App) =>
  app.page.getByRole('navigation').getByRole('button', { name: 'Activity', exact: true }).click();

test('actions and decisions appear as they happen, filtered and a page at a time', async ({
  launch,
  newFolder,
}) => {
  const app = await launch({ config: { folders: [newFolder()] } });
  const main = app.page.getByRole('main');
  const rows = main.getByRole('listitem');
  await openActivity(app);
  await expect(main.getByText('Nothing has happened yet')).toBeVisible();

  await app.tool('files_write', { path: 'notes.txt', content: 'Call <b>Marta</b>\nBuy stamps' });
  for (let count = 0; count < 205; count++)
    await app.tool('utility_calculate', { expression: `${count} + 1` });
  await app.tool('files_read', { path: 'note.txt' });
  await app.tool('shopping_add', { items: ['milk', '6 eggs'] });
  await app.tool('files_delete', { path: 'notes.txt' }, 'deny');
  await expect(rows.first()).toContainText(/Delete files.*notes\.txt.*Denied/);
  await expect(rows).toHaveCount(50);
  await rows.nth(2).getByRole('button').click();
  await expect(rows.nth(2)).toContainText('Did you mean notes.txt?');
  await app.screenshot('activity', { theme: 'light' });
  await main.getByRole('button', { name: 'Show older' }).click();
  await expect(rows).toHaveCount(100);

  await main.getByRole('radio', { name: 'Changes only' }).click();
  await expect(rows).toHaveText([/Denied/, /milk, 6 eggs/, /Allowed/]);
  await rows.last().getByRole('button').click();
  await expect(rows.last().getByRole('definition')).toHaveText([
    'notes.txt',
    'Call <b>Marta</b> Buy stamps',
    'Created notes.txt',
  ]);
  await app.screenshot('activity', { theme: 'dark' });
});

test('an action leads to its conversation, where results are cards', async ({ launch, newFolder }) => {
  const folder = newFolder();
  mkdirSync(join(folder, 'Bills'));
  writeFileSync(join(folder, 'notes.txt'), 'Call Marta. '.repeat(200));
  const model = await startModelServer();
  const app = await launch({ config: { ...model.settings({ toolCalls: 'native' }), folders: [folder] } });
  const main = app.page.getByRole('main');
  const conversationId = randomUUID();
  await openActivity(app);
  for (const [agent, text, name, args] of [
    ['files', 'What files do I have?', 'files_list', {}],
    ['utility', 'Share 100 between 3', 'utility_calculate', { expression: '100 / 3' }],
  ] as const) {
    model.reply({ calls: [[name, args]] });
    await app.call('chat.send', { runId: randomUUID(), conversationId, agent, text });
    await expect.poll(() => app.call('conversations.list', {})).toMatchObject([{ running: false }]);
  }

  await main.getByRole('button', { name: /List files by Files/ }).click();
  await main.getByRole('button', { name: 'Open the conversation' }).click();
  await expect(main.getByRole('listitem').filter({ hasText: 'notes.txt' }).last()).toContainText('2.4 kB');
  await expect(main.getByRole('region', { name: '100 / 3' })).toContainText('≈ 33.3333333333');
  await app.screenshot('cards', { theme: 'light' });
  await model.close();
});

test('what was deleted can be restored, or removed for good', async ({ launch, newFolder }) => {
  const folder = newFolder();
  mkdirSync(join(folder, 'Drafts'));
  for (const name of ['old.txt', 'plan.md', 'Drafts/letter.txt']) writeFileSync(join(folder, name), 'first');
  const app = await launch({ config: { folders: [folder] } });
  const main = app.page.getByRole('main');
  await openActivity(app);
  await main.getByRole('tab', { name: 'Recently deleted' }).click();
  await app.tool('files_delete', { path: ['old.txt', 'Drafts'] });
  await app.tool('files_write', { path: 'plan.md', content: 'second' });
  await expect(main.getByRole('listitem')).toHaveCount(3);
  await app.screenshot('recently-deleted', { theme: 'light' });

  await main.getByRole('button', { name: 'Restore old.txt' }).click();
  await expect(main.getByRole('listitem')).toHaveCount(2);
  expect(readFileSync(join(folder, 'old.txt'), 'utf8')).toBe('first');
  await main.getByRole('button', { name: 'Restore plan.md' }).click();
  await expect(app.page.getByText('restored as plan (restored).md')).toBeVisible();

  await main.getByRole('button', { name: 'Empty' }).click();
  await app.page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(main.getByText('Nothing deleted')).toBeVisible();
  expect(existsSync(join(folder, 'Drafts'))).toBe(false);
});

test('a double click takes one row, a stray click loses no form, and deletions can be restored', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const main = page.getByRole('main');
  const open = (name: string) =>
    page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await app.call('shopping.add', { listId: 1, text: 'apples, bananas, cherries, figs, grapes' });
  for (const name of ['Maya', 'Sam']) await app.call('members.save', { name, colour: 'blue' });

  await open('Shopping');
  // The pause lets the next row move up under the pointer.
  await main.getByRole('checkbox', { name: 'apples' }).dblclick({ delay: 150 });
  await main.getByText('bananas').hover();
  await button('Remove bananas').dblclick({ delay: 150 });
  const items = await app.call('shopping.items', { listId: 1 });
  expect(items.map(({ name, done }) => (done ? '✓' : name))).toEqual(['✓', 'cherries', 'figs', 'grapes']);

  await open('Calendar');
  await button('New event').first().click();
  await page.getByLabel('Title').fill('Piano');
  await page.mouse.click(5, 400);
  await expect(page.getByLabel('Title')).toHaveValue('Piano');
  await button('Cancel').click();

  await open('Members');
  await button('Remove Maya').dblclick({ delay: 150 });
  await expect(page.getByRole('dialog')).toContainText('Remove Maya?');
  await app.screenshot('remove-member', { theme: 'light' });
  await button('Remove').dblclick({ delay: 150 });
  await expect.poll(() => app.call('members.list', {})).toMatchObject([{ name: 'Sam' }]);

  await openActivity(app);
  await main.getByRole('tab', { name: 'Recently deleted' }).click();
  await expect(main.getByRole('listitem')).toHaveText([/Maya/, /bananas/]);
  await app.screenshot('recently-deleted-household', { theme: 'dark' });
  await button('Restore Maya').click();
  await expect(main.getByRole('listitem')).toHaveCount(1);
  expect(await app.call('members.list', {})).toHaveLength(2);
});
