import { createStore, type StoreApi } from 'zustand';
import type { AppEvent } from '#shared/app-events.ts';
import { messageOf } from '#shared/errors.ts';
import { MAX_PAGE_TURNS } from '#shared/limits.ts';
import { appendEvent, type Turn } from '#shared/run-events.ts';
import { attempt, call, onAppEvent } from '../core/index.ts';

const PAGE_TURNS = 20;
/** A hidden window draws no frames, yet must not pile up events. */
const HIDDEN_FLUSH_MS = 250;

export interface Thread {
  /** Oldest first. Undefined until they are read. */
  turns: Turn[] | undefined;
  more: boolean;
  error: string | undefined;
  /** Reads the latest turns and keeps them current, until the returned function is called. */
  follow: () => () => void;
  reload: () => Promise<void>;
  loadOlder: () => Promise<void>;
}

/** A notice can follow `done`, so the last event does not tell. */
export function isRunning(turn: Turn): boolean {
  return !turn.events.some((event) => event.type === 'done');
}

/** News that the turns already hold changes nothing, and untouched turns keep their identity. */
function withNews(turns: Turn[], news: AppEvent): Turn[] {
  if (news.type === 'run') {
    return turns.map((turn) =>
      turn.id === news.runId ? { ...turn, events: appendEvent(turn.events, news.event) } : turn,
    );
  }
  if (news.type !== 'turn' || turns.some((turn) => turn.id === news.turn.id)) return turns;
  const replaced = turns.findIndex((turn) => turn.id === news.replaces);
  return [...(replaced < 0 ? turns : turns.slice(0, replaced)), news.turn];
}

/** One conversation as a window sees it. A fresh one has nothing to read. */
export function createThread(conversationId: string, fresh: boolean): StoreApi<Thread> {
  return createStore<Thread>((set, get) => {
    /** Waits for the next frame, or for the first page, which may be older than it. */
    let waiting: AppEvent[] = [];
    let loadingOlder = false;
    /** The turn that has taken the place of others. They return if it ends without an answer. */
    let replacing: string | undefined;

    const flush = (): void => {
      const { turns } = get();
      if (!turns || waiting.length === 0) return;
      const news = waiting;
      waiting = [];
      set({ turns: news.reduce(withNews, turns) });
    };

    const refreshUndoable = async (runId: string): Promise<void> => {
      const shown = get().turns ?? [];
      const before = shown.find((_, place) => shown[place - 1]?.id === runId)?.id;
      const stored = await call('chat.turns', { conversationId, before, limit: 1 }).catch(() => undefined);
      // A turn that was replaced meanwhile has nothing left to undo.
      const { undoable = false, versions } = stored?.turns.find(({ id }) => id === runId) ?? {};
      flush();
      set({
        turns: get().turns?.map((turn) => (turn.id === runId ? { ...turn, undoable, versions } : turn)),
      });
    };

    const hear = (news: AppEvent): void => {
      // Forgetting rewrites turns that have already been read, and another version brings its own.
      if (
        news.type === 'changed' &&
        news.topics.some((topic) => ['forgotten', 'versions', 'language'].includes(topic))
      )
        void get().reload();
      if (news.type !== 'run' && news.type !== 'turn') return;
      if ((news.type === 'run' ? news : news.turn).conversationId !== conversationId) return;
      if (waiting.push(news) === 1) {
        requestAnimationFrame(flush);
        setTimeout(flush, HIDDEN_FLUSH_MS);
      }
      if (news.type === 'turn') {
        replacing = news.replaces && news.turn.id;
        flush();
      } else if (news.runId === replacing && news.event.type === 'done' && news.event.status !== 'ok') {
        flush();
        void get().reload();
      } else if (news.event.type === 'done' || news.event.type === 'notice') void refreshUndoable(news.runId);
    };

    return {
      turns: fresh ? [] : undefined,
      more: false,
      error: undefined,
      follow() {
        if (!fresh) void get().reload();
        return onAppEvent(hear);
      },
      async reload() {
        try {
          // What the reader has scrolled back to stays.
          const limit = Math.min((get().turns?.length ?? 0) + PAGE_TURNS, MAX_PAGE_TURNS);
          set({ ...(await call('chat.turns', { conversationId, limit })), error: undefined });
          flush();
        } catch (error) {
          set({ error: messageOf(error) });
        }
      },
      async loadOlder() {
        const before = get().turns?.[0]?.id;
        if (loadingOlder || !before) return;
        loadingOlder = true;
        const page = await attempt('chat.turns', { conversationId, before, limit: PAGE_TURNS });
        loadingOlder = false;
        if (page) set({ turns: [...page.value.turns, ...(get().turns ?? [])], more: page.value.more });
      },
    };
  });
}
