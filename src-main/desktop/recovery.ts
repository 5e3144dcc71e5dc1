import { app, session, shell } from 'electron';
import { restoreAtOnce } from '#main/backups/index.ts';
import type { Approver, Core } from '#main/core.ts';
import { ownFolder, withClosedFolder } from '#main/owner/index.ts';
import { DatabaseError } from '#main/storage/index.ts';
import { RESTORE_WAITS } from '#shared/commands/backups.ts';
import { t } from '#shared/text.ts';
import { showMessage } from './dialogs.ts';
import { systemKeychain } from './keychain.ts';

const SHOW_FOLDER = 1;
const RESTORE = 2;

function explain({ message, backup }: DatabaseError): Promise<number> {
  const buttons = [t('desktop.start.quit'), t('desktop.start.showFolder')];
  return showMessage({
    type: 'error',
    message: t('desktop.start.database'),
    detail: backup ? `${message}\n\n${t('desktop.start.restoreNote')}` : message,
    buttons: backup ? [...buttons, t('desktop.start.restore')] : buttons,
  });
}

/** A restore takes the place of the data at the next start, so the app starts again as soon as one waits. */
function relaunchForRestores(core: Core): void {
  const unsubscribe = core.subscribe((event) => {
    if (event.type !== 'changed' || !event.topics.includes(RESTORE_WAITS)) return;
    unsubscribe();
    // An AppImage's own files are gone once it has quit.
    const { APPIMAGE: execPath } = process.env;
    app.relaunch(execPath ? { execPath, args: process.argv.slice(1) } : undefined);
    setImmediate(() => app.quit());
  });
}

/** Opens the data folder. If its database cannot be used, says why and offers the backup. Null means quit. */
export async function openOrRecover(home: string, approver: Approver): Promise<Core | null> {
  for (;;) {
    try {
      const core = await ownFolder(home, {
        approver,
        keychain: systemKeychain(home),
        findProxy: (url) => session.defaultSession.resolveProxy(url),
      });
      relaunchForRestores(core);
      return core;
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error;
      const choice = await explain(error);
      const { backup } = error;
      if (choice === RESTORE && backup) await withClosedFolder(home, () => restoreAtOnce(home, backup));
      else if (choice === SHOW_FOLDER) void shell.openPath(home);
      else return null;
    }
  }
}
