import { app, nativeTheme, powerMonitor } from 'electron';
import { dispatcher, type Dispatch } from '#main/commands.ts';
import { followPhoneSettings } from '#main/http/phones/switch.ts';
import { followApiSettings } from '#main/http/switch.ts';
import { desktopCommands } from '#shared/commands/desktop.ts';
import { onLanguageChange } from '#shared/text.ts';
import { askApproval } from './approval.ts';
import { desktopHandlers } from './handlers.ts';
import { HIDDEN } from './login.ts';
import { setApplicationMenu } from './menu.ts';
import { createNotifications } from './notifications.ts';
import { prepare } from './prepare.ts';
import { openOrRecover } from './recovery.ts';
import { createShortcut } from './shortcut.ts';
import { createTray } from './tray.ts';
import type { Windows } from './windows.ts';

/** Holds back quitting until runs have stopped and the database is closed. The signal says that it has begun. */
function closeBeforeQuit(close: () => Promise<void>): AbortSignal {
  const quitting = new AbortController();
  app.on('before-quit', (event) => {
    event.preventDefault();
    if (quitting.signal.aborted) return;
    quitting.abort();
    void close()
      .catch(console.error)
      .finally(() => app.exit());
  });
  return quitting.signal;
}

/** Opens the data folder and connects it to the windows. Gives what answers the pages, or null to quit. */
export async function runCore(home: string, windows: Windows): Promise<Dispatch | null> {
  const core = await openOrRecover(home, (request, signal) => askApproval(windows, request, signal));
  if (!core) return null;
  const phones = followPhoneSettings(core);
  const quitting = closeBeforeQuit(() => phones.close().finally(core.close));

  const { desktop } = (await core.call('settings.get', {})).settings;
  setApplicationMenu(windows, home);
  const tray = createTray(core, windows);
  const shortcut = createShortcut(windows, tray.showShortcut);
  shortcut.set(desktop.shortcut);
  const notifications = createNotifications(windows);
  const drawn = (): void => void prepare(core, windows, quitting);
  const handlers = desktopHandlers(windows, home, followApiSettings(core), shortcut, notifications, drawn);
  const dispatchDesktop = dispatcher(desktopCommands, handlers);

  core.subscribe((event) => {
    windows.broadcast(event);
    if (event.type === 'notify') notifications.show(event);
    if (event.type !== 'changed' || !event.topics.includes('settings')) return;
    void core.call('settings.get', {}).then(({ settings }) => {
      nativeTheme.themeSource = settings.desktop.theme;
      shortcut.set(settings.desktop.shortcut);
    });
  });
  onLanguageChange(() => {
    setApplicationMenu(windows, home);
    windows.broadcast({ type: 'changed', topics: ['language'] });
  });
  // Where there is no tray, starting the app again is the way back to it.
  app.on('second-instance', (_, argv) => {
    if (!argv.includes(HIDDEN)) windows.showMain();
  });
  app.on('activate', () => windows.showMain());
  powerMonitor.on('suspend', () => void core.call('chat.suspend', {}));

  return (name, input, caller) =>
    (Object.hasOwn(desktopCommands, name) ? dispatchDesktop : core.dispatch)(name, input, caller);
}
