import { ArrowUp, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { discardDraft, setDraft, useDraft } from '../../chat/drafts.ts';
import { submitOnEnter } from '../../chat/keys.ts';
import type { OpenConversation } from '../../chat/use-conversation.ts';
import { attempt } from '../../core/index.ts';
import { IconButton, Textarea } from '../../ui/index.ts';
import { Dock } from '../shell/dock.tsx';
import { PhotoButton } from './photo.tsx';

interface AskBoxProps {
  conversation: OpenConversation;
  draftKey: string;
  onSent: () => void;
}

/** A member chooses no agent or model and attaches no file, so this is all that is left of the desktop's composer. */
export function AskBox({ conversation: { id, running, stop }, draftKey, onSent }: AskBoxProps): ReactNode {
  const { text } = useDraft(draftKey);
  const [sending, setSending] = useState(false);
  const ready = /\S/.test(text) && !sending && !running;

  // The text leaves the box only once Hearth has taken it.
  async function send(): Promise<void> {
    setSending(true);
    if (await attempt('chat.send', { runId: crypto.randomUUID(), conversationId: id, text: text.trim() })) {
      discardDraft(draftKey);
      onSent();
    }
    setSending(false);
  }

  return (
    <Dock>
      <form
        className="-ml-2 flex items-end gap-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) void send();
        }}
      >
        <PhotoButton compact />
        <Textarea
          rows={1}
          enterKeyHint="send"
          aria-label={t('chat.composer.label')}
          placeholder={t('phones.ask.placeholder')}
          className="max-h-32! min-h-10! px-3 py-[9px]"
          value={text}
          onChange={({ target }) => setDraft(draftKey, { text: target.value })}
          onKeyDown={submitOnEnter}
        />
        {running ? (
          <IconButton
            key="stop"
            variant="secondary"
            icon={Square}
            label={t('chat.composer.stop')}
            className="[&>svg]:size-3 [&>svg]:fill-current"
            onClick={stop}
          />
        ) : (
          <IconButton
            key="send"
            type="submit"
            variant="primary"
            icon={ArrowUp}
            label={t('chat.composer.send')}
            disabled={!ready}
          />
        )}
      </form>
    </Dock>
  );
}
