import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { RECIPE_READER } from '#shared/attachments.ts';
import type { AgentSummary } from '#shared/commands/agents.ts';
import { t } from '#shared/text.ts';
import { Button, Menu } from '../ui/index.ts';

interface AgentPickerProps {
  agents: AgentSummary[];
  picked: AgentSummary | undefined;
  /** The conversation has a model of its own, which any agent can use. */
  hasModel: boolean;
  onPick: (id: string | null) => void;
  refocus: () => void;
}

export function AgentPicker({ agents, picked, hasModel, onPick, refocus }: AgentPickerProps): ReactNode {
  const canWork = ({ id, available }: AgentSummary): boolean => available || hasModel || id === RECIPE_READER;
  const name = picked?.name ?? t('chat.agent.auto');
  const auto = {
    label: t('chat.agent.auto'),
    hint: t('chat.agent.autoHint'),
    checked: !picked,
    onSelect: () => onPick(null),
  };
  const others = agents
    .filter((agent) => agent.enabled)
    .map((agent) => ({
      label: agent.name,
      hint: canWork(agent) ? agent.description : t('chat.agent.noModel'),
      disabled: !canWork(agent),
      checked: agent === picked,
      onSelect: () => onPick(agent.id),
    }));
  return (
    <Menu
      align="start"
      items={[auto, ...others]}
      refocus={refocus}
      trigger={
        <Button variant="ghost" size="sm" aria-label={t('chat.agent.label', { name })}>
          <span className={picked && 'max-w-48 truncate text-accent'}>{name}</span>
          <ChevronDown />
        </Button>
      }
    />
  );
}
