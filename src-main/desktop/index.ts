import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, nativeTheme } from 'electron';
import type { Dispatch } from '#main/commands.ts';
import { peekSetting, speakAsSetIn } from '#main/config/index.ts';
import { DATABASE } from '#main/storage/backups.ts';
import { serveCommands } from './ipc.ts';
import { startedHidden } from './login.ts';
import { confinePages, servePages } from './pages.ts';
import { openWindows, type Windows } from './windows.ts';

const PAGE_PATIENCE_MILLISECONDS = 1000;
const PAUSE_MILLISECONDS = 4;

/** The core's larger parts, each after those that it builds on. */
const PARTS = [
  () => import('#shared/dates/index.ts'),
  () => import('#shared/commands/index.ts'),
  () => import('#main/storage/index.ts'),
  () => import('#main/household/index.ts'),
  () => import('#main/assistant/index.ts'),
];

/** This thread also serves the page and carries each key to it. So the page comes first, and the core loads in parts. */
async function startCore(home: string, windows: Windows): Promise<Dispatch | null> {
  await Promise.race([windows.loaded, delay(PAGE_PATIENCE_MILLISECONDS)]);
  for (const load of PARTS) {
    await load();
    await delay(PAUSE_MILLISECONDS);
  }
  const { runCore } = await import('./run-core.ts');
  await delay(PAUSE_MILLISECONDS);
  return runCore(home, windows);
}

/** Runs the app on a data folder until the user quits. Call it before Electron is ready. */
export async function runDesktop(home: string): Promise<void> {
  confinePages();
  // Without a listener, Electron quits when the last window goes.
  app.on('window-all-closed', () => undefined);
  await app.whenReady();
  speakAsSetIn(home, app.getPreferredSystemLanguages());
  nativeTheme.themeSource = peekSetting(home, ['desktop', 'theme'], ['light', 'dark'] as const) ?? 'system';

  servePages(home);
  const windows = openWindows(!existsSync(join(home, DATABASE)));
  app.once('before-quit', windows.destroy);
  // It has the page's colour, and the system puts it on screen while the page loads.
  if (!startedHidden()) windows.showMain();
  const running = startCore(home, windows);
  serveCommands(running);
  if (!(await running)) app.exit(1);
}
