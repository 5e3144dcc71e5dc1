import { once } from 'node:events';
import { realpathSync, watch, type FSWatcher } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import type { Events } from '#main/events/index.ts';
import { kindOf } from '#main/media/documents/kinds.ts';
import { isAt } from './sources.ts';
import { IGNORED } from './survey.ts';

export interface Watcher {
  /** Watches a folder. `whole` says that the folders inside it are wanted too, each of which is then named in its turn. */
  watch: (folder: string, whole: boolean) => void;
  /** Lets go of every folder. */
  clear: () => void;
  close: () => void;
}

/** A program saves a file in several writes. */
const SETTLE_MILLISECONDS = 500;
/** Network drives report no changes, nor does a drive that is plugged in again. */
const POLL_MILLISECONDS = 5 * 60_000;
/** The system allows only so many, for all programs together. Polling covers the rest. */
const MOST_WATCHED = 4000;

/**
 * Calls `onChange` when a document may have changed. Windows and macOS watch a whole tree at once, and on Windows a watch
 * inside it would keep its folders from being renamed. On Linux, Node would walk the tree on the main thread.
 */
export function watchFolders(home: string, onChange: () => void): Watcher {
  const own = realpathSync(home);
  const watchers = new Map<string, FSWatcher>();
  const trees = new Set<string>();
  const poll = setInterval(onChange, POLL_MILLISECONDS).unref();
  let settling: NodeJS.Timeout | undefined;

  /** A tree's watch also hears of places that no survey enters, such as the data folder. */
  function covers(tree: string, path: string): boolean {
    const names = relative(tree, path).split(sep);
    return isAt(path, tree) && !isAt(path, own) && !names.some((name) => IGNORED.test(name));
  }

  function changed(event: string, name: string | null): void {
    // A folder's coming or going is a `rename`, whatever it is called.
    if (event === 'change' && name && extname(name) && !kindOf(name)) return;
    settling ??= setTimeout(() => {
      settling = undefined;
      onChange();
    }, SETTLE_MILLISECONDS).unref();
  }

  function release(within: (folder: string) => boolean): void {
    for (const folder of [...watchers.keys()].filter(within)) {
      watchers.get(folder)?.close();
      watchers.delete(folder);
      trees.delete(folder);
    }
  }

  const clear = (): void => release(() => true);

  return {
    watch(folder, whole) {
      if (trees.values().some((tree) => covers(tree, folder))) return;
      const recursive = whole && process.platform !== 'linux';
      if (recursive) release((each) => covers(folder, each));
      if (watchers.has(folder) || watchers.size >= MOST_WATCHED) return;
      try {
        const watcher = watch(folder, { persistent: false, recursive }, (event, name) => {
          if (!recursive || !name || covers(folder, join(folder, name))) changed(event, name);
        });
        watcher.on('error', () => changed('rename', null));
        watchers.set(folder, watcher);
        if (recursive) trees.add(folder);
      } catch {
        // Polling covers it.
      }
    },
    clear,
    close() {
      clear();
      clearInterval(poll);
      clearTimeout(settling);
    },
  };
}

/** Follows whether the assistant is at work on a request, from the events of its runs. */
export function watchAsking(
  events: Events,
  signal: AbortSignal,
): { asking: () => boolean; answered: (signal: AbortSignal) => Promise<void> } {
  const runs = new Set<string>();
  const news = new EventTarget();
  const unsubscribe = events.subscribe((heard) => {
    if (heard.type !== 'run' || heard.conversationId === null) return;
    if (heard.event.type === 'route') runs.add(heard.runId);
    if (heard.event.type === 'done' && runs.delete(heard.runId) && runs.size === 0) {
      news.dispatchEvent(new Event('answered'));
    }
  });
  signal.addEventListener('abort', unsubscribe);
  return {
    asking: () => runs.size > 0,
    async answered(stop) {
      await once(news, 'answered', { signal: stop });
    },
  };
}
