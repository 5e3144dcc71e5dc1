import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { AgentList } from '#shared/commands/agents.ts';
import type { Conversation } from '#shared/commands/chat.ts';
import { navigate, useNavigation, type Query } from '../core/index.ts';
import { NoModelHint } from '../setup/model-notices.tsx';
import { QueryView } from '../ui/index.ts';
import { Composer } from './composer.tsx';
import { ConversationBody } from './conversation-body.tsx';
import { ConversationMenu } from './conversations/conversation-menu.tsx';
import { moveDraft, NEW_CHAT, setDraft, type Draft } from './drafts.ts';
import { Greeting, Suggestions } from './suggestions.tsx';
import { useConversation } from './use-conversation.ts';

interface ChatScreenProps {
  agents: Query<AgentList>;
  conversations: Conversation[];
}

interface ChatProps extends ChatScreenProps {
  id: string;
  /** Nothing has been sent under this id yet. */
  fresh: boolean;
  onStarted: () => void;
}

function Chat({ id, fresh, agents, conversations, onStarted }: ChatProps): ReactNode {
  const conversation = useConversation(id, fresh);
  const params = useNavigation((place) => place.params);
  const box = useRef<HTMLTextAreaElement>(null);
  const draftKey = fresh ? NEW_CHAT : id;
  const listed = conversations.find((other) => other.id === id);
  const needsModel = agents.data?.agents.every(({ available }) => !available);
  const hasFailed = conversation.turns
    ?.at(-1)
    ?.events.some((event) => event.type === 'done' && event.status === 'error');
  const suggest = (draft: Draft): void => {
    setDraft(draftKey, draft);
    box.current?.focus();
  };

  // Also when the place is the same, as on "New chat" in a new chat.
  useEffect(() => box.current?.focus(), [params]);

  return (
    <>
      {!fresh && (
        <header className="flex h-12 shrink-0 items-center gap-1 border-b px-6">
          <h1 className="truncate font-medium">{listed?.title}</h1>
          {listed && <ConversationMenu conversation={listed} />}
        </header>
      )}
      <ConversationBody conversation={conversation} reveal={params.runId}>
        <QueryView query={agents}>
          {(list) => (
            <div className="mx-auto max-w-xl">
              <Greeting />
              <Suggestions agents={list.agents} onPick={suggest} />
              {needsModel && <NoModelHint className="mt-4" />}
            </div>
          )}
        </QueryView>
      </ConversationBody>
      <div className="mt-auto px-6 pb-6">
        {needsModel && hasFailed && <NoModelHint className="mx-auto mb-2 max-w-column" />}
        <Composer
          conversation={conversation}
          draftKey={draftKey}
          agents={agents.data?.agents ?? []}
          box={box}
          onSent={fresh ? onStarted : undefined}
        />
      </div>
    </>
  );
}

export function ChatScreen(props: ChatScreenProps): ReactNode {
  const opened = useNavigation(({ params }) => params.conversationId);
  // A new chat has its id beforehand, so that its first message changes nothing on screen but the turn.
  const [nextId, setNextId] = useState(() => crypto.randomUUID());
  if (opened === nextId) setNextId(crypto.randomUUID());
  const id = opened ?? nextId;
  const onStarted = (): void => {
    moveDraft(NEW_CHAT, id);
    navigate('chat', { conversationId: id });
  };
  return <Chat key={id} id={id} fresh={!opened} onStarted={onStarted} {...props} />;
}
