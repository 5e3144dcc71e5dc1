import { clsx } from 'clsx';
import { ChartNoAxesGantt, CircleDashed, CircleStop, Cloud, House, RotateCw, Undo2, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ModelChoice } from '#shared/conversation-settings.ts';
import { modelTitle } from '#shared/installing.ts';
import { recipientName } from '#shared/privacy.ts';
import { answerOf, eventsOf, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { attempt, platform, useQuery } from '../../core/index.ts';
import { lazyPart } from '../../core/lazy-part.ts';
import { Banner, Button, ConfirmDialog, IconButton, toast } from '../../ui/index.ts';
import { CopyButton } from '../copy-button.tsx';
import { OtherModel } from './other-model.tsx';
import type { TurnProps } from './request.tsx';
import { resend, wouldUndo } from './resend.ts';
import { Versions } from './versions.tsx';

const TraceDrawer = lazyPart(() => import('../trace/trace-drawer.tsx'), 'TraceDrawer');

interface BylineProps {
  name: string;
  model: string;
  /** The cloud that it sent something to. */
  recipient?: string;
  /** Said when it has sent nothing there. */
  stayed?: string;
  instant?: boolean;
}

function Byline({ name, model, recipient, stayed, instant }: BylineProps): ReactNode {
  const Icon = recipient ? Cloud : instant ? Zap : House;
  const where = recipient
    ? t('chat.turn.remote', { endpoint: recipientName(recipient) })
    : instant
      ? t('chat.turn.instant')
      : stayed;
  return (
    <p className="flex min-w-0 items-center gap-1.5">
      <span className="truncate">
        {instant ? name : t('chat.turn.byline', { name, model: modelTitle(model) })}
      </span>
      {where && (
        <span className={clsx('ml-1.5 flex shrink-0 items-center gap-1', recipient && 'text-warning')}>
          <Icon className="size-3" />
          {where}
        </span>
      )}
    </p>
  );
}

/** A line for each agent, and for a planner or summariser that was in the cloud. */
function bylinesOf({ events }: Turn, finished: boolean): BylineProps[] {
  const [agents, departures] = [eventsOf(events, 'agent'), eventsOf(events, 'departure')];
  const distinct = new Map(agents.map((each) => [`${each.agent} ${each.model}`, each]));
  const lines = [...distinct.values()].map(({ agent, name, model, local, instant }) => ({
    name,
    instant,
    model,
    recipient: departures.find((each) => each.agent === agent)?.recipient,
    stayed: finished ? t('chat.turn.local') : local ? t('chat.turn.runningLocally') : undefined,
  }));
  return [...lines, ...departures.filter(({ agent }) => agents.every((each) => each.agent !== agent))];
}

function Undo({ runId }: { runId: string }): ReactNode {
  const [busy, setBusy] = useState(false);
  const undo = async (): Promise<void> => {
    setBusy(true);
    const left = (await attempt('activity.undo', { runId }))?.value.left;
    if (!left) setBusy(false);
    else if (left.length > 0) toast([t('chat.turn.notUndone'), ...left].join('\n'), { tone: 'danger' });
  };
  return (
    <Button size="sm" icon={Undo2} busy={busy} className="mr-2" onClick={() => void undo()}>
      {t('common.undo')}
    </Button>
  );
}

function AskModel({ onClick }: { onClick: () => void }): ReactNode {
  const { data } = useQuery('agents.list', {}, ['agents', 'settings']);
  if (!data?.agents.some(({ available }) => available)) return null;
  return (
    <Button size="sm" variant="ghost" icon={RotateCw} onClick={onClick}>
      {t('chat.turn.askModel')}
    </Button>
  );
}

/** An answer that is only cards is copied as what its tools reported. */
function wordsOf({ events }: Turn): string {
  const results = eventsOf(events, 'tool_result').filter(({ ok }) => ok);
  return answerOf(events) || results.map(({ text }) => text).join('\n\n');
}

/** How a turn ended, who handled it, and what can be done with it. */
export function Ending({ turn, latest, locked }: TurnProps): ReactNode {
  const [open, setOpen] = useState<'trace' | { again: ModelChoice | undefined }>();
  const close = (): void => setOpen(undefined);
  const [done] = eventsOf(turn.events, 'done');
  const unchanged = eventsOf(turn.events, 'notice').find(({ kind }) => kind === 'nothing-changed');
  const words = done && wordsOf(turn);
  // The reader would only say the same again, so it is a model that answers anew.
  const isInstant = eventsOf(turn.events, 'agent').some(({ instant }) => instant);
  const again = (model?: ModelChoice): void =>
    void resend(turn, turn.request, { model, instant: !model && (!isInstant || done?.status !== 'ok') });
  const regenerate = (model?: ModelChoice): void =>
    wouldUndo(turn) ? setOpen({ again: model }) : again(model);
  const canRepeat = !locked && done !== undefined && !isInstant;
  const retry = (
    <Button size="sm" icon={RotateCw} disabled={locked} onClick={() => regenerate()}>
      {t('common.retry')}
    </Button>
  );

  return (
    <>
      {done?.status === 'error' && (
        <Banner tone="danger" action={latest && retry}>
          {done.error ?? t('common.failed')}
        </Banner>
      )}
      {done?.status === 'stopped' && (
        <p role="status" className="flex items-center gap-2 text-sm text-muted">
          <CircleStop />
          {t('chat.turn.stopped')}
        </p>
      )}
      <footer className="flex min-h-7 items-center text-xs text-muted phone:flex-wrap">
        <Versions turn={turn} of="answer" locked={locked} />
        {done && turn.undoable && <Undo key={turn.id} runId={turn.id} />}
        <div className="mr-2 min-w-0">
          {bylinesOf(turn, done !== undefined).map((line, place) => (
            <Byline key={place} {...line} />
          ))}
        </div>
        {unchanged && (
          <span className="mr-2 ml-1 flex shrink-0 items-center gap-1">
            <CircleDashed className="size-3" />
            {unchanged.text}
          </span>
        )}
        <div
          className={clsx(
            'flex transition group-hover/turn:opacity-100 focus-within:opacity-100 has-aria-expanded:opacity-100',
            !(latest && done) && 'opacity-0 phone:hidden',
          )}
        >
          {words && <CopyButton text={words} label={t('chat.turn.copyAnswer')} />}
          {latest && !locked && done?.status === 'ok' && isInstant && <AskModel onClick={() => again()} />}
          {canRepeat && !(latest && done.status === 'error') && (
            <IconButton
              size="sm"
              icon={RotateCw}
              label={t('chat.regenerate.action')}
              onClick={() => regenerate()}
            />
          )}
          {canRepeat && platform.user === 'owner' && <OtherModel onPick={regenerate} />}
          {platform.user === 'owner' && (
            <IconButton
              size="sm"
              icon={ChartNoAxesGantt}
              label={t('chat.trace.open')}
              onClick={() => setOpen('trace')}
            />
          )}
        </div>
      </footer>
      {typeof open === 'object' && (
        <ConfirmDialog
          title={t('chat.regenerate.title')}
          description={t('chat.regenerate.undoes')}
          confirmLabel={t('chat.regenerate.confirm')}
          onConfirm={() => again(open.again)}
          onClose={close}
        />
      )}
      {open === 'trace' && <TraceDrawer runId={turn.id} onClose={close} />}
    </>
  );
}
