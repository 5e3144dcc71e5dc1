import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { describeRule, formatWhen } from '#shared/calendar.ts';
import type { Today } from '#shared/dates/index.ts';
import type { Conflict, Keep, Version } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo, useToday } from '../../core/index.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { plainNotes } from '../plain-notes.ts';
import { describeReminder } from '../reminder-fields.tsx';

function factsOf(version: Version | null, today: Today): string[] {
  if (!version) return [];
  const { title, place, notes, rule, reminders, time } = version.draft;
  const alarms = reminders.map((minutes) => describeReminder(minutes, !time)).join(', ');
  return [
    title,
    formatWhen(version.occurrence, today),
    rule ? describeRule(rule) : '',
    place,
    alarms,
    plainNotes(notes),
  ];
}

function Comparison({ conflict, today }: { conflict: Conflict; today: Today }): ReactNode {
  const facts = { here: factsOf(conflict.here, today), there: factsOf(conflict.there, today) };
  const both = conflict.kind === 'both';

  async function settle(keep: Keep): Promise<void> {
    const settled = await attempt('sync.settle', { id: conflict.id, keep });
    if (settled && keep !== 'all') offerUndo(t('sync.conflicts.settled'), settled.value.undoId);
  }

  return (
    <li className="grid grid-cols-2 gap-2 py-3 first:pt-0 last:pb-0">
      {(['here', 'there'] as const).map((side) => (
        <section
          key={side}
          aria-label={t(`sync.conflicts.${side}`)}
          className="flex min-w-0 flex-col gap-0.5 rounded-xl border p-3"
        >
          <h3 className="text-xs text-muted">{t(`sync.conflicts.${side}`)}</h3>
          {!conflict[side] && <p>{t('sync.conflicts.deleted')}</p>}
          {facts[side].map(
            (fact, place) =>
              fact && (
                <p
                  key={place}
                  className={clsx(
                    'line-clamp-6 wrap-anywhere whitespace-pre-line',
                    place === 0 && 'font-medium',
                  )}
                >
                  {both && facts.here[place] !== facts.there[place] ? (
                    <mark className="rounded bg-accent-soft px-0.5 text-ink">{fact}</mark>
                  ) : (
                    fact
                  )}
                </p>
              ),
          )}
          <div className="mt-auto pt-2">
            <Button size="sm" onClick={() => void settle(conflict[side] && !both ? 'all' : side)}>
              {t(conflict[side] ? 'sync.conflicts.keep' : 'sync.deletions.allow')}
            </Button>
          </div>
        </section>
      ))}
      {both && (
        <Button
          size="sm"
          variant="ghost"
          className="col-span-2 justify-self-center"
          onClick={() => void settle('all')}
        >
          {t('sync.conflicts.keepBoth')}
        </Button>
      )}
    </li>
  );
}

export function ConflictsDialog({
  conflicts,
  onClose,
}: {
  conflicts: Conflict[];
  onClose: () => void;
}): ReactNode {
  const today = useToday();
  return (
    <Dialog
      title={t('sync.conflicts.title')}
      description={t('sync.conflicts.description')}
      shape="wide"
      onClose={onClose}
    >
      <ul className="divide-y">
        {today &&
          conflicts.map((conflict) => <Comparison key={conflict.id} conflict={conflict} today={today} />)}
      </ul>
    </Dialog>
  );
}
