import { Play, Square } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import { t } from '#shared/text.ts';
import { TurnView } from '../chat/turn/turn-view.tsx';
import { useConversation } from '../chat/use-conversation.ts';
import { attempt } from '../core/index.ts';
import { namesOf } from '../settings/agent-ticks.tsx';
import { Banner, Button, Input } from '../ui/index.ts';

interface TrialProps {
  agents: AgentSummary[];
  unsaved: boolean;
  /** Gives the agent's id, or nothing when it could not be saved. */
  save: () => Promise<string | undefined>;
}

interface Tried {
  agent: string;
  conversationId: string;
  /** Whom the router would have picked. */
  route: string[];
}

function Outcome({ agent, conversationId, route, agents }: Tried & Pick<TrialProps, 'agents'>): ReactNode {
  const { turns = [], running, stop } = useConversation(conversationId, false);
  return (
    <div role="region" aria-label={t('agentEditor.trial.outcome')} className="space-y-4">
      {route.includes(agent) ? (
        <Banner tone="success">{t('agentEditor.trial.routedHere')}</Banner>
      ) : (
        <Banner tone="warning">
          {t('agentEditor.trial.routedElsewhere', { agents: namesOf(route, agents) })}
        </Banner>
      )}
      {turns.map((turn) => (
        <TurnView key={turn.id} turn={turn} latest={turn === turns.at(-1)} locked={running !== undefined} />
      ))}
      {running && (
        <Button size="sm" icon={Square} onClick={stop}>
          {t('agentEditor.trial.stop')}
        </Button>
      )}
    </div>
  );
}

/** Puts a request to the agent, and says whether the router would have. Each trial starts with no history. */
export function Trial({ agents, unsaved, save }: TrialProps): ReactNode {
  const [text, setText] = useState('');
  const [tried, setTried] = useState<Tried>();
  const [starting, setStarting] = useState(false);
  const lastRun = useRef<string>(null);

  async function start(): Promise<void> {
    if (lastRun.current) await attempt('chat.stop', { runId: lastRun.current });
    const agent = await save();
    if (agent === undefined) return;
    const route = await attempt('chat.route', { request: text });
    const [runId, conversationId] = [crypto.randomUUID(), crypto.randomUUID()];
    if (!route || !(await attempt('chat.send', { runId, conversationId, text, agent }))) return;
    lastRun.current = runId;
    setTried({ agent, conversationId, route: route.value });
  }

  return (
    <section aria-label={t('agentEditor.trial.title')} className="space-y-4 rounded-xl border p-4">
      <div>
        <h3 className="text-md font-semibold">{t('agentEditor.trial.title')}</h3>
        <p className="text-xs text-muted">{t('agentEditor.trial.hint')}</p>
      </div>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setStarting(true);
          void start().finally(() => setStarting(false));
        }}
      >
        <Input
          aria-label={t('agentEditor.trial.request')}
          placeholder={t('agentEditor.trial.request')}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" icon={Play} busy={starting} disabled={!text.trim()}>
          {t(unsaved ? 'agentEditor.trial.saveAndTry' : 'agentEditor.trial.try')}
        </Button>
      </form>
      {tried && <Outcome key={tried.conversationId} agents={agents} {...tried} />}
    </section>
  );
}
