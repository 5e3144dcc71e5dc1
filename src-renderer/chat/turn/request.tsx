import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { attachmentsOf, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { Button, IconButton, Textarea } from '../../ui/index.ts';
import { AttachmentList } from '../attachments/attachment-list.tsx';
import { CopyButton } from '../copy-button.tsx';
import { submitOnEnter } from '../keys.ts';
import { PlainText } from '../plain-text.tsx';
import { resend, wouldUndo } from './resend.ts';
import { Versions } from './versions.tsx';

export interface TurnProps {
  turn: Turn;
  /** No turn follows this one. */
  latest: boolean;
  /** The conversation is running, so nothing else can start in it. */
  locked: boolean;
}

function Editor({ turn, latest, locked, onClose }: TurnProps & { onClose: () => void }): ReactNode {
  const [text, setText] = useState(turn.request);
  const [attachments, setAttachments] = useState(() => attachmentsOf(turn.events));
  const [busy, setBusy] = useState(false);
  const ready = !locked && !busy && (/\S/.test(text) || attachments.length > 0);
  const send = async (): Promise<void> => {
    setBusy(true);
    if (await resend(turn, text.trim(), { attachments })) onClose();
    else setBusy(false);
  };
  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) void send();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        onClose();
      }}
    >
      <AttachmentList
        attachments={attachments}
        onRemove={(id) => setAttachments(attachments.filter((each) => each.id !== id))}
      />
      <Textarea
        autoFocus
        aria-label={t('chat.edit.label')}
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={submitOnEnter}
      />
      <div className="flex items-center gap-2">
        <p className="flex-1 text-xs text-muted">
          {t(wouldUndo(turn) ? 'chat.edit.undoes' : latest ? 'chat.edit.keeps' : 'chat.edit.keepsLater')}
        </p>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button type="submit" variant="primary" disabled={!ready}>
          {t('chat.edit.resend')}
        </Button>
      </div>
    </form>
  );
}

/** What the user said. */
export function Request(props: TurnProps): ReactNode {
  const { turn, locked } = props;
  const [editing, setEditing] = useState(false);
  if (editing) return <Editor {...props} onClose={() => setEditing(false)} />;
  return (
    <div className="group/request flex flex-row-reverse flex-wrap items-end gap-x-1">
      <div className="flex max-w-[80%] min-w-0 flex-col items-end gap-2">
        <AttachmentList attachments={attachmentsOf(turn.events)} className="justify-end" />
        {turn.request && (
          <PlainText
            text={turn.request}
            className="max-h-80 max-w-full overflow-y-auto rounded-2xl bg-hover px-4 py-2"
          />
        )}
      </div>
      <div className="flex pb-1.5 opacity-0 transition group-hover/request:opacity-100 focus-within:opacity-100 phone:hidden">
        {turn.request && <CopyButton text={turn.request} label={t('chat.turn.copyRequest')} />}
        <IconButton
          size="sm"
          icon={Pencil}
          label={t('chat.edit.open')}
          disabled={locked}
          onClick={() => setEditing(true)}
        />
      </div>
      <div className="flex w-full justify-end">
        <Versions turn={turn} of="request" locked={locked} />
      </div>
    </div>
  );
}
