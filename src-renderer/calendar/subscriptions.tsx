import { RotateCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Subscription } from '#shared/calendar.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { attempt, call, offerUndo, useQuery } from '../core/index.ts';
import { Badge, Banner, Button, Dialog, Field, IconButton, Input } from '../ui/index.ts';
import { OwnerFields } from './owner-fields.tsx';

function useSubscriptions(): Subscription[] {
  return useQuery('calendar.subscriptions', {}, ['calendar']).data ?? [];
}

function asOf({ refreshedAt }: Subscription): string {
  return new Date(refreshedAt).toLocaleString(t('dates.locale'), { dateStyle: 'medium', timeStyle: 'short' });
}

export function StaleBanner({ onDetails }: { onDetails: () => void }): ReactNode {
  const stale = useSubscriptions().filter(({ problem }) => problem);
  if (stale.length === 0) return null;
  return (
    <div className="mb-4 print:hidden">
      <Banner
        tone="warning"
        action={
          <Button size="sm" onClick={onDetails}>
            {t('calendar.subscriptions.details')}
          </Button>
        }
      >
        {stale
          .map((one) => t('calendar.subscriptions.staleBanner', { name: one.name, when: asOf(one) }))
          .join('\n')}
      </Banner>
    </div>
  );
}

function SubscriptionRow({ subscription }: { subscription: Subscription }): ReactNode {
  const { id, name, events, problem } = subscription;
  const [refreshing, setRefreshing] = useState(false);

  async function refresh(): Promise<void> {
    setRefreshing(true);
    await attempt('calendar.refresh', { id });
    setRefreshing(false);
  }

  async function remove(): Promise<void> {
    const removed = await attempt('calendar.unsubscribe', { id });
    if (removed) offerUndo(t('calendar.subscriptions.removed', { name }), removed.value.undoId);
  }

  return (
    <li className="flex flex-wrap items-start gap-1 p-3 pt-2">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex items-center gap-2 font-medium">
          {name}
          {problem && <Badge tone="warning">{t('calendar.subscriptions.stale')}</Badge>}
        </p>
        <p className="text-xs text-muted">
          {t('calendar.subscriptions.state', { count: events, when: asOf(subscription) })}
        </p>
        {problem && <p className="mt-1 text-xs text-warning">{problem}</p>}
      </div>
      <IconButton
        icon={RotateCw}
        label={t('calendar.subscriptions.refresh', { name })}
        disabled={refreshing}
        onClick={() => void refresh()}
      />
      <IconButton
        icon={Trash2}
        label={t('calendar.subscriptions.remove', { name })}
        onClick={() => void remove()}
      />
      <div className="w-full pt-1">
        <OwnerFields
          published
          value={subscription}
          onChange={(chosen) => void attempt('calendar.adjustSubscription', { id, ...chosen })}
        />
      </div>
    </li>
  );
}

export function SubscriptionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const subscriptions = useSubscriptions();
  const [typed, setTyped] = useState({ url: '', name: '' });
  const [outcome, setOutcome] = useState<{ busy?: boolean; error?: string; skipped?: string[] }>({});

  async function subscribe(): Promise<void> {
    setOutcome({ busy: true });
    try {
      setOutcome(await call('calendar.subscribe', typed));
      setTyped({ url: '', name: '' });
    } catch (error) {
      setOutcome({ error: messageOf(error) });
    }
  }

  return (
    <Dialog
      title={t('calendar.subscriptions.title')}
      description={t('calendar.subscriptions.description')}
      onSubmit={() => void subscribe()}
      onClose={onClose}
      footer={
        <Button type="submit" variant="primary" busy={outcome.busy} disabled={!typed.url.trim()}>
          {t('calendar.subscriptions.add')}
        </Button>
      }
    >
      {subscriptions.length > 0 && (
        <ul className="divide-y rounded-xl border">
          {subscriptions.map((subscription) => (
            <SubscriptionRow key={subscription.id} subscription={subscription} />
          ))}
        </ul>
      )}
      {Boolean(outcome.skipped?.length) && <Banner>{outcome.skipped?.join('\n')}</Banner>}
      <Field
        label={t('calendar.subscriptions.address')}
        hint={t('calendar.subscriptions.addressHint')}
        error={outcome.error}
      >
        <Input value={typed.url} onChange={({ target }) => setTyped({ ...typed, url: target.value })} />
      </Field>
      <Field label={t('calendar.subscriptions.name')}>
        <Input value={typed.name} onChange={({ target }) => setTyped({ ...typed, name: target.value })} />
      </Field>
      <details className="text-muted">
        <summary className="w-fit rounded font-medium text-ink">{t('calendar.google.title')}</summary>
        <ol className="mt-2 list-decimal space-y-1 pl-5">
          {(['open', 'choose', 'copy'] as const).map((step) => (
            <li key={step}>{t(`calendar.google.${step}`)}</li>
          ))}
        </ol>
      </details>
    </Dialog>
  );
}
