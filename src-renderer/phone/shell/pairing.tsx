import { useState, type ReactNode } from 'react';
import { messageOf } from '#shared/errors.ts';
import { CODE_DIGITS, MAX_DEVICE_NAME } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { useLists } from '../../platform/phone/kept.ts';
import { pair, REVOKED } from '../../platform/phone/link.ts';
import { Banner, Button, Field, Input, useMedia } from '../../ui/index.ts';
import { IS_APPLE } from '../make.ts';

export function Pairing(): ReactNode {
  const count = useLists(({ outbox }) => outbox.length);
  const installed = useMedia('(display-mode: standalone)');
  const [code, setCode] = useState('');
  const [name, setName] = useState(IS_APPLE ? 'iPhone' : t('phones.pair.usualName'));
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const digits = code.normalize('NFKC').replace(/\D/g, '');
  const overHttp = location.protocol === 'http:';

  async function submit(): Promise<void> {
    setBusy(true);
    await pair(digits, name.trim()).catch((cause: unknown) => setError(messageOf(cause)));
    setBusy(false);
  }

  return (
    <main className="flex h-full overflow-y-auto p-5">
      <form
        className="m-auto w-full max-w-sm space-y-5"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <header className="text-center">
          <img alt="" src="/icons/hearth.svg" className="mx-auto mb-4 size-16" />
          <h1 className="text-2xl font-semibold tracking-tight">{t('phones.pair.title')}</h1>
          <p className="mt-1 text-muted">{t('phones.pair.description')}</p>
        </header>
        {location.search === REVOKED && <Banner tone="warning">{t('phones.pair.revoked')}</Banner>}
        {count > 0 && <Banner>{t('phones.pair.unsent', { count })}</Banner>}
        {overHttp && <Banner tone="warning">{t('phones.status.listOnly')}</Banner>}
        {IS_APPLE && !installed && !overHttp && (
          <Banner tone="accent">{t('phones.pair.installFirst')}</Banner>
        )}
        <Field label={t('phones.pair.code')} error={error}>
          <Input
            inputMode="numeric"
            autoComplete="one-time-code"
            placeholder="0000 0000"
            className="h-13! text-center text-2xl! tracking-widest tabular-nums"
            value={code}
            onChange={({ target }) => {
              setCode(target.value);
              setError(undefined);
            }}
          />
        </Field>
        <Field label={t('phones.pair.name')}>
          <Input maxLength={MAX_DEVICE_NAME} value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <Button
          type="submit"
          variant="primary"
          className="w-full"
          busy={busy}
          disabled={digits.length !== CODE_DIGITS || !name.trim()}
        >
          {t('phones.pair.action')}
        </Button>
        <p className="text-center text-xs text-muted">{t('phones.status.onlyAtHome')}</p>
      </form>
    </main>
  );
}
