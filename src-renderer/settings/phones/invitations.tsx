import { useEffect, useState, type ReactNode } from 'react';
import { CODE_DIGITS, CODE_MINUTES, type Invitation } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { useNow } from '../../chat/time.ts';
import { attempt, useQuery } from '../../core/index.ts';
import { MemberBadge, useMembers } from '../../members/index.ts';
import { Banner, Button, Dialog, toast } from '../../ui/index.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { Group } from '../group.tsx';

interface Invited extends Invitation {
  memberId: number;
  at: number;
}

/** It closes by itself once the phone is paired. */
function CodeDialog({ invited, onClose }: { invited: Invited; onClose: () => void }): ReactNode {
  const { code, member, memberId, at, expiresAt, listOnly, url } = invited;
  const left = expiresAt - useNow();
  const paired = useQuery('phones.devices', {}, ['phones']).data?.find(
    (device) => device.memberId === memberId && device.pairedAt >= at,
  )?.name;
  useEffect(() => {
    if (paired === undefined) return;
    toast(t('phones.settings.code.paired', { name: paired, member }));
    onClose();
  }, [paired, member, onClose]);

  const digits = code.replace(/\D/g, '');
  return (
    <Dialog
      title={t('phones.settings.code.for', { member })}
      description={t(listOnly ? 'phones.settings.code.scanAndType' : 'phones.settings.code.type')}
      onClose={onClose}
    >
      {listOnly && <QrCode text={url} label={url} className="mx-auto size-44" />}
      {left > 0 ? (
        <div className="rounded-xl bg-sunken py-5 text-center">
          <output className="text-4xl font-semibold tracking-widest tabular-nums select-text">
            {digits.slice(0, CODE_DIGITS / 2)} {digits.slice(CODE_DIGITS / 2)}
          </output>
          <p className="mt-2 text-xs text-muted">
            {t('phones.settings.code.lasts', { minutes: CODE_MINUTES })}
          </p>
        </div>
      ) : (
        <Banner tone="warning">{t('phones.settings.code.expired')}</Banner>
      )}
    </Dialog>
  );
}

export function Invitations({ listOnly }: { listOnly: boolean }): ReactNode {
  const members = useMembers();
  const [invited, setInvited] = useState<Invited>();

  async function invite(memberId: number, forList: boolean): Promise<void> {
    const at = Date.now();
    const made = await attempt('phones.invite', { memberId, listOnly: forList });
    if (made) setInvited({ ...made.value, memberId, at });
  }

  return (
    <>
      <Group title={t('phones.settings.code.title')} description={t('phones.settings.code.description')}>
        {members.length === 0 && <p className="text-muted">{t('phones.settings.code.nobody')}</p>}
        {members.map((member) => (
          <div key={member.id} role="group" aria-label={member.name} className="flex items-center gap-2">
            <span className="flex min-w-0 flex-1 font-medium">
              <MemberBadge member={member} />
            </span>
            {listOnly && (
              <Button variant="ghost" onClick={() => void invite(member.id, true)}>
                {t('phones.settings.code.makeForList')}
              </Button>
            )}
            <Button onClick={() => void invite(member.id, false)}>{t('phones.settings.code.make')}</Button>
          </div>
        ))}
      </Group>
      {invited && <CodeDialog invited={invited} onClose={() => setInvited(undefined)} />}
    </>
  );
}
