import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { button, expect, lastTurn, messageBox, send, test } from '#tests/support/chat.ts';
import { filesHolding } from '#tests/memory/bytes.ts';

test('what is remembered is shown with its source, edited, and forgotten in open windows', async ({
  launch,
  model,
}) => {
  model.reply({ calls: [['memory_save', { text: 'our boiler is a Glowworm' }]] });
  const app = await launch({ config: model.settings({ toolCalls: 'native' }) });
  const { page } = app;
  const rows = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  const open = (name: string) =>
    page.getByRole('navigation').getByRole('button', { name, exact: true }).first().click();
  await messageBox(page).fill('@memory remember that our boiler is a Glowworm');
  await expect.poll(() => filesHolding(app.home, 'Glowworm'), 'the draft is on the disk').not.toEqual([]);
  await send(page, '@memory remember that our boiler is a Glowworm');
  await expect(lastTurn(page)).toContainText('Remembered');
  await app.call('tools.run', {
    runId: crypto.randomUUID(),
    name: 'memory_save',
    args: { text: 'The <b>warranty</b> ends in 2031' },
  });

  await open('Memory');
  const line = page.getByRole('textbox', { name: 'Something to remember' });
  await line.fill('I’m vegetarian');
  await line.press('Enter');
  await button(page, 'Edit “I’m vegetarian”').click();
  await page.getByRole('textbox', { name: 'What to remember' }).fill('I’m vegan');
  await button(page, 'Save').click();
  await expect(rows('Profile')).toContainText([/I’m vegan.*You typed/, /Glowworm.*You said/]);
  await expect(rows('Notes')).toContainText([/<b>warranty<\/b>.*Not your words/]);
  await app.screenshot('memory', { theme: 'light' });

  mkdirSync(join(app.home, 'backups'), { recursive: true });
  const db = new Sqlite(join(app.home, 'hearth.db'), { readonly: true });
  db.prepare('VACUUM INTO ?').run(join(app.home, 'backups', 'earlier.db'));
  db.close();
  await page.getByRole('searchbox', { name: 'Search memory' }).fill('VÉGAN');
  await expect(rows('Profile')).toHaveCount(1);
  await button(page, 'Forget “I’m vegan”').click();
  await app.screenshot('memory-forget', { theme: 'light' });
  await button(page, 'Forget').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('earlier.db');
  await page.getByRole('searchbox', { name: 'Search memory' }).clear();
  await app.screenshot('memory-backups', { theme: 'dark' });

  await page.getByRole('button', { name: /^Open the conversation/ }).click();
  await expect(lastTurn(page)).toContainText('Glowworm');
  const [boiler] = (await app.call('memory.list', {})).filter(({ kind }) => kind === 'fact');
  await app.call('memory.forget', { id: boiler.id });
  await expect(lastTurn(page)).toContainText('remember that [forgotten]');
  await expect(page.locator('body')).not.toContainText('Glowworm');
  await app.screenshot('memory-chat', { theme: 'light' });

  // The folder also holds what the windows keep, such as drafts.
  await app.close();
  expect(filesHolding(app.home, 'Glowworm')).toEqual([join('backups', 'earlier.db')]);
});
