/**
 * The real, built app under Playwright. To build it and run one spec, on a virtual desktop if need be:
 *
 *   npm run test:e2e -- tests/e2e/shell.spec.ts
 *
 * A spec takes `test` from here, and every app that it launches is closed and its folder removed:
 *
 *   test('…', async ({ launch }) => {
 *     const app = await launch({ config: { folders: [folder] } });
 *     await app.page.getByRole('textbox').fill('Hello');
 *     await app.screenshot('chat'); // saved when HEARTH_SCREENSHOTS names a folder
 *     await app.restart(); // `app.page` is now the new window
 *   });
 */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  _electron,
  test as base,
  type ElectronApplication,
  type JSHandle,
  type Page,
} from '@playwright/test';
import type { BrowserWindow } from 'electron';
import { stringify } from 'yaml';
import { connectToOwner } from '#main/owner/client.ts';
import type { Bridge } from '#shared/bridge.ts';
import { owner } from '#shared/callers.ts';
import type { ToolOutcome } from '#shared/commands/activity.ts';
import type { Call, CommandName } from '#shared/commands/index.ts';
import { useVirtualDesktop } from '../../scripts/setup/display.js';
import { freePort } from './free-port.ts';
import { startModelServer } from './model-server.ts';

export { expect } from '@playwright/test';

export const ROOT = resolve(import.meta.dirname, '../..');

export interface LaunchOptions {
  /** What config.yaml holds, as data or as its text. Left out, there is no such file. */
  config?: object | string;
  /** A data folder that the test has prepared. Left out, a fresh one. */
  home?: string;
  env?: Record<string, string>;
  flags?: string[];
  /** Stays where the app opens. Left out, the first run is skipped and a new chat is opened. */
  asItOpens?: boolean;
  /** A packaged app's program, in place of the build in out/. */
  executablePath?: string;
}

export interface App {
  home: string;
  electron: ElectronApplication;
  /** The main window. */
  page: Page;
  /** The same window, as Electron sees it. */
  window: JSHandle<BrowserWindow>;
  /** Runs a command through the main window's bridge. */
  call: Call<CommandName>;
  /** Runs one tool as `hearth tool --approve` does. */
  tool: (name: string, args: unknown, approve?: 'allow' | 'deny') => Promise<ToolOutcome>;
  /** Quits, or with `kill` ends the process at once, and starts again on the same data folder. */
  restart: (options?: { kill?: boolean }) => Promise<void>;
  /** Saves NAME.png, or NAME-light.png or NAME-dark.png, in the folder that HEARTH_SCREENSHOTS names. */
  screenshot: (name: string, options?: { theme?: 'light' | 'dark'; page?: Page }) => Promise<void>;
  close: () => Promise<void>;
}

/** Chromium's sandbox cannot start as root, and a virtual display has no GPU. */
export const ELECTRON_FLAGS = ['--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

async function goToChat(page: Page): Promise<void> {
  await page.evaluate(() =>
    (window as unknown as { hearth: Bridge }).hearth.call('welcome.go', { step: null }),
  );
  await page.locator('nav').waitFor({ state: 'attached' });
  await page.keyboard.press('ControlOrMeta+n');
}

async function open(
  home: string,
  options: LaunchOptions,
): Promise<Pick<App, 'electron' | 'page' | 'window'>> {
  const { executablePath, env, flags = [] } = options;
  // The machine's own Ollama and models are neither found nor started, unless `env` says so.
  const nowhere = join(home, 'nowhere');
  const alone = {
    OLLAMA_HOST: `127.0.0.1:${await freePort()}`,
    OLLAMA_MODELS: nowhere,
    HEARTH_OLLAMA: nowhere,
  };
  const electron = await _electron.launch({
    executablePath,
    args: [...(executablePath ? [] : [ROOT]), ...ELECTRON_FLAGS, ...flags],
    env: { ...(process.env as Record<string, string>), HEARTH_HOME: home, ...alone, ...env },
    colorScheme: null,
  });
  const page = await electron.firstWindow();
  await page.waitForURL(/index\.html/);
  await page.locator('#root > *').first().waitFor({ state: 'attached' });
  // The page is drawn before the data folder is open, and no command is answered until then.
  await page.evaluate(() => (window as unknown as { hearth: Bridge }).hearth.call('permissions.list', {}));
  if (!options.asItOpens) await goToChat(page);
  // While the app is starting, Playwright can lose this answer to the garbage collector.
  const window = await electron.browserWindow(page).catch((error: Error) => {
    if (!error.message.includes('garbage collected')) throw error;
    return electron.browserWindow(page);
  });
  return { electron, page, window };
}

async function launchApp(home: string, options: LaunchOptions): Promise<App> {
  const { config } = options;
  if (config !== undefined)
    writeFileSync(join(home, 'config.yaml'), typeof config === 'string' ? config : stringify(config));

  const app: App = {
    home,
    ...(await open(home, options)),
    async call(name, input) {
      const reply = await app.page.evaluate(
        (sent) => (window as unknown as { hearth: Bridge }).hearth.call(sent.name, sent.input),
        { name: name as string, input: input as unknown },
      );
      if (!reply.ok) throw new Error(reply.message);
      return reply.value as never;
    },
    async tool(name, args, approve = 'allow') {
      const link = await connectToOwner(home);
      return link
        .as(owner({ approve }))
        .call('tools.run', { runId: crypto.randomUUID(), name, args })
        .finally(link.close);
    },
    async restart({ kill = false } = {}) {
      if (kill) {
        const closed = app.electron.waitForEvent('close');
        process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL');
        await closed;
      } else await app.close();
      Object.assign(app, await open(home, options));
    },
    async screenshot(name, { theme, page = app.page } = {}) {
      const folder = process.env.HEARTH_SCREENSHOTS;
      if (!folder) return;
      if (theme) await page.emulateMedia({ colorScheme: theme });
      const path = join(folder, theme ? `${name}-${theme}.png` : `${name}.png`);
      await page.screenshot({ path, animations: 'disabled' });
      if (theme) await page.emulateMedia({ colorScheme: null });
    },
    close: () => app.electron.close(),
  };
  return app;
}

interface Fixtures {
  /** Makes an empty folder that lasts as long as the test. */
  newFolder: () => string;
  launch: (options?: LaunchOptions) => Promise<App>;
  /** A scripted model. The test fails if it was asked anything else, or not everything. */
  model: Awaited<ReturnType<typeof startModelServer>>;
}

export const test = base.extend<Fixtures, { desktop: void }>({
  desktop: [
    async ({ playwright }, use, { parallelIndex }) => {
      void playwright; // Playwright requires a fixture to destructure its first argument.
      if (parallelIndex > 0) await useVirtualDesktop();
      await use();
    },
    { scope: 'worker', auto: true },
  ],
  async newFolder({ playwright }, use) {
    void playwright;
    const parent = mkdtempSync(join(tmpdir(), 'hearth-'));
    await use(() => mkdtempSync(join(parent, 'f')));
    rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  },
  async model({ playwright }, use) {
    void playwright;
    const server = await startModelServer();
    await use(server);
    await server.close();
  },
  async launch({ newFolder }, use) {
    const apps: App[] = [];
    await use(async (options = {}) => {
      const app = await launchApp(options.home ?? newFolder(), options);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.close();
  },
});
