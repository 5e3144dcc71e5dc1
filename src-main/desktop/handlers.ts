import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app, clipboard, dialog, shell } from 'electron';
import { mcpSnippet } from '#main/mcp-server/snippet.ts';
import type { ApiStatus } from '#shared/access.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { desktopCommands } from '#shared/commands/desktop.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import { answerTo } from './dialogs.ts';
import { draftHandlers } from './drafts.ts';
import { setStartAtLogin, startsAtLogin } from './login.ts';
import type { Notifications } from './notifications.ts';
import type { Shortcut } from './shortcut.ts';
import type { Windows } from './windows.ts';

export function desktopHandlers(
  windows: Windows,
  home: string,
  apiStatus: () => Promise<ApiStatus>,
  shortcut: Shortcut,
  notifications: Notifications,
  drawn: () => void,
): Handlers<typeof desktopCommands> {
  return {
    ...draftHandlers(),
    ...notifications.handlers,
    async 'desktop.pickFolder'() {
      const { filePaths } = await windows.duringDialog(() =>
        answerTo(
          dialog.showOpenDialog(windows.front(), {
            defaultPath: app.getPath('home'),
            properties: ['openDirectory', 'createDirectory'],
          }),
        ),
      );
      return filePaths[0] ?? null;
    },
    async 'desktop.pickFiles'() {
      const { filePaths } = await windows.duringDialog(() =>
        answerTo(dialog.showOpenDialog(windows.front(), { properties: ['openFile', 'multiSelections'] })),
      );
      return filePaths;
    },
    async 'desktop.saveText'({ name, text }) {
      const { canceled, filePath: path } = await windows.duringDialog(() =>
        answerTo(
          dialog.showSaveDialog(windows.front(), {
            defaultPath: join(app.getPath('documents'), basename(name)),
            properties: ['showOverwriteConfirmation', 'createDirectory'],
          }),
        ),
      );
      if (canceled) return null;
      await writeFile(path, text).catch((error: unknown) => {
        throw new HearthError('desktop.saveFailed', { path, cause: codeOf(error) ?? messageOf(error) });
      });
      return path;
    },
    'desktop.copy': ({ text }) => clipboard.writeText(text),
    'desktop.openLink': ({ url }) => shell.openExternal(url),
    'desktop.showDataFolder': () => void shell.openPath(home),
    'desktop.status': () => ({ startsAtLogin: startsAtLogin(), shortcutProblem: shortcut.problem() }),
    'desktop.startAtLogin'({ on }) {
      setStartAtLogin(on, home);
      windows.broadcast({ type: 'changed', topics: ['desktop'] });
    },
    'desktop.apiStatus': apiStatus,
    'desktop.mcpSnippet': () => mcpSnippet(home),
    'desktop.drawn': drawn,
    'desktop.hideQuickAsk': () => windows.hideQuickAsk(),
    'desktop.pinQuickAsk': ({ pinned }) => windows.pinQuickAsk(pinned),
    'desktop.continue': ({ conversationId }) => windows.showMain({ screen: 'chat', conversationId }),
  };
}
