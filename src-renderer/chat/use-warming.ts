import { useEffect, useEffectEvent } from 'react';
import type { ConversationSettings } from '#shared/conversation-settings.ts';
import { attempt } from '../core/index.ts';

const READING_MILLISECONDS = 150;
const DELAY_MILLISECONDS = 300;
const PAUSE_MILLISECONDS = 500;
/** The reader needs a few words to go on, and no more than a few lines. */
const CHARACTERS = { least: 8, most: 500 };

/** Loads the reader, and has the likely agent's model read its prompt while the user types. */
export function useWarming(
  conversationId: string,
  text: string,
  agent: string | undefined,
  settings?: ConversationSettings,
): void {
  const draft = text.slice(0, CHARACTERS.most);
  const warm = useEffectEvent(
    (readerOnly?: boolean) =>
      void attempt('chat.warm', { conversationId, text: draft, agent, settings, readerOnly }),
  );
  // The first letter starts the reader loading.
  const begun = draft !== '';
  useEffect(() => {
    if (begun) warm();
  }, [begun]);
  // One timer per word, so that steady typing is not taken for a reason to wait.
  const words =
    draft.length >= CHARACTERS.least || (agent && draft) ? draft.split(/\s+|(?=\p{sc=Han})/u).length : 0;
  useEffect(() => {
    if (words === 0) return;
    const timer = setTimeout(warm, DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [words, agent, conversationId]);
  // The reader keeps its last reading, so a draft that is read now is not read again when it is sent.
  useEffect(() => {
    if (words === 0) return;
    const timer = setTimeout(() => warm(true), READING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [words, draft]);
  // No space follows the last word, so a pause stands for one.
  useEffect(() => {
    if (words === 0) return;
    const timer = setTimeout(warm, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [words, draft]);
}
