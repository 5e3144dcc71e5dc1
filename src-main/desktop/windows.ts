import { once } from 'node:events';
import { app, BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron';
import { installed } from '#main/config/index.ts';
import type { AppEvent } from '#shared/app-events.ts';
import { EVENT_CHANNEL } from '#shared/channels.ts';
import { t } from '#shared/text.ts';
import { addContextMenu } from './context-menu.ts';
import { showMessage } from './dialogs.ts';
import { pageAddress } from './pages.ts';
import { followPlacement, lastPlacement, nearPointer, rememberPlacement } from './placement.ts';
import { sayStillRunning } from './still-running.ts';

type Destination = Omit<Extract<AppEvent, { type: 'navigate' }>, 'type'>;

/** Closing a window only hides it, so what was typed there is kept and it comes back at once. */
export interface Windows {
  /** Settles when the main window's scripts have run. */
  loaded: Promise<unknown>;
  showMain: (destination?: Destination) => void;
  /** Puts the main window on screen and marks it in the task bar or the Dock, without taking the keyboard. */
  askForAttention: () => void;
  showPalette: () => void;
  /** Loads it unseen, so that it opens at once. It has a process of its own, since a hidden page can stall one. */
  prepareQuickAsk: () => void;
  toggleQuickAsk: () => void;
  hideQuickAsk: () => void;
  /** Keeps it on top when it loses the focus, as it does to the program that a file is dragged from. */
  pinQuickAsk: (pinned: boolean) => void;
  /** The window in use, to hang a dialog on. The main one is shown if neither is. */
  front: () => BrowserWindow;
  /** Quick ask hides when it loses the focus, but not to a dialog opened in here. */
  duringDialog: <Result>(show: () => Promise<Result>) => Promise<Result>;
  broadcast: (event: AppEvent) => void;
  /** Closes both for good. */
  destroy: () => void;
}

const MAIN_SIZE = { width: 1180, height: 780, minWidth: 720, minHeight: 520 };
const QUICK_ASK_SIZE = { width: 640, height: 440 };
const CRASHES_A_MINUTE = 3;

/** The page's own background, which shows while a window is resized. */
const background = (): string => (nativeTheme.shouldUseDarkColors ? '#1c1b1a' : '#faf9f7');

function reloadAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return;
    crashes = [...crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    if (crashes.length > CRASHES_A_MINUTE) {
      const [message, detail] = [t('desktop.crash.message'), t('desktop.crash.detail')];
      void showMessage({ type: 'error', message, detail }, window);
      return;
    }
    // Chromium is still taking the old page apart while it reports this.
    setImmediate(() => {
      if (!window.isDestroyed()) window.reload();
    });
  });
}

function createWindow(address: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    title: t('desktop.name'),
    icon: installed('resources', 'icons', 'window.png'),
    backgroundColor: background(),
    webPreferences: {
      preload: installed('out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // Chromium would otherwise compile the scripts afresh for the first few starts.
      v8CacheOptions: 'bypassHeatCheck',
      spellcheck: process.platform === 'darwin',
    },
  });
  window.on('close', (event) => {
    event.preventDefault();
    // On macOS, hiding a full-screen window leaves a black screen.
    if (window.isFullScreen()) window.once('leave-full-screen', () => window.hide()).setFullScreen(false);
    else window.hide();
  });
  addContextMenu(window);
  reloadAfterCrash(window);
  window.loadURL(address).catch(console.error);
  return window;
}

function bringForward(window: BrowserWindow): void {
  if (window.webContents.isCrashed()) window.reload();
  if (window.isMinimized()) window.restore();
  window.setBackgroundColor(background());
  window.show();
  window.focus();
}

/** Loads the main window, unseen until `showMain`. Its address tells the page when the data folder is new. */
export function openWindows(isNew: boolean): Windows {
  const placement = lastPlacement();
  const main = createWindow(pageAddress('index') + (isNew ? '#new' : ''), {
    ...MAIN_SIZE,
    ...placement?.bounds,
    autoHideMenuBar: true,
  });
  let quickAsk: BrowserWindow | undefined;
  let quickAskDrawn: Promise<BrowserWindow> | undefined;
  let dialogs = 0;
  let pinned = false;
  let maximise = placement?.maximized ?? false;

  /** Maximising a window also shows it, so that waits for the first time that it is wanted. */
  function revealMain(): void {
    if (maximise) main.maximize();
    maximise = false;
    bringForward(main);
  }

  function showMain(event?: AppEvent): void {
    quickAsk?.hide();
    revealMain();
    if (event) main.webContents.send(EVENT_CHANNEL, event);
  }

  followPlacement(main);
  main.once('close', sayStillRunning);
  nativeTheme.on('updated', () => {
    for (const window of BrowserWindow.getAllWindows()) window.setBackgroundColor(background());
  });

  function showQuickAsk(window: BrowserWindow): void {
    window.setBounds(nearPointer(QUICK_ASK_SIZE.width, QUICK_ASK_SIZE.height));
    bringForward(window);
    // Some window managers forget this for a window that was hidden.
    window.setAlwaysOnTop(pinned);
    if (process.platform === 'darwin') app.focus({ steal: true });
  }

  async function createQuickAsk(): Promise<BrowserWindow> {
    const window = createWindow(pageAddress('quick-ask'), {
      ...QUICK_ASK_SIZE,
      frame: false,
      resizable: false,
      fullscreenable: false,
      skipTaskbar: true,
    });
    quickAsk = window;
    window.on('blur', () => {
      if (dialogs === 0 && !pinned) window.hide();
    });
    await once(window, 'ready-to-show');
    return window;
  }

  const loadQuickAsk = (): Promise<BrowserWindow> => (quickAskDrawn ??= createQuickAsk());

  return {
    loaded: once(main.webContents, 'dom-ready'),
    showMain: (destination) => showMain(destination && { type: 'navigate', ...destination }),
    askForAttention() {
      if (!main.isVisible()) main.showInactive();
      if (!main.isFocused()) main.once('focus', () => main.flashFrame(false)).flashFrame(true);
    },
    showPalette: () => showMain({ type: 'palette' }),
    prepareQuickAsk: () => void loadQuickAsk(),
    toggleQuickAsk() {
      if (quickAsk?.isFocused()) quickAsk.hide();
      else void loadQuickAsk().then(showQuickAsk);
    },
    hideQuickAsk: () => quickAsk?.hide(),
    pinQuickAsk(on) {
      pinned = on;
      quickAsk?.setAlwaysOnTop(on);
    },
    front() {
      if (quickAsk?.isVisible() && !main.isFocused()) return quickAsk;
      if (!main.isVisible() || main.isMinimized()) revealMain();
      return main;
    },
    async duringDialog(show) {
      dialogs++;
      try {
        return await show();
      } finally {
        dialogs--;
      }
    },
    broadcast(event) {
      for (const { webContents } of BrowserWindow.getAllWindows()) {
        if (!webContents.isCrashed()) webContents.send(EVENT_CHANNEL, event);
      }
    },
    destroy() {
      if (main.isVisible()) rememberPlacement(main);
      for (const window of BrowserWindow.getAllWindows()) window.destroy();
    },
  };
}
