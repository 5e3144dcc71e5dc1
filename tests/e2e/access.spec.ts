import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, ROOT, test, type App } from '#tests/support/app.ts';
import { button } from '#tests/support/chat.ts';

const INSPECTOR = join(ROOT, 'node_modules/@modelcontextprotocol/inspector-cli/build');

/** It looks for its own package.json from the working directory. */
async function addWithInspector(server: string[], item: string): Promise<void> {
  const call = ['--method', 'tools/call', '--tool-name', 'shopping_add', '--tool-arg', `items=["${item}"]`];
  const { stdout } = await promisify(execFile)(process.execPath, ['cli.js', '--cli', ...server, ...call], {
    cwd: INSPECTOR,
  });
  expect(JSON.parse(stdout)).toMatchObject({ isError: false });
}

async function openSettings({ page }: App, section: string): Promise<void> {
  await page.getByRole('navigation').getByRole('button', { name: 'Settings', exact: true }).click();
  await page.getByRole('tab', { name: section }).click();
}

test('the MCP Inspector adds to the open shopping list, and a skill is imported', async ({
  launch,
  newFolder,
}) => {
  test.slow();
  const app = await launch({ config: { api: { port: 0 } } });
  const { page } = app;
  const shown = (label: string) => page.getByRole('figure', { name: label }).locator('pre').innerText();

  await openSettings(app, 'Access');
  const config = join(newFolder(), 'mcp.json');
  writeFileSync(config, await shown('Paste this'));
  await app.screenshot('access');
  await page.getByRole('switch', { name: 'Answer requests' }).click();
  const [url] = /http:[^,]+/.exec(await page.getByText('Listening on').innerText());
  await button(page, 'New token').click();
  await page.getByLabel('Name').fill('Kitchen tablet');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Files' }).click();
  await app.screenshot('access-new-token');
  await button(page, 'Create').click();
  const authorization = `Bearer ${await shown('Token')}`;
  await app.screenshot('access-token', { theme: 'dark' });
  await button(page, 'Done').click();

  await page.getByRole('navigation').getByText('Shopping', { exact: true }).click();
  await expect(page.getByText('The list is empty')).toBeVisible();
  await addWithInspector(['--config', config, '--server', 'hearth'], '2 l milk');
  await expect(page.getByRole('checkbox', { name: 'milk' })).toBeVisible();
  await addWithInspector(
    [`${url}/mcp`, '--transport', 'http', '--header', `Authorization: ${authorization}`],
    'tea',
  );
  await expect(page.getByRole('checkbox', { name: 'tea' })).toBeVisible();

  await openSettings(app, 'Access');
  await expect(page.getByRole('group', { name: 'Kitchen tablet' })).toContainText('Files · Last used');
  await button(page, 'Revoke Kitchen tablet').scrollIntoViewIfNeeded();
  await app.screenshot('access-on', { theme: 'dark' });
  await button(page, 'Revoke Kitchen tablet').click();
  await button(page, 'Revoke').click();
  await expect(page.getByText('No tokens yet')).toBeVisible();
  expect((await fetch(`${url}/api/approval`, { headers: { authorization } })).status).toBe(401);

  const skill = newFolder();
  writeFileSync(
    join(skill, 'SKILL.md'),
    '---\nname: stain-removal\ndescription: Gets stains out of clothes.\n---\nBlot.',
  );
  writeFileSync(join(skill, 'soak.js'), '');
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, skill);
  await page.getByRole('tab', { name: 'Skills' }).click();
  await button(page, 'Import a folder').click();
  await page.getByText('Not used by any agent').click();
  await page.getByRole('checkbox', { name: 'Chores' }).click();
  await expect(page.getByText('Used by Chores')).toBeVisible();
  mkdirSync(join(app.home, 'skills/unfinished'));
  await expect(page.getByText(/unfinished has no SKILL\.md/)).toBeVisible();
  await app.screenshot('skills');
});
