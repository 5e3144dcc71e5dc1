import { clsx } from 'clsx';
import { ShieldCheck, ShieldQuestionMark, ShieldX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { eventsOf, isAllowed, type Answer, type EventOf, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { attempt, platform } from '../../core/index.ts';
import { Badge, Button, CardFrame } from '../../ui/index.ts';
import { PlainText } from '../plain-text.tsx';
import { isRunning } from '../thread.ts';
import { formatSeconds, useNow } from '../time.ts';
import { Diff } from './diff.tsx';
import { Fold } from './fold.tsx';

type Request = EventOf<'approval'>;

function Affected({ request: { preview, cloud } }: { request: Request }): ReactNode {
  const { items, diff, worded } = preview;
  // These are sentences, where a tool's are paths and arguments.
  if (cloud) {
    return (
      <ul className="list-disc space-y-1 pl-5">
        {items?.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    );
  }
  return (
    <>
      {items?.length ? (
        <PlainText
          text={items.join('\n')}
          className={clsx('max-h-40 overflow-y-auto', !worded && 'font-mono text-xs leading-5')}
        />
      ) : null}
      {diff && <Diff diff={diff} />}
    </>
  );
}

function Countdown({ deadline }: { deadline: number }): ReactNode {
  const time = formatSeconds(deadline - useNow());
  return <span role="timer">{t('chat.approval.countdown', { time })}</span>;
}

function Question({ request, deadline }: { request: Request; deadline: number | undefined }): ReactNode {
  const { id, preview, canRemember, notAlways, canAllowFor } = request;
  const answer = (choice: Answer) => (): void => void attempt('approvals.answer', { id, answer: choice });
  return (
    <div className="space-y-3">
      <Affected request={request} />
      {notAlways && (
        <p className="text-xs text-muted phone:hidden">{t(`chat.approval.notAlways.${notAlways}`)}</p>
      )}
      {deadline === undefined ? (
        <p className="text-muted">{t('chat.approval.queued')}</p>
      ) : (
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="mr-auto text-xs text-muted tabular-nums phone:w-full">
            <Countdown deadline={deadline} />
          </p>
          <div className="flex flex-wrap justify-end gap-2">
            <Button onClick={answer('deny')}>{t('chat.approval.deny')}</Button>
            {canRemember && (
              <Button
                title={preview.folder && t('chat.approval.alwaysIn', { folder: preview.folder })}
                onClick={answer('always')}
              >
                {t('chat.approval.always')}
              </Button>
            )}
            {canAllowFor && (
              <Button onClick={answer(canAllowFor)}>{t(`chat.approval.${canAllowFor}`)}</Button>
            )}
            <Button variant="primary" onClick={answer('allow')}>
              {t('chat.approval.allow')}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}

function AskAgain({ runId, callId, locked }: { runId: string; callId: string; locked: boolean }): ReactNode {
  const [busy, setBusy] = useState(false);
  const ask = async (): Promise<void> => {
    setBusy(true);
    await attempt('chat.askAgain', { runId, callId });
    setBusy(false);
  };
  return (
    <Button size="sm" busy={busy} disabled={locked} onClick={() => void ask()}>
      {t('chat.approval.askAgain')}
    </Button>
  );
}

interface ApprovalCardProps {
  request: Request;
  turn: Turn;
  locked: boolean;
}

export function ApprovalCard({ request, turn, locked }: ApprovalCardProps): ReactNode {
  const { id, asker, preview, callId } = request;
  const words = { asker, action: preview.action };
  const decided = eventsOf(turn.events, 'decision').find((event) => event.id === id)?.decision;

  if (!decided && isRunning(turn)) {
    const shown = eventsOf(turn.events, 'approval_shown').find((event) => event.id === id);
    return (
      <div role="alert" aria-atomic={false} className="rounded-xl ring-2 ring-accent/40">
        <CardFrame icon={ShieldQuestionMark} title={t('chat.approval.wants', words)} detail={preview.detail}>
          {platform.user === 'member' && shown?.where === 'desktop' ? (
            <p className="text-muted">{t('phones.ask.atComputer')}</p>
          ) : (
            <Question request={request} deadline={shown?.deadline} />
          )}
        </CardFrame>
      </div>
    );
  }

  const decision = decided ?? 'stopped';
  const allowed = isAllowed(decision);
  const Icon = allowed ? ShieldCheck : ShieldX;
  return (
    <div className="flex items-start gap-2 text-sm">
      <div className="min-w-0 flex-1 py-0.5">
        <Fold
          summary={
            <>
              <span className="min-w-0 wrap-anywhere">{t('chat.approval.asked', words)}</span>
              <Badge icon={Icon} tone={allowed ? 'success' : decision === 'timeout' ? 'warning' : 'neutral'}>
                {t(`chat.approval.decision.${decision}`)}
              </Badge>
            </>
          }
        >
          {preview.detail && <p className="text-muted">{preview.detail}</p>}
          <Affected request={request} />
        </Fold>
      </div>
      {decision === 'timeout' && !request.cloud && (
        <AskAgain runId={turn.id} callId={callId} locked={locked} />
      )}
    </div>
  );
}
