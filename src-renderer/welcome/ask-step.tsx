import { useRef, useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Composer } from '../chat/composer.tsx';
import { Transcript } from '../chat/conversation-body.tsx';
import { useConversation } from '../chat/use-conversation.ts';
import { attempt, useQuery } from '../core/index.ts';
import { Chip } from '../ui/index.ts';
import { Step } from './step.tsx';

const DRAFT = 'welcome';
/** The reader answers these with no model, and they only read, or add to the list. */
const EXAMPLES = ['shopping', 'menu', 'calendar'] as const;

export function AskStep(): ReactNode {
  const [conversationId] = useState(() => crypto.randomUUID());
  const conversation = useConversation(conversationId, true);
  const agents = useQuery('agents.list', {}, ['agents', 'settings']).data?.agents ?? [];
  const box = useRef<HTMLTextAreaElement>(null);
  const hasAsked = Boolean(conversation.turns?.length);
  const ask = (text: string): void =>
    void attempt('chat.send', { runId: crypto.randomUUID(), conversationId, text });

  return (
    <Step step="ask" done={hasAsked}>
      <ul aria-label={t('chat.empty.suggestions')} className="mb-3 flex flex-wrap gap-1.5">
        {EXAMPLES.map((agent) => t(`chat.empty.examples.${agent}`)).map((text) => (
          <li key={text} className="*:max-w-none">
            <Chip data-once onClick={() => ask(text)}>
              {text}
            </Chip>
          </li>
        ))}
      </ul>
      {hasAsked && (
        <div className="-mx-6 flex min-h-40 flex-1 flex-col">
          <Transcript conversation={conversation} />
        </div>
      )}
      <div className="pb-1">
        <Composer conversation={conversation} draftKey={DRAFT} agents={agents} box={box} />
      </div>
    </Step>
  );
}
