import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import { t, textOrKey } from '#shared/text.ts';
import type { Draft } from './drafts.ts';

const MOST = 4;
/** What a newcomer is likeliest to want. The reader answers these with no model. */
const EVERYDAY = ['shopping', 'calendar', 'menu', 'memory'];

interface SuggestionsProps {
  agents: AgentSummary[];
  onPick: (draft: Draft) => void;
}

/** A built-in agent's file is in English, so its first example is taken from the locale files. */
function examplesOf({ id, builtIn, examples }: AgentSummary): string[] {
  const key = `chat.empty.examples.${id}`;
  const own = textOrKey(key);
  return builtIn && own !== key ? [own, ...examples.slice(1)] : examples;
}

/** Agents with tools show best what Hearth is for. */
function standing({ id, tools }: AgentSummary): number {
  return EVERYDAY.includes(id) ? EVERYDAY.indexOf(id) : EVERYDAY.length + Number(tools.length === 0);
}

/** Things to try, one from each agent before a second from any. */
export function Suggestions({ agents, onPick }: SuggestionsProps): ReactNode {
  const examples = agents
    .filter(({ id, available, enabled }) => available || (enabled && EVERYDAY.includes(id)))
    .flatMap((agent) => examplesOf(agent).map((text, rank) => ({ agent, text, rank })))
    .sort((a, b) => a.rank - b.rank || standing(a.agent) - standing(b.agent))
    .slice(0, MOST);
  return (
    <ul aria-label={t('chat.empty.suggestions')} className="grid grid-cols-2 gap-2 phone:grid-cols-1">
      {examples.map(({ agent, text, rank }) => (
        <li key={`${agent.id} ${rank}`}>
          <button
            type="button"
            onClick={() => onPick({ text, agent: agent.builtIn ? null : agent.id })}
            className="flex size-full flex-col gap-0.5 rounded-xl border bg-surface px-4 py-3 text-left shadow-card transition hover:border-line-strong/60"
          >
            <span className="text-xs font-medium text-muted phone:hidden">{agent.name}</span>
            <span className="line-clamp-2 first-letter:uppercase">{text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Greeting(): ReactNode {
  return (
    <div className="mb-8 text-center">
      <div className="mx-auto mb-4 grid size-12 place-items-center rounded-2xl bg-accent-soft text-accent">
        <Flame className="size-6 fill-accent/20" />
      </div>
      <h1 className="text-2xl font-semibold tracking-tight">{t('chat.empty.title')}</h1>
      <p className="mt-1 text-muted">{t('chat.empty.description')}</p>
    </div>
  );
}
