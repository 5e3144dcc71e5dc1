import { CloudAlert, CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Button } from '../../ui/index.ts';
import { isTroubled, stateInWords, useCalendars } from './state.ts';

/** Says how sync stands. It is not there until a calendar is connected. */
export function SyncButton({ onClick }: { onClick: () => void }): ReactNode {
  const calendars = useCalendars();
  if (calendars.length === 0) return null;
  const on = calendars.filter(({ off }) => !off);
  const isBusy = on.some(({ syncing, waiting }) => syncing || waiting > 0);
  const icon =
    on.length === 0 ? CloudOff : on.some(isTroubled) ? CloudAlert : isBusy ? CloudUpload : CloudCheck;
  return (
    <Button variant="ghost" icon={icon} title={t('sync.title')} onClick={onClick}>
      {stateInWords(calendars)}
    </Button>
  );
}
