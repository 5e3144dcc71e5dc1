import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  confinedTo,
  diskIsTooSmallForOffers,
  MODEL_FILES,
  PULLED,
  scriptedLibrary,
  UNREACHABLE,
} from '#tests/setup/scripted-library.ts';
import { freeAddress, isAlive, standInProgram } from '#tests/setup/stand-in-program.ts';
import { GGUF, inOllamaStore } from '#tests/setup/tiny-gguf.ts';
import { expect, test, type App } from '#tests/support/app.ts';

const strongModel = async (app: App) => (await app.call('settings.get', {})).settings.models.strong?.model;
const needsRoom = () => test.skip(diskIsTooSmallForOffers(), 'Needs 13 GB of free disk.');
const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name, exact: true });

async function openOffer(app: App, { more = false } = {}) {
  await button(app, 'Get a model').click();
  if (more) await app.page.getByText('More choices').click();
}

test('a newcomer gets a model, pausing on the way, and then an answer', async ({ launch, newFolder }) => {
  needsRoom();
  const server = await scriptedLibrary();
  server.pulls.push([{ digest: 'a', total: 1e9, completed: 4e8 }], PULLED);
  const app = await launch({ env: confinedTo(server.url, newFolder()), asItOpens: true });
  for (const next of ['Bring what you have', 'Try asking', 'Would you like Hearth to chat, too?']) {
    await button(app, 'Skip').click();
    await expect(app.page.getByRole('heading', { name: next })).toBeVisible();
  }
  await expect(app.page.getByText(/About .* to download · .* free/)).toBeVisible();
  expect(await app.page.getByRole('main').innerText()).not.toMatch(/qwen|ollama/i);
  await app.screenshot('welcome-model', { theme: 'light' });

  await button(app, 'Download the model').click();
  await expect(app.page.getByRole('heading', { name: 'Today', exact: true })).toBeVisible();
  await expect(app.page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '40');
  await button(app, 'Shopping').click();
  await button(app, 'Today').click();
  await expect(app.page.getByText('400 MB of 1 GB')).toBeVisible();
  await app.screenshot('welcome-download', { theme: 'dark' });
  await button(app, 'Details').click();
  await button(app, 'Pause').click();
  await button(app, 'Resume').click();

  await expect(app.page.getByText('The model is ready.')).toBeVisible();
  await app.page.getByRole('main').getByRole('textbox').fill('Hello');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByText('Hello from the hearth.').first()).toBeVisible();
  await server.close();
});

test('with no Ollama, a model is downloaded for the built-in engine, swapped for a file and removed', async ({
  launch,
  newFolder,
}) => {
  needsRoom();
  const [hub, machine] = [await scriptedLibrary(), newFolder()];
  const files = { ...inOllamaStore('registry.ollama.ai/library/llama3.2/3b', 'a'), 'Mine.gguf': GGUF };
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(machine, name)), { recursive: true });
    writeFileSync(join(machine, name), bytes);
  }
  const app = await launch({ env: { ...confinedTo(await freeAddress(), machine), HF_ENDPOINT: hub.url } });
  const { page } = app;
  await openOffer(app, { more: true });
  await expect(page.getByRole('radio', { name: 'Built in' })).toBeChecked();
  await app.screenshot('welcome-builtin', { theme: 'light' });

  hub.ggufBytes = null;
  await button(app, 'Download the model').click();
  await button(app, 'Details').click();
  await expect(page.getByRole('alert')).toContainText('cannot be downloaded from here');
  await app.screenshot('welcome-no-hub', { theme: 'dark' });
  await button(app, 'Choose a file').click();
  await expect(button(app, 'Use llama3.2:3b')).toBeVisible();
  await app.screenshot('get-a-gguf', { theme: 'light' });
  await page.keyboard.press('Escape');
  hub.ggufBytes = GGUF.length;
  await button(app, 'Retry').click();
  await expect.poll(() => strongModel(app)).toMatch(/^hf:unsloth/);

  await button(app, 'Settings').click();
  await page.getByRole('tab', { name: 'Models' }).click();
  await app.electron.evaluate(
    ({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    },
    join(machine, 'Mine.gguf'),
  );
  await page.getByRole('group', { name: 'strong' }).getByRole('button', { name: 'Another file…' }).click();
  await expect.poll(() => strongModel(app)).toBe(join(machine, 'Mine.gguf'));
  await button(app, /^Remove Qwen3\.5/).scrollIntoViewIfNeeded();
  await app.screenshot('settings-builtin', { theme: 'dark' });
  await button(app, /^Remove Qwen3\.5/).click();
  await expect(page.getByText(/In use by the fast profile\. Agents/)).toBeVisible();
  await button(app, 'Remove').click();
  await expect(page.getByText('Hearth keeps no model files of its own.')).toBeVisible();
  await expect(page.getByRole('group', { name: 'fast' })).toContainText('There is no model file');
  expect(Object.keys(files).filter((name) => !existsSync(join(machine, name)))).toEqual([]);

  await button(app, 'Add endpoint').click();
  await page.getByLabel('Name', { exact: true }).fill('second');
  await page.getByRole('radio', { name: 'Built in' }).click();
  await button(app, 'Save').click();
  await expect(page.getByRole('group', { name: 'second' })).toContainText('Built-in engine');
  await hub.close();
});

