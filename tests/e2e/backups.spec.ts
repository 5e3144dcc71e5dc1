import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from '#tests/support/app.ts';
import { button } from '#tests/support/chat.ts';

async function openData({ page }: App): Promise<void> {
  await page.getByRole('navigation').getByRole('button', { name: 'Settings', exact: true }).click();
  await page.getByRole('tab', { name: 'Data' }).click();
}

function pick({ electron }: App, path: string): Promise<void> {
  return electron.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
  }, path);
}

test('everything is exported and restored, and its access stays off until it is confirmed', async ({
  launch,
  newFolder,
}) => {
  const folder = newFolder();
  const mcpServers = { notes: { command: 'no-such-program', args: ['--all'] } };
  const app = await launch({ config: { folders: [folder], mcpServers } });
  const { page, home } = app;
  await app.call('chores.save', { title: 'Bins' });
  await openData(app);
  await button(page, 'Back up now').click();
  await expect(page.getByText('Made by you')).toBeVisible();
  const drive = newFolder();
  await pick(app, drive);
  await button(page, 'Choose a folder…').click();
  await expect(page.getByText(/^Last copied on/)).toBeVisible();
  expect(readdirSync(drive)).toEqual([expect.stringMatching(/\.zip$/)]);
  rmSync(drive, { recursive: true });
  await app.call('backups.create', {});
  await expect(page.getByRole('tabpanel').getByText(/Connect its drive/)).toBeVisible();
  await app.screenshot('data-missing-drive', { theme: 'dark' });
  await button(page, 'Stop copying').click();
  await pick(app, folder);
  await button(page, 'Export…').click();
  await expect(page.getByText(`Exported to ${folder}`)).toBeVisible();
  await app.screenshot('data', { theme: 'light' });
  const [archive] = readdirSync(folder);
  await app.call('chores.save', { title: 'Windows' });

  writeFileSync(join(folder, 'list.zip'), 'milk');
  await pick(app, join(folder, 'list.zip'));
  await button(page, 'Choose a file…').click();
  await expect(page.getByText(/nothing was changed. It is not an export/)).toBeVisible();

  await pick(app, join(folder, archive));
  await button(page, 'Choose a file…').click();
  await expect(page.getByRole('dialog')).toContainText(/1 chore,.*2 settings that give access/);
  await app.screenshot('data-restore', { theme: 'dark' });
  // The test must be the one to start the app again, or it could not reach it.
  await app.electron.evaluate(({ app: shell }) => void (shell.relaunch = () => console.log('relaunch')));
  const asked = app.electron.waitForEvent('console', (message) => message.text() === 'relaunch');
  const closed = app.electron.waitForEvent('close');
  await button(page, 'Restore and restart').click();
  await Promise.all([asked, closed]);

  const restored = await launch({ home });
  expect(await restored.call('chores.list', {})).toMatchObject([{ title: 'Bins' }]);
  await openData(restored);
  await expect(restored.page.getByText('Before a restore')).toBeVisible();
  await expect(restored.page.getByText('no-such-program --all')).toBeVisible();
  await restored.screenshot('data-held', { theme: 'light' });
  await restored.page.getByRole('button', { name: /^Turn on: Let agents reach a folder/ }).click();
  await expect(restored.page.getByRole('button', { name: /^Turn on/ })).toHaveCount(1);
  await button(restored.page, 'Leave the rest off').click();
  await expect(restored.page.getByText('Off since the restore')).toBeHidden();
  expect((await restored.call('settings.get', {})).settings).toMatchObject({
    folders: [folder],
    mcpServers: { notes: { disabled: true } },
  });
});
