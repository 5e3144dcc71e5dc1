import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { parse } from 'yaml';
import { confinedTo, PULLED, scriptedLibrary, type ScriptedLibrary } from '#tests/setup/scripted-library.ts';
import { freeAddress } from '#tests/setup/stand-in-program.ts';
import { startAnthropicServer } from '#tests/support/anthropic-server.ts';
import { expect, test as base, type App } from '#tests/support/app.ts';
import { startOpenAiServer } from '#tests/support/openai-server.ts';

const test = base.extend<{ server: ScriptedLibrary; app: App }>({
  async server({ newFolder }, use) {
    void newFolder;
    const server = await scriptedLibrary({
      'small:2b': ['completion', 'tools'],
      'large:9b': ['completion', 'tools', 'thinking', 'vision'],
    });
    await use(server);
    await server.close();
  },
  async app({ launch, newFolder, server }, use) {
    const config = `# Ours
endpoints:
  local: { url: "${server.url}" }
models:
  fast: { endpoint: local, model: "small:2b" }
  strong: { endpoint: local, model: "small:2b" }
`;
    await use(await launch({ config, env: confinedTo(server.url, newFolder()) }));
  },
});

const configText = (app: App) => readFileSync(join(app.home, 'config.yaml'), 'utf8');
const saved = (app: App) => expect.poll(() => parse(configText(app)));

async function open({ page }: App, section: string) {
  await page.getByRole('navigation').getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: section }).click();
  return page;
}

