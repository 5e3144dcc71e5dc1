import { create } from 'zustand';
import type { Attachment } from '#shared/attachments.ts';
import type { ConversationSettings } from '#shared/conversation-settings.ts';
import { platform, reported } from '../core/index.ts';

export interface Draft {
  text: string;
  /** The picked agent. Null is "Auto". */
  agent: string | null;
  attachments?: Attachment[];
  /** For the conversation that the message will start. */
  settings?: ConversationSettings;
}

/** The draft of a conversation that has not started. Any other is filed under its conversation's id. */
export const NEW_CHAT = 'new';

const BLANK: Draft = { text: '', agent: null, attachments: [], settings: undefined };

const useDrafts = create<Partial<Record<string, Draft>>>(() => ({}));

// Quick ask hands its draft to the main window this way.
const otherWindows = new BroadcastChannel('drafts');
otherWindows.onmessage = ({ data }: MessageEvent<Record<string, Draft>>) => useDrafts.setState(data);

void reported(platform.drafts()).then((kept) => {
  const stored = Object.entries(kept?.value ?? {}).map(
    ([key, json]) => [key, JSON.parse(json) as Draft] as const,
  );
  useDrafts.setState((typedSince) => ({ ...Object.fromEntries(stored), ...typedSince }));
});

export function useDraft(key: string): Draft {
  return useDrafts((drafts) => drafts[key] ?? BLANK);
}

export function draftOf(key: string): Draft {
  return useDrafts.getState()[key] ?? BLANK;
}

export function setDraft(key: string, change: Partial<Draft>): void {
  const draft = { ...draftOf(key), ...change };
  useDrafts.setState({ [key]: draft });
  otherWindows.postMessage({ [key]: draft });
  const blank = !draft.text && !draft.agent && !draft.attachments?.length && !draft.settings;
  void reported(platform.keepDraft(key, blank ? null : JSON.stringify(draft)));
}

export function discardDraft(key: string): void {
  setDraft(key, BLANK);
}

/** What is already typed at the destination is kept. */
export function moveDraft(from: string, to: string): void {
  const both = [draftOf(to), draftOf(from)];
  setDraft(to, {
    text: both
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n'),
    agent: draftOf(from).agent,
    settings: draftOf(from).settings,
    attachments: both.flatMap(({ attachments = [] }) => attachments),
  });
  discardDraft(from);
}
