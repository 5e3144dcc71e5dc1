import { clsx } from 'clsx';
import { ArrowUp, Paperclip, Square } from 'lucide-react';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { call, platform } from '../core/index.ts';
import { pastedFiles, pickSources } from '../extraction/sources.ts';
import { SlashCommands } from '../mcp/slash-commands.tsx';
import { Banner, IconButton } from '../ui/index.ts';
import { AgentPicker } from './agent-picker.tsx';
import { attachTo, forgetAttachments, usePreparing } from './attachments/attaching.ts';
import { DraftAttachments } from './attachments/draft-attachments.tsx';
import { useDrop } from './attachments/use-drop.ts';
import { draftOf, setDraft, useDraft } from './drafts.ts';
import { submitOnEnter } from './keys.ts';
import { SettingsBar } from './settings/settings-bar.tsx';
import { useSettings } from './settings/use-settings.ts';
import type { OpenConversation } from './use-conversation.ts';
import { useWarming } from './use-warming.ts';

interface ComposerProps {
  conversation: OpenConversation;
  draftKey: string;
  agents: AgentSummary[];
  box: RefObject<HTMLTextAreaElement | null>;
  /** The window has no other use for dropped files. */
  takesAllDrops?: boolean;
  onSent?: () => void;
}

export function Composer({
  conversation,
  draftKey,
  agents,
  box,
  takesAllDrops = false,
  onSent,
}: ComposerProps): ReactNode {
  const { text, agent, attachments = [] } = useDraft(draftKey);
  const preparing = usePreparing(draftKey);
  const frame = useRef<HTMLDivElement>(null);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const picked = agents.find(({ id, enabled }) => id === agent && enabled);
  const own = useSettings(conversation, draftKey);
  useWarming(conversation.id, attachments.length > 0 ? '' : text, picked?.id, own.unsent);
  const blank = !/\S/.test(text);
  const ready = (!blank || attachments.length > 0) && !preparing;
  const focus = (): void => box.current?.focus();
  const add = (files: Parameters<typeof attachTo>[1]): void => {
    setRefusal(undefined);
    focus();
    void attachTo(draftKey, files);
  };
  // A picture that is dropped while a question is being typed belongs to that question.
  const drag = useDrop(frame, takesAllDrops ? 'all' : blank ? 'here' : 'pictures', add);

  // The text leaves the box only once Hearth has taken it.
  const send = async (): Promise<void> => {
    setSending(true);
    setRefusal(undefined);
    try {
      const ids = { runId: crypto.randomUUID(), conversationId: conversation.id };
      await call('chat.send', {
        ...ids,
        text: text.trim(),
        attachments,
        agent: picked?.id,
        settings: own.unsent,
      });
      if (own.unsent) setDraft(draftKey, { settings: undefined });
      forgetAttachments(
        draftKey,
        attachments.map(({ id }) => id),
      );
      const typedSince = draftOf(draftKey).text;
      if (typedSince.startsWith(text)) setDraft(draftKey, { text: typedSince.slice(text.length) });
      onSent?.();
    } catch (error) {
      setRefusal(messageOf(error));
    }
    setSending(false);
  };

  return (
    <form
      className="mx-auto w-full max-w-column space-y-2 print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        focus();
        if (ready && !sending && !conversation.running) void send();
      }}
    >
      {refusal && <Banner tone="danger">{refusal}</Banner>}
      <SlashCommands text={text} box={box} onChange={(next) => setDraft(draftKey, { text: next })} />
      <div
        ref={frame}
        className={clsx(
          'rounded-2xl border border-line-strong/40 bg-surface shadow-card transition has-[textarea:focus]:border-line-strong',
          drag && 'relative z-60',
          drag === 'over' && 'outline-2 outline-accent',
        )}
      >
        <DraftAttachments draftKey={draftKey} offerExtraction={blank && !picked && !conversation.running} />
        <textarea
          ref={box}
          autoFocus
          rows={1}
          value={text}
          aria-label={t('chat.composer.label')}
          placeholder={t(
            drag
              ? 'review.attach.dropHere'
              : attachments.length > 0
                ? 'review.attach.placeholder'
                : 'chat.composer.placeholder',
          )}
          onChange={(event) => {
            setRefusal(undefined);
            setDraft(draftKey, { text: event.target.value });
          }}
          onKeyDown={submitOnEnter}
          onPaste={(event) => add(pastedFiles(event.nativeEvent))}
          className="block field-sizing-content max-h-[30vh] w-full resize-none px-4 pt-3 pb-1 text-md outline-none"
        />
        <div className="flex items-center px-2 pb-2">
          <IconButton
            size="sm"
            icon={Paperclip}
            label={t('review.attach.add')}
            onClick={() => void pickSources().then(add)}
          />
          <AgentPicker
            agents={agents}
            picked={picked}
            hasModel={own.settings.model !== undefined}
            onPick={(id) => setDraft(draftKey, { agent: id })}
            refocus={focus}
          />
          <span className="flex-1" />
          {platform.user === 'owner' && <SettingsBar {...own} refocus={focus} />}
          {conversation.running ? (
            <IconButton
              key="stop"
              variant="secondary"
              icon={Square}
              label={t('chat.composer.stop')}
              aria-keyshortcuts="Escape"
              className="[&>svg]:size-3 [&>svg]:fill-current"
              onClick={() => {
                conversation.stop();
                focus();
              }}
            />
          ) : (
            <IconButton
              key="send"
              type="submit"
              variant="primary"
              icon={ArrowUp}
              label={t('chat.composer.send')}
              disabled={!ready}
              className="disabled:bg-line-strong"
            />
          )}
        </div>
      </div>
    </form>
  );
}
