import { BookOpen, CalendarDays, Check, type LucideIcon, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addDays } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { ConnectDialog } from '../calendar/sync/connect-dialog.tsx';
import { attempt, useQuery, useToday } from '../core/index.ts';
import { chooseFiles } from '../importing/file-kinds.ts';
import { ImportButton } from '../importing/import-button.tsx';
import { Badge, Button } from '../ui/index.ts';
import { removeSample, useHasSample } from './sample.tsx';
import { Step } from './step.tsx';

const MONTH_DAYS = 31;

interface WayProps {
  icon: LucideIcon;
  name: 'recipes' | 'calendar' | 'sample';
  /** What has arrived. */
  result?: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

function Way({ icon: Icon, name, result, children }: WayProps): ReactNode {
  const title = t(`welcome.bring.${name}`);
  return (
    <section aria-label={title} className="flex items-center gap-3 p-4">
      <span className="grid size-9 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
        <Icon />
      </span>
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 className="font-medium">{title}</h2>
          {result}
        </div>
        <p className="text-xs text-muted">{t(`welcome.bring.${name}Hint`)}</p>
      </div>
      <div className="grid shrink-0 gap-1.5">{children}</div>
    </section>
  );
}

function Arrived({ what, count }: { what: 'recipe' | 'event'; count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Badge tone="success" icon={Check}>
      {t(`welcome.bring.${what}Count`, { count })}
    </Badge>
  );
}

function Ways({ date }: { date: string }): ReactNode {
  const month = { from: date, to: addDays(date, MONTH_DAYS) };
  const recipes = useQuery('recipes.search', { limit: 1 }, ['recipes']).data?.total ?? 0;
  const events = useQuery('calendar.occurrences', month, ['calendar']).data?.length ?? 0;
  const hasSample = useHasSample();
  const [connecting, setConnecting] = useState(false);

  return (
    <Step step="bring" done={recipes + events > 0}>
      <div className="divide-y rounded-xl border bg-surface shadow-card">
        <Way icon={BookOpen} name="recipes" result={<Arrived what="recipe" count={recipes} />}>
          <ImportButton />
        </Way>
        <Way icon={CalendarDays} name="calendar" result={<Arrived what="event" count={events} />}>
          <Button onClick={() => setConnecting(true)}>{t('welcome.bring.connect')}</Button>
          <Button onClick={() => void chooseFiles()}>{t('welcome.bring.file')}</Button>
        </Way>
        <Way icon={Sparkles} name="sample">
          <Button data-once onClick={() => void (hasSample ? removeSample() : attempt('sample.add', {}))}>
            {t(hasSample ? 'sample.remove' : 'welcome.bring.addSample')}
          </Button>
        </Way>
      </div>
      {connecting && <ConnectDialog onClose={() => setConnecting(false)} />}
    </Step>
  );
}

export function BringStep(): ReactNode {
  const today = useToday();
  return today && <Ways date={today.date} />;
}
