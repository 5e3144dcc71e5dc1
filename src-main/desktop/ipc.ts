import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { Dispatch } from '#main/commands.ts';
import { readTranslation } from '#main/config/index.ts';
import type { Reply } from '#shared/bridge.ts';
import { owner } from '#shared/callers.ts';
import { CALL_CHANNEL } from '#shared/channels.ts';
import { language, t } from '#shared/text.ts';
import { isOurs } from './pages.ts';

function fromOurPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame !== null && senderFrame.parent === null && isOurs(senderFrame.url);
}

/** Carries the windows' commands in. Those that come before the core is open wait for it. */
export function serveCommands(running: Promise<Dispatch | null>): void {
  // Runs belong to the app and not to a window, so they go on when one is closed or reloaded.
  const caller = { ...owner({ canAsk: true }), signal: new AbortController().signal };

  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, input: unknown): Promise<Reply> => {
    const ours = fromOurPage(event);
    if (ours && name === 'desktop.translation') return { ok: true, value: readTranslation(language()) };
    const dispatch = ours && (await running);
    if (!dispatch || typeof name !== 'string') return { ok: false, message: t('desktop.refused') };
    return dispatch(name, input, caller);
  });
}