test('general settings reach config.yaml, and a broken file is shown and left alone', async ({ app }) => {
  const page = await open(app, 'General');
  await expect(page.getByText(app.home)).toBeVisible();
  await app.screenshot('settings-general', { theme: 'light' });
  await page.getByRole('radio', { name: 'Dark' }).click();
  await open(app, 'Dates and units');
  await page.getByLabel('Time zone').selectOption('Europe/Madrid');
  await open(app, 'General');
  await page.getByLabel('Quick ask shortcut').click();
  await page.keyboard.press('Control+Alt+H');
  const timeout = page.getByLabel('Seconds to answer');
  await timeout.fill('soon');
  await timeout.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 1 to 86,400.');
  await timeout.fill('90');
  await open(app, 'Privacy');
  await page.getByRole('switch', { name: 'Local only' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Allow' }).click();
  await saved(app).toMatchObject({
    desktop: { theme: 'dark', shortcut: 'Control+Alt+H' },
    timeZone: 'Europe/Madrid',
    approval: { timeoutSeconds: 90 },
    localOnly: false,
  });
  expect(configText(app)).toContain('# Ours');

  await open(app, 'General');
  writeFileSync(join(app.home, 'config.yaml'), 'localOnly: perhaps');
  await expect(page.getByRole('alert')).toContainText('line 1');
  await page.getByRole('radio', { name: 'Light' }).click();
  await expect(page.getByText('The setting was not saved')).toBeVisible();
  expect(configText(app)).toBe('localOnly: perhaps');
});

test('a profile gets another model and is tuned, and a further model is fetched', async ({ app, server }) => {
  const page = await open(app, 'Models');
  await expect(page.getByRole('group', { name: 'local' })).toContainText('2 models');
  const strong = page.getByRole('group', { name: 'strong' });
  await strong.getByLabel('Model').selectOption('large:9b');
  await expect(strong.getByText('Sees images')).toBeVisible();
  await strong.getByText('Fine-tune').click();
  await strong.getByLabel('Temperature').fill('0,3');
  await strong.getByLabel('Context size').fill('16384');
  await strong.getByLabel('Longest answer').focus();
  await strong.getByLabel('Thinking').selectOption('Off');
  await strong.getByLabel('Tool calls').selectOption('Native');
  const tuned = {
    model: 'large:9b',
    temperature: 0.3,
    contextTokens: 16384,
    think: false,
    toolCalls: 'native',
  };
  await saved(app).toMatchObject({ models: { strong: tuned } });
  await app.screenshot('settings-models', { theme: 'dark' });

  server.pulls.push(PULLED);
  await page.getByRole('button', { name: 'Get a model' }).click();
  await page.getByLabel('By name').fill('new:1b');
  await page.keyboard.press('Enter');
  await expect(page.getByText('new:1b is ready.')).toBeVisible();
  await page.getByRole('button', { name: 'Add profile' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('vision');
  await dialog.getByLabel('Model').selectOption('new:1b');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await saved(app).toMatchObject({
    models: { strong: tuned, vision: { endpoint: 'local', model: 'new:1b' } },
  });
});

test('endpoints are added, tested, given a key, listed for failover and removed', async ({ app }) => {
  const KEY = 'sk-ant-typed-once';
  const vllm = await startOpenAiServer({ models: [{ id: 'small:2b', owned_by: 'vllm' }] });
  const claude = await startAnthropicServer({ key: KEY });
  const page = await open(app, 'Models');
  const dialog = page.getByRole('dialog');
  const [address, mine] = [
    dialog.getByLabel('Address'),
    dialog.getByRole('radio', { name: 'Yes, it is mine' }),
  ];
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const row = (name: string) => page.getByRole('group', { name, exact: true });
  async function add(name: string, family: string) {
    await press('Add endpoint');
    await dialog.getByLabel('Name', { exact: true }).fill(name);
    await dialog.getByRole('radio', { name: family }).click();
  }
  /** A test machine has no keyring, so this stands in for the operating system's. */
  const setKeyring = (backend: string) =>
    app.electron.evaluate(({ safeStorage }, name) => {
      Object.assign(safeStorage, {
        getSelectedStorageBackend: () => name,
        isEncryptionAvailable: () => name !== 'basic_text',
        encryptString: (text) => Buffer.from(text).reverse(),
        decryptString: (sealed) => Buffer.from(sealed).reverse().toString(),
      });
    }, backend);

  await add('tower', 'Other server');
  await address.fill('tower.invalid');
  await press('Save');
  await expect(dialog.getByRole('alert')).toHaveText('Answer this first.');
  await mine.click();
  await app.screenshot('settings-endpoint', { theme: 'light' });
  await address.fill('other.invalid');
  await expect(mine).not.toBeChecked();
  await address.fill(await freeAddress());
  await expect(mine).toBeHidden();
  await press('Test connection');
  await expect(dialog.getByRole('alert')).toContainText('Nothing answers at');
  await address.fill(vllm.origin);
  await press('Test connection');
  await expect(dialog.getByRole('status')).toHaveText('It answers, with 1 model.');
  await address.press('Enter');
  await expect(row('tower')).toContainText('In memory: small:2b');
  await saved(app).toHaveProperty('endpoints.tower', { provider: 'openai', url: vllm.url });

  await setKeyring('basic_text');
  await add('claude', 'Cloud');
  await expect(dialog).toContainText('no keychain');
  await dialog.getByLabel('Environment variable').fill(KEY);
  await press('Save');
  await expect(dialog.getByRole('alert')).toContainText('never the key itself');
  await app.screenshot('settings-endpoint-no-keychain', { theme: 'dark' });
  await press('Cancel');
  await setKeyring('gnome_libsecret');
  await add('claude', 'Cloud');
  await address.fill(claude.url);
  await dialog.getByLabel('API key').fill(KEY);
  await press('Save');
  await expect(row('claude')).toContainText('Local only is on');
  expect(claude.received).toEqual([]);
  await app.call('settings.set', { changes: [{ path: ['localOnly'], value: false }] });
  await expect(row('claude')).toContainText('1 model');
  await press('Edit claude');
  await expect(dialog).toContainText('A key is in the keychain');
  await expect(dialog.getByLabel('API key')).toHaveValue('');
  expect(configText(app)).not.toContain(KEY);
  await press('Forget key');
  await press('Test connection');
  await expect(dialog.getByRole('alert')).toContainText('needs an API key');
  await app.screenshot('settings-endpoint-key', { theme: 'light' });
  await press('Cancel');

  const failover = row('strong').getByRole('group', { name: 'If local fails, turn to' });
  await expect(failover.getByRole('checkbox')).toHaveAccessibleName('tower');
  await failover.getByRole('checkbox').click();
  await saved(app).toHaveProperty('models.strong.failover', ['tower']);
  await app.screenshot('settings-endpoints', { theme: 'light' });
  await vllm.close();
  await press('Check tower again');
  await expect(row('tower')).toContainText('Unavailable');
  await press('Remove local');
  await expect(page.getByText('local is used by fast and strong.')).toBeVisible();
  await page.setViewportSize({ width: 760, height: 900 });
  await app.screenshot('settings-endpoints-small', { theme: 'dark' });
  await press('Remove tower');
  await saved(app).not.toHaveProperty('endpoints.tower');
  await saved(app).not.toHaveProperty('models.strong.failover');
  await claude.close();
});

test('agents are switched and given a profile, and a broken file is named', async ({ app }) => {
  mkdirSync(join(app.home, 'agents'), { recursive: true });
  writeFileSync(join(app.home, 'agents', 'gardener.md'), '---\nname: [\n---\n');
  const page = await open(app, 'Agents');
  await expect(page.getByRole('region', { name: 'Files that could not be read' })).toContainText(
    'gardener.md',
  );
  const shopping = page.getByRole('group', { name: 'Shopping' });
  await shopping.getByText(/\d tools/).click();
  await expect(shopping.getByText('shopping_add')).toBeVisible();
  await app.screenshot('settings-agents', { theme: 'light' });
  await shopping.getByRole('combobox').selectOption('fast');
  await shopping.getByRole('switch').click();
  await saved(app).toHaveProperty('agents.shopping', { model: 'fast', enabled: false });
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Shopping' })).toBeHidden();
});

test('a folder is granted and removed, and a permission is revoked', async ({ app, newFolder }) => {
  const folder = newFolder();
  const database = new Database(join(app.home, 'hearth.db'));
  database
    .prepare(
      `INSERT INTO permissions (agent, tool, folder, granted_at) VALUES ('files', 'files_write', ?, ?)`,
    )
    .run(folder, Date.now());
  database.close();
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, folder);

  const page = await open(app, 'Folders');
  await page.getByRole('button', { name: 'Add folder' }).click();
  await saved(app).toHaveProperty('folders', [folder]);
  await app.screenshot('settings-folders', { theme: 'dark' });
  await page.getByRole('button', { name: `Remove ${folder}` }).click();
  await expect(page.getByText('No folders yet')).toBeVisible();

  await open(app, 'Permissions');
  await expect(page.getByText(`In ${folder}`)).toBeVisible();
  await app.screenshot('settings-permissions', { theme: 'light' });
  await page.getByRole('button', { name: /^Revoke files_write/ }).click();
  await expect(page.getByText('Hearth asks every time')).toBeVisible();
  expect(await app.call('permissions.list', {})).toEqual([]);
});
