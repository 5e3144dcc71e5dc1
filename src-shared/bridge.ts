import type { AppEvent } from './app-events.ts';

/** A command's result as it crosses a process border, where errors do not survive whole. */
export type Reply = { ok: true; value: unknown } | { ok: false; message: string };

/** All that a window can do, as `window.hearth`. */
export interface Bridge {
  call: (name: string, input: unknown) => Promise<Reply>;
  /** Where a dropped file is on disk. Empty for one that is not. */
  pathOf: (file: File) => string;
  /** Returns a function that unsubscribes. */
  subscribe: (listener: (event: AppEvent) => void) => () => void;
}

/** A failure is thrown, with a message that is fit to show. */
export function valueOf(reply: Reply): unknown {
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}
