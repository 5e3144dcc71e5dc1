import { History, SquarePen } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '#shared/text.ts';
import { ConversationBody } from '../../chat/conversation-body.tsx';
import { useConversations } from '../../chat/conversations/use-conversations.ts';
import { NEW_CHAT, setDraft } from '../../chat/drafts.ts';
import { Suggestions } from '../../chat/suggestions.tsx';
import { useConversation } from '../../chat/use-conversation.ts';
import { useQuery } from '../../core/index.ts';
import { useLink } from '../../platform/phone/link.ts';
import { Dialog, IconButton } from '../../ui/index.ts';
import { AskBox } from './ask-box.tsx';

interface Open {
  id: string;
  /** Nothing has been sent under this id yet. */
  fresh: boolean;
}

const another = (): Open => ({ id: crypto.randomUUID(), fresh: true });

/** It stays open while other tabs are shown. */
const useOpen = create<Open>(another);

function Chat({ id, fresh }: Open): ReactNode {
  const conversation = useConversation(id, fresh);
  const agents = useQuery('agents.list', {}, ['agents']).data?.agents ?? [];
  // What happened while the phone slept is not sent again.
  const catchUp = useEffectEvent(() => fresh || void conversation.reload());
  useEffect(
    () => useLink.subscribe(({ place }, last) => place === 'home' && last.place !== 'home' && catchUp()),
    [],
  );
  return (
    <>
      <ConversationBody conversation={conversation}>
        <h2 className="mb-4 text-center text-base font-semibold">{t('chat.empty.title')}</h2>
        <Suggestions agents={agents} onPick={({ text }) => setDraft(NEW_CHAT, { text })} />
      </ConversationBody>
      <AskBox
        conversation={conversation}
        draftKey={fresh ? NEW_CHAT : id}
        onSent={() => useOpen.setState({ fresh: false })}
      />
    </>
  );
}

export function AskScreen(): ReactNode {
  const open = useOpen();
  const conversations = useConversations().data ?? [];
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <header className="flex items-center border-b py-1 pr-1.5 pl-3.5">
        <h1 className="flex-1 text-2xl font-semibold tracking-tight">{t('phones.tabs.chat')}</h1>
        <IconButton
          icon={History}
          label={t('phones.ask.earlier')}
          disabled={conversations.length === 0}
          onClick={() => setChoosing(true)}
        />
        <IconButton
          icon={SquarePen}
          label={t('common.newChat')}
          disabled={open.fresh}
          onClick={() => useOpen.setState(another())}
        />
      </header>
      <Chat key={open.id} {...open} />
      {choosing && (
        <Dialog title={t('phones.ask.earlier')} onClose={() => setChoosing(false)}>
          <ul className="divide-y">
            {conversations.map(({ id, title }) => (
              <li key={id}>
                <button
                  type="button"
                  aria-current={id === open.id || undefined}
                  className="w-full truncate py-3 text-left aria-[current]:text-accent"
                  onClick={() => {
                    useOpen.setState({ id, fresh: false });
                    setChoosing(false);
                  }}
                >
                  {title}
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
