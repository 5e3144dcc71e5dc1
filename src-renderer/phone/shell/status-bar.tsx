import { clsx } from 'clsx';
import { CloudOff, House, RefreshCw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { language, t } from '#shared/text.ts';
import { reported } from '../../core/index.ts';
import { MemberBadge, useMembers } from '../../members/index.ts';
import { useLists } from '../../platform/phone/kept.ts';
import { unpair, useLink } from '../../platform/phone/link.ts';
import { Button, ConfirmDialog, Dialog } from '../../ui/index.ts';

const MINUTE = 60_000;
const ICONS = { home: House, looking: RefreshCw, away: CloudOff };
const UNITS = [
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

function Age({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 4);
    return () => clearInterval(timer);
  }, []);
  const [unit, length] = UNITS.find(([, each]) => now - since >= each) ?? [];
  if (!unit) return t('phones.status.justNow');
  const ago = new Intl.RelativeTimeFormat(language(), { style: 'short' });
  return t('phones.status.age', { ago: ago.format(-Math.floor((now - since) / length), unit) });
}

function ThisPhone({ device, onClose }: Pick<PhoneSession, 'device'> & { onClose: () => void }): ReactNode {
  const { place } = useLink();
  const outbox = useLists((kept) => kept.outbox);
  const [leaving, setLeaving] = useState(false);
  return (
    <Dialog
      title={device.name}
      description={t('phones.status.pairedAs', { member: device.member })}
      onClose={onClose}
    >
      <p>{t('phones.status.onlyAtHome')}</p>
      <p className="text-muted">
        {t(device.listOnly ? 'phones.status.listOnly' : 'phones.status.whileAway')}
      </p>
      {outbox.length > 0 && (
        <section>
          <h3 className="font-medium">{t('phones.status.waiting', { count: outbox.length })}</h3>
          <p className="wrap-anywhere text-muted">
            {[...new Set(outbox.map(({ name }) => name))].join(', ')}
          </p>
        </section>
      )}
      <Button
        className="w-full"
        disabled={place !== 'home' || outbox.length > 0}
        onClick={() => setLeaving(true)}
      >
        {t('phones.unpair.action')}
      </Button>
      {leaving && (
        <ConfirmDialog
          danger
          title={t('phones.unpair.title')}
          description={t('phones.unpair.description')}
          confirmLabel={t('phones.unpair.confirm')}
          onConfirm={() => void reported(unpair())}
          onClose={() => setLeaving(false)}
        />
      )}
    </Dialog>
  );
}

/** Always there, so that nothing moves when the phone leaves home. */
export function StatusBar({ device }: PhoneSession): ReactNode {
  const { place, inStepAt } = useLink();
  const count = useLists(({ outbox }) => outbox.length);
  const member = useMembers().find(({ id }) => id === device.memberId);
  const [open, setOpen] = useState(false);
  const Icon = ICONS[place];
  return (
    <header>
      <button
        type="button"
        aria-haspopup="dialog"
        className={clsx(
          'flex h-10 w-full items-center gap-2 px-3.5 text-left text-xs -outline-offset-2',
          place === 'away' ? 'bg-warning-soft text-warning' : 'text-muted',
        )}
        onClick={() => setOpen(true)}
      >
        <Icon className="size-3.5" />
        <span className="line-clamp-2 min-w-0 flex-1">
          <span role="status" className="font-medium">
            {t(`phones.status.${place}`)}
          </span>
          {place !== 'home' && inStepAt > 0 && (
            <>
              {' · '}
              <Age since={inStepAt} />
            </>
          )}
          {place !== 'home' && count > 0 && ` · ${t('phones.status.unsent', { number: count })}`}
        </span>
        {member && <MemberBadge member={member} compact />}
      </button>
      {open && <ThisPhone device={device} onClose={() => setOpen(false)} />}
    </header>
  );
}
