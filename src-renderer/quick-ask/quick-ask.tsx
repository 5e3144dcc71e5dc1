import { Flame, Pin, SquarePen } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Composer } from '../chat/composer.tsx';
import { ConversationBody } from '../chat/conversation-body.tsx';
import { draftOf, moveDraft, NEW_CHAT, setDraft, type Draft } from '../chat/drafts.ts';
import { Suggestions } from '../chat/suggestions.tsx';
import { useConversation } from '../chat/use-conversation.ts';
import { attempt, useNavigation, useQuery } from '../core/index.ts';
import { MODIFIER, useShortcut } from '../core/use-shortcut.ts';
import { Button, IconButton, QueryView } from '../ui/index.ts';

const DRAFT = 'quick-ask';

interface ExchangeProps {
  id: string;
  pinned: boolean;
  onPin: () => void;
  onReset: () => void;
}

function Exchange({ id, pinned, onPin, onReset }: ExchangeProps): ReactNode {
  const conversation = useConversation(id, true, () => void attempt('desktop.hideQuickAsk', {}));
  const agents = useQuery('agents.list', {}, ['agents', 'settings']);
  const box = useRef<HTMLTextAreaElement>(null);
  const started = Boolean(conversation.turns?.length);

  const handOver = (): void => {
    const { text, attachments } = draftOf(DRAFT);
    if (started || text || attachments?.length) moveDraft(DRAFT, started ? id : NEW_CHAT);
    void attempt('desktop.continue', { conversationId: started ? id : undefined });
    onReset();
  };
  const suggest = (draft: Draft): void => {
    setDraft(DRAFT, draft);
    box.current?.focus();
  };

  useShortcut('enter', handOver);
  // This window has no screens for a card to open.
  useEffect(() => useNavigation.subscribe(handOver));
  useEffect(() => {
    const focus = (): void => box.current?.focus();
    window.addEventListener('focus', focus);
    return () => window.removeEventListener('focus', focus);
  }, []);

  return (
    <main className="flex h-full flex-col border">
      <header className="flex h-10 shrink-0 items-center gap-2 border-b pr-2 pl-4 select-none [app-region:drag] [&>button]:[app-region:no-drag]">
        <Flame className="fill-accent/20 stroke-2 text-accent" />
        <h1 className="flex-1 font-semibold">{t('chat.quickAsk.title')}</h1>
        {started && <IconButton size="sm" icon={SquarePen} label={t('common.newChat')} onClick={onReset} />}
        <IconButton
          size="sm"
          icon={Pin}
          label={t('desktop.keepOpen')}
          aria-pressed={pinned}
          className="aria-pressed:bg-accent-soft aria-pressed:*:text-accent"
          onClick={onPin}
        />
        <Button variant="ghost" size="sm" onClick={handOver}>
          {t('chat.quickAsk.continue')}
          <kbd className="rounded border px-1 font-sans font-normal">
            {t('chat.quickAsk.continueKeys', { modifier: MODIFIER })}
          </kbd>
        </Button>
      </header>
      <ConversationBody conversation={conversation}>
        <QueryView query={agents}>
          {(list) => <Suggestions agents={list.agents} onPick={suggest} />}
        </QueryView>
      </ConversationBody>
      <div className="mt-auto px-4 pb-4">
        <Composer
          conversation={conversation}
          draftKey={DRAFT}
          agents={agents.data?.agents ?? []}
          box={box}
          takesAllDrops
        />
      </div>
    </main>
  );
}

/** Keeps its conversation while hidden, until that is handed over or a new one is started. */
export function QuickAsk(): ReactNode {
  const [id, setId] = useState(() => crypto.randomUUID());
  const [pinned, setPinned] = useState(false);
  useEffect(() => void attempt('desktop.pinQuickAsk', { pinned }), [pinned]);
  return (
    <Exchange
      key={id}
      id={id}
      pinned={pinned}
      onPin={() => setPinned(!pinned)}
      onReset={() => setId(crypto.randomUUID())}
    />
  );
}
