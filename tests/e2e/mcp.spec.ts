import { join } from 'node:path';
import { expect, ROOT, test } from '#tests/support/app.ts';
import { ask, transcript } from '#tests/support/composer.ts';

const EVERYTHING = join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');

test('a pasted server is shown, started, given a specialist, and used in the chat', async ({
  launch,
  model,
}) => {
  test.slow();
  const app = await launch({
    config: { ...model.settings(), mcpServers: { broken: { command: 'no-such-program' } } },
  });
  const { page } = app;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('navigation').getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'MCP servers' }).click();
  await expect(page.getByRole('group', { name: 'broken' })).toContainText('no-such-program was not found');

  await press('Add a server');
  await expect(page.getByRole('button', { name: /^PostgreSQL/ })).toBeVisible();
  await app.screenshot('mcp-add');
  const demo = { command: process.execPath, args: [EVERYTHING], env: { REGION: 'eu' } };
  await page.getByRole('textbox', { name: /paste/ }).fill(JSON.stringify({ mcpServers: { demo } }));
  await press('Continue');
  await expect(page.getByRole('dialog')).toContainText(EVERYTHING);
  expect(await app.call('mcp.servers', {})).toHaveLength(1);
  await app.screenshot('mcp-review', { theme: 'dark' });
  await press('Add and start');

  const row = page.getByRole('group', { name: 'demo' });
  await expect(row).toContainText('Running', { timeout: 30_000 });
  await row.getByRole('switch', { name: 'Trust this server' }).click();
  await press('Edit demo');
  const variables = page.getByRole('textbox', { name: 'Environment variables' });
  await expect(variables).toHaveValue('REGION=eu');
  await variables.fill('REGION us');
  await press('Save');
  await expect(page.getByRole('dialog')).toContainText('Line 1 of the environment variables');
  await app.screenshot('mcp-edit', { theme: 'light' });
  await variables.fill('REGION=us');
  await press('Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  const { settings } = await app.call('settings.get', {});
  expect(settings.mcpServers.demo).toMatchObject({ ...demo, env: { REGION: 'us' }, trusted: true });
  await expect(row).toContainText('Running', { timeout: 30_000 });
  await row.getByText(/^\d+ tools$/).click();
  await expect(row.getByRole('listitem').filter({ hasText: 'demo_echo' })).toContainText('Reads');
  await app.screenshot('mcp-servers');
  await press('Make a specialist');
  await expect(row).not.toContainText('No agent has these tools');

  await page.getByRole('button', { name: /^New chat/ }).click();
  const box = page.getByRole('textbox', { name: 'Message', exact: true });
  await press('Conversation settings');
  await page.getByRole('radiogroup', { name: 'broken' }).getByRole('radio', { name: 'Off' }).click();
  await app.screenshot('mcp-conversation', { theme: 'dark' });
  await press('Save');
  await box.fill('/args');
  await expect(page.getByRole('option', { name: /demo:args-prompt/ })).toBeVisible();
  await box.press('Enter');
  await page.getByRole('textbox', { name: 'city' }).fill('Girona');
  await press('Insert');
  await expect(box).toHaveValue(/weather in Girona/);

  const calls: [string, unknown][] = [
    ['demo_get-tiny-image', {}],
    ['demo_get-structured-content', { location: 'Chicago' }],
    ['demo_trigger-elicitation-request', {}],
  ];
  model.reply({ calls }, { text: 'All done.' });
  await ask(page, '@demo run the demonstration');
  await expect(transcript(page).getByRole('img', { name: 'A picture from demo' })).toBeVisible();
  await expect(transcript(page)).toContainText('“Always allow” does not apply here');
  await app.screenshot('mcp-approval');
  await press('Allow for this conversation');
  const form = page.getByRole('dialog', { name: '“demo” asks' });
  await form.getByRole('textbox').first().fill('Anna');
  await app.screenshot('mcp-form', { theme: 'dark' });
  await form.getByRole('button', { name: 'Send' }).click();
  await expect(transcript(page)).toContainText('Name: Anna');
  await box.fill('/');
  await expect(transcript(page)).toContainText('All done.');
  await app.screenshot('mcp-slash', { theme: 'dark' });
});
