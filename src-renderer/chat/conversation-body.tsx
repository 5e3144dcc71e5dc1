import { type ReactNode } from 'react';
import { language } from '#shared/text.ts';
import { lazyPart } from '../core/lazy-part.ts';
import { ErrorState, Loading } from '../ui/index.ts';
import type { OpenConversation } from './use-conversation.ts';

export const Transcript = lazyPart(() => import('./transcript.tsx'), 'Transcript');

interface ConversationBodyProps {
  conversation: OpenConversation;
  reveal?: string;
  /** Shown while there are no turns. */
  children: ReactNode;
}

function Centred({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="relative flex min-h-0 flex-1 overflow-y-auto px-6 py-4 phone:px-3.5">
      <div className="m-auto w-full max-w-column">{children}</div>
    </div>
  );
}

/** Everything above the composer. The transcript, and Markdown with it, stays out of start-up. */
export function ConversationBody({ conversation, reveal, children }: ConversationBodyProps): ReactNode {
  const { turns, error, reload } = conversation;
  if (!turns)
    return (
      <Centred>{error ? <ErrorState message={error} onRetry={() => void reload()} /> : <Loading />}</Centred>
    );
  if (turns.length === 0) return <Centred>{children}</Centred>;
  // Turns are drawn once and kept, so another language starts them afresh.
  return <Transcript key={language()} conversation={conversation} reveal={reveal} />;
}
