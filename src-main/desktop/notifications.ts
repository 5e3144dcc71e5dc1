import { randomUUID } from 'node:crypto';
import { Notification } from 'electron';
import type { Handlers } from '#shared/commands/define.ts';
import type { desktopCommands, Notice } from '#shared/commands/desktop.ts';
import type { Windows } from './windows.ts';

export interface Notifications {
  /** What the system does not show stays in the main window, until it is dismissed. */
  show: (notice: Omit<Notice, 'id'>) => void;
  handlers: Handlers<Pick<typeof desktopCommands, 'desktop.notices' | 'desktop.dismissNotice'>>;
}

export function createNotifications(windows: Windows): Notifications {
  /** A notification that is garbage collected no longer hears its click. */
  const showing = new Set<Notification>();
  let unshown: Notice[] = [];

  function keep(notices: Notice[]): void {
    unshown = notices;
    windows.broadcast({ type: 'changed', topics: ['notices'] });
  }

  return {
    show({ title, body, screen }) {
      function showInWindow(): void {
        keep([{ id: randomUUID(), title, body, screen }, ...unshown]);
        windows.askForAttention();
      }
      if (!Notification.isSupported()) return showInWindow();
      // Linux desktops read the body as markup.
      const plain =
        process.platform === 'linux' ? body.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : body;
      const notification = new Notification({ title, body: plain });
      showing.add(notification);
      notification.on('click', () => windows.showMain({ screen }));
      notification.on('close', () => showing.delete(notification));
      notification.on('failed', () => {
        showing.delete(notification);
        showInWindow();
      });
      notification.show();
    },
    handlers: {
      'desktop.notices': () => unshown,
      'desktop.dismissNotice': ({ id }) => keep(unshown.filter((notice) => notice.id !== id)),
    },
  };
}
