import { clsx } from 'clsx';
import { Ellipsis, History, Pencil, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import type { HouseholdToday } from '#shared/commands/household.ts';
import { formatDay, formatTime, type Today } from '#shared/dates/index.ts';
import { formatAction, formatTrigger, type RuleState } from '#shared/rules.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';
import { IconButton, Menu, Switch } from '../ui/index.ts';
import { RunStatus } from './run-status.tsx';

interface RuleRowProps {
  rule: RuleState;
  today: HouseholdToday;
  agents: AgentSummary[];
  onEdit: () => void;
  onHistory: () => void;
}

function outlookOf({ enabled, trigger, next }: RuleState, today: Today): string | null {
  if (!enabled) return t('automation.paused');
  if (trigger.kind === 'event') return null;
  if (!next) return t('automation.over');
  return t('automation.next', { day: formatDay(next, today), time: formatTime(trigger.time) });
}

export function RuleRow({ rule, today, agents, onEdit, onHistory }: RuleRowProps): ReactNode {
  const { id, name, enabled, last } = rule;
  const agentName = (agent: string): string => agents.find((each) => each.id === agent)?.name ?? agent;
  const outlook = outlookOf(rule, today);

  async function runNow(): Promise<void> {
    if (await attempt('automation.run', { id })) onHistory();
  }

  async function remove(): Promise<void> {
    const deleted = await attempt('automation.delete', { id });
    if (deleted) offerUndo(t('automation.deleted', { name }), deleted.value.undoId);
  }

  return (
    <li className="flex items-start gap-3 py-3 pr-2 pl-4">
      <Switch
        className="mt-0.5"
        aria-label={t('automation.enabled', { name })}
        checked={enabled}
        onChange={(checked) => void attempt('automation.enable', { id, enabled: checked })}
      />
      <div className="min-w-0 flex-1 space-y-1.5">
        <button type="button" className="block w-full text-left wrap-anywhere" onClick={onEdit}>
          <span className={clsx('block font-medium', !enabled && 'text-muted')}>{name}</span>
          <span className="line-clamp-2 text-muted">
            {formatTrigger(rule.trigger, today)} · {formatAction(rule.action, agentName)}
          </span>
        </button>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs text-muted empty:hidden">
          {last && (
            <button type="button" className="flex items-center gap-2 hover:text-ink" onClick={onHistory}>
              <RunStatus run={last} today={today} />
            </button>
          )}
          {outlook && <span>{outlook}</span>}
        </div>
      </div>
      <div className="flex">
        <IconButton
          size="sm"
          icon={Play}
          label={t('automation.runNamed', { name })}
          disabled={last?.status === 'running'}
          onClick={() => void runNow()}
        />
        <Menu
          trigger={<IconButton size="sm" icon={Ellipsis} label={t('automation.options', { name })} />}
          items={[
            { label: t('common.edit'), icon: Pencil, onSelect: onEdit },
            { label: t('automation.history.open'), icon: History, onSelect: onHistory },
            { label: t('common.delete'), icon: Trash2, danger: true, onSelect: () => void remove() },
          ]}
        />
      </div>
    </li>
  );
}
