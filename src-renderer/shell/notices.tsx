import { Bell, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notice } from '#shared/commands/desktop.ts';
import { t } from '#shared/text.ts';
import { attempt, navigate, useQuery } from '../core/index.ts';
import { Banner, Button, IconButton } from '../ui/index.ts';

function NoticeBanner({ id, title, body, screen }: Notice): ReactNode {
  const dismiss = (): void => void attempt('desktop.dismissNotice', { id });
  function open(): void {
    navigate(screen);
    dismiss();
  }
  const actions = (
    <>
      <Button size="sm" onClick={open}>
        {t('desktop.notice.open')}
      </Button>
      <IconButton size="sm" icon={X} label={t('common.dismiss')} onClick={dismiss} />
    </>
  );
  return (
    <Banner tone="accent" icon={Bell} action={actions}>
      <p className="font-medium">{title}</p>
      <p>{body}</p>
    </Banner>
  );
}

/** The notifications that the system did not show, the latest first. */
export function Notices(): ReactNode {
  const notices = useQuery('desktop.notices', {}, ['notices']).data ?? [];
  if (notices.length === 0) return null;
  return (
    <section
      aria-label={t('desktop.notice.all')}
      className="max-h-48 shrink-0 space-y-2 overflow-y-auto px-2 pt-2 print:hidden"
    >
      {notices.map((notice) => (
        <NoticeBanner key={notice.id} {...notice} />
      ))}
    </section>
  );
}
