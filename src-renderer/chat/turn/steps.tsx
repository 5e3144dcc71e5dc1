import { CircleAlert, Info, Undo2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { eventsOf, isAllowed, type EventOf, type RunEvent, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { toolTitle } from '#shared/tool-title.ts';
import { ResultCard } from '../../cards.tsx';
import { Progress } from '../../ui/index.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { PlainText } from '../plain-text.tsx';
import { ApprovalCard } from './approval-card.tsx';
import { Fold } from './fold.tsx';
import { PlanCard } from './plan-card.tsx';
import { Readings } from './readings.tsx';

const Result = memo(function Result({ result }: { result: EventOf<'tool_result'> }): ReactNode {
  const tool = toolTitle(result.name);
  if (result.ambiguity ?? result.needsTime) return <PlainText text={result.text} />;
  if (!result.ok) {
    return (
      <div className="flex gap-2 text-sm">
        <CircleAlert className="mt-0.5 text-danger" />
        <div className="min-w-0">
          <p className="font-medium wrap-anywhere">{t('chat.turn.toolFailed', { tool })}</p>
          <PlainText text={result.text} className="max-h-40 overflow-y-auto text-muted" />
        </div>
      </div>
    );
  }
  if (result.card || result.effect !== 'read') return <ResultCard card={result.card} text={result.text} />;
  return (
    <Fold summary={tool}>
      <PlainText text={result.text} className="max-h-64 overflow-y-auto text-muted" />
    </Fold>
  );
});

/** A refusal is told by its approval, and need not be told again as a failure. */
function wasRefused(events: RunEvent[], callId: string): boolean {
  const asked = eventsOf(events, 'approval').findLast((event) => event.callId === callId);
  return eventsOf(events, 'decision').some(({ id, decision }) => id === asked?.id && !isAllowed(decision));
}

interface StepProps {
  event: RunEvent;
  turn: Turn;
  locked: boolean;
  latest: boolean;
}

/** One event of a run as the reader sees it. Bookkeeping shows only in the trace. */
export function Step({ event, turn, locked, latest }: StepProps): ReactNode {
  switch (event.type) {
    case 'text':
      return /\S/.test(event.text) && <Markdown text={event.text} />;
    case 'thinking':
      return (
        <Fold summary={t('chat.turn.thinking')}>
          <PlainText text={event.text.trim()} className="text-muted" />
        </Fold>
      );
    case 'plan':
      return <PlanCard steps={event.steps} events={turn.events} />;
    case 'readings':
      return <Readings runId={turn.id} readings={event.readings} disabled={locked || !latest} />;
    case 'card':
      return <ResultCard card={event.card} text="" />;
    case 'approval':
      return <ApprovalCard request={event} turn={turn} locked={locked} />;
    case 'tool_result':
      // What an agent read beforehand is not shown, except for the sources of its answer.
      if (event.context && event.card?.kind !== 'citations') return null;
      return !wasRefused(turn.events, event.callId) && <Result result={event} />;
    case 'progress':
      return (
        event.seq === turn.events.at(-1)?.seq && (
          <div className="space-y-1.5 text-sm text-muted">
            <p className="wrap-anywhere">{event.text || toolTitle(event.tool)}</p>
            <Progress label={toolTitle(event.tool)} value={event.share} />
          </div>
        )
      );
    case 'notice':
      // Most answers change nothing, so that is said quietly, in the footer. Retries are for the trace.
      if (event.kind === 'nothing-changed' || event.kind === 'retry') return null;
      return (
        <p role="status" className="flex gap-2 text-sm text-muted [&>svg]:mt-0.5">
          {event.kind === 'undone' ? <Undo2 /> : <Info />}
          <span className="min-w-0 wrap-anywhere">{event.text}</span>
        </p>
      );
    default:
      return null;
  }
}
