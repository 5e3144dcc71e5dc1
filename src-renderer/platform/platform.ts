import type { AppEvent } from '#shared/app-events.ts';
import type { Reply } from '#shared/bridge.ts';
import type { Translation } from '#shared/languages.ts';

/** A file as it came from a drop, a paste, the picker or the camera. */
export type Offered = File | { path: string };

/**
 * All that differs between a window on the desktop and the app on a phone. The build picks one as `#platform`.
 * It also exports `HAS_POINTER`, as a constant, so that what needs a mouse is left out of the phone's download.
 * Screens that only the desktop has may also call its `desktop.*` commands.
 */
export interface Platform {
  /** A member's phone has the household and its own chats, and is offered nothing else. */
  user: 'owner' | 'member';
  call: (name: string, input: unknown) => Promise<Reply>;
  subscribe: (listener: (event: AppEvent) => void) => void;
  /** The words of the interface. */
  translation: () => Promise<Translation>;
  copy: (text: string) => Promise<void>;
  openLink: (url: string) => Promise<void>;
  /** Photos or PDFs, in the order of their pages. Empty when the user cancels. */
  pickPages: () => Promise<Offered[]>;
  /** Where a file is on the computer's disk. Empty for one that is not. */
  pathOf: (file: File) => string;
  /** The messages that are typed but not sent, each as JSON. */
  drafts: () => Promise<Record<string, string>>;
  /** Null removes it. */
  keepDraft: (key: string, json: string | null) => Promise<void>;
}
