import { useEffect, useState, type ReactNode } from 'react';
import { ChatScreen } from '../chat/chat-screen.tsx';
import { ConversationList } from '../chat/conversations/conversation-list.tsx';
import { useConversations } from '../chat/conversations/use-conversations.ts';
import { rehearseAnswer } from '../chat/rehearse.ts';
import { attempt, navigate, onAppEvent, useNavigation, useQuery } from '../core/index.ts';
import { lazyPart } from '../core/lazy-part.ts';
import { useShortcut } from '../core/use-shortcut.ts';
import { DropZone } from '../importing/drop-zone.tsx';
import { ImportDialog } from '../importing/import-dialog.tsx';
import { ServerQuestion } from '../mcp/server-question.tsx';
import { screens } from '../screens.ts';
import { InstallBanner } from '../setup/model-notices.tsx';
import { ErrorBoundary } from '../ui/index.ts';
import { SampleBanner } from '../welcome/sample.tsx';
import { keepPlace } from './keep-place.ts';
import { Notices } from './notices.tsx';
import { Problems } from './problems.tsx';
import { Sidebar } from './sidebar.tsx';
import { useUndoKey } from './use-undo-key.ts';

const Palette = lazyPart(() => import('../palette/palette.tsx'), 'Palette');
const FirstRun = lazyPart(() => import('../welcome/first-run.tsx'), 'FirstRun');

keepPlace();

export function App(): ReactNode {
  const screen = useNavigation((place) => place.screen);
  const showsInstall = useNavigation(({ params }) => params.section === 'models');
  const welcome = useQuery('welcome.step', {}, ['welcome']);
  // Today is drawn before the data folder is open, but a newcomer must not see it flash by.
  const mayBeNew = location.hash === '#new' && welcome.data === undefined && !welcome.error;
  const isFirstRun = screen === 'today' && (mayBeNew || Boolean(welcome.data));
  const agents = useQuery('agents.list', {}, ['agents', 'settings']);
  const conversations = useConversations();
  const entry = screens.find(({ id }) => id === screen);
  const [searching, setSearching] = useState(false);
  const drawn = agents.data !== undefined || agents.error !== undefined;

  useEffect(() => {
    if (!drawn) return;
    void attempt('desktop.drawn', {});
    void rehearseAnswer();
  }, [drawn]);
  useUndoKey();
  useShortcut('k', () => setSearching(true));
  useEffect(
    () =>
      onAppEvent((event) => {
        if (event.type === 'navigate') navigate(event.screen, { conversationId: event.conversationId });
        if (event.type === 'palette') setSearching(true);
      }),
    [],
  );

  return (
    <div className="flex h-full print:block">
      {!isFirstRun && (
        <Sidebar agents={agents.data?.agents ?? []} onSearch={() => setSearching(true)}>
          <ConversationList conversations={conversations} />
        </Sidebar>
      )}
      <main className="flex min-w-0 flex-1 flex-col">
        <Problems agentProblems={agents.data?.problems ?? []} />
        <Notices />
        {!showsInstall && <InstallBanner />}
        {!isFirstRun && entry?.section === 'household' && <SampleBanner />}
        <ErrorBoundary key={screen}>
          {isFirstRun ? (
            welcome.data && <FirstRun step={welcome.data} />
          ) : entry ? (
            <entry.view />
          ) : (
            <ChatScreen agents={agents} conversations={conversations.data ?? []} />
          )}
        </ErrorBoundary>
      </main>
      {searching && (
        <Palette
          agents={agents.data?.agents ?? []}
          conversations={conversations.data ?? []}
          onClose={() => setSearching(false)}
        />
      )}
      <DropZone />
      <ImportDialog />
      <ServerQuestion />
    </div>
  );
}
