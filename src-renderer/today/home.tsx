import { useRef, useState, type ReactNode } from 'react';
import { Composer } from '../chat/composer.tsx';
import { moveDraft, NEW_CHAT } from '../chat/drafts.ts';
import { useConversation } from '../chat/use-conversation.ts';
import { navigate, useQuery } from '../core/index.ts';
import { lazyPart } from '../core/lazy-part.ts';

const TodayScreen = lazyPart(() => import('./today-screen.tsx'), 'TodayScreen');

/** Where the app opens. Its box is a new chat's, and takes typing before the day has loaded. */
export function Home(): ReactNode {
  const [id] = useState(() => crypto.randomUUID());
  const conversation = useConversation(id, true);
  const agents = useQuery('agents.list', {}, ['agents', 'settings']).data?.agents ?? [];
  const box = useRef<HTMLTextAreaElement>(null);

  function showAnswer(): void {
    moveDraft(NEW_CHAT, id);
    navigate('chat', { conversationId: id });
  }

  return (
    <>
      <TodayScreen />
      <div className="mt-auto border-t px-6 pt-3 pb-4 print:hidden">
        <Composer
          conversation={conversation}
          draftKey={NEW_CHAT}
          agents={agents}
          box={box}
          onSent={showAnswer}
        />
      </div>
    </>
  );
}