test('with the library out of reach, the hub is offered', async ({ launch, newFolder }) => {
  needsRoom();
  const server = await scriptedLibrary();
  server.pulls.push([UNREACHABLE]);
  server.mishaps.push('cut');
  const app = await launch({ env: confinedTo(server.url, newFolder()) });
  await openOffer(app);
  await button(app, 'Download the model').click();
  await button(app, 'Details').click();
  await expect(app.page.getByText('Smaller and English only')).toBeVisible();
  await app.screenshot('welcome-fallback', { theme: 'light' });
  await button(app, 'Download the model').click();
  await expect(app.page.getByRole('alert')).toContainText('interrupted');
  await button(app, 'Retry').click();
  await expect.poll(() => strongModel(app)).toBe('smollm2:1.7b');
  await server.close();
});

test('an installed model is one click away, and a folder is among the other ways', async ({
  launch,
  newFolder,
}) => {
  const server = await scriptedLibrary({ 'llama3.2:3b': ['completion', 'tools'] });
  const env = confinedTo(server.url, newFolder());
  const app = await launch({ env });
  await openOffer(app);
  await expect(app.page.getByText('llama3.2:3b is already on this computer')).toBeVisible();
  await button(app, 'Use the model that is here').click();
  await expect.poll(() => strongModel(app)).toBe('llama3.2:3b');
  await app.close();

  const folder = newFolder();
  for (const [name, bytes] of Object.entries(MODEL_FILES)) writeFileSync(join(folder, name), bytes);
  const other = await launch({ env });
  await other.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, folder);
  await openOffer(other, { more: true });
  await button(other, 'Other ways to get a model').click();
  await expect(button(other, 'Use llama3.2:3b')).toBeVisible();
  await other.screenshot('get-a-model', { theme: 'light' });
  await button(other, 'Choose…').click();
  await expect.poll(() => strongModel(other)).toMatch(/:imported$/);
  await server.close();
});

test('to someone who wants Ollama it says how to get it, starts it once it is there, and stops it on quit', async ({
  launch,
  newFolder,
}) => {
  test.skip(process.platform === 'win32', 'The stand-in program is a script.');
  const folder = newFolder();
  const app = await launch({ env: confinedTo(await freeAddress(), folder) });
  await openOffer(app, { more: true });
  await app.page.getByRole('radio', { name: 'Ollama' }).click();
  await expect(button(app, 'Get Ollama')).toBeVisible();
  await app.screenshot('welcome-no-ollama', { theme: 'dark' });
  const program = standInProgram(folder);
  await button(app, 'I have installed it').click();
  await expect(button(app, 'Download the model')).toBeVisible();
  await app.close();
  await expect.poll(() => program.starts()[0].pids.filter(isAlive)).toEqual([]);
});
