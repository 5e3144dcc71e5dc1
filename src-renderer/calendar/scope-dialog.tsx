import type { ReactNode } from 'react';
import { type Scope, SCOPES } from '#shared/calendar.ts';
import { t } from '#shared/text.ts';
import { Button, Dialog } from '../ui/index.ts';

interface ScopeDialogProps {
  action: 'change' | 'delete';
  description?: string;
  scopes?: readonly Scope[];
  onChoose: (scope: Scope) => void;
  onClose: () => void;
}

export function ScopeDialog({
  action,
  description,
  scopes = SCOPES,
  onChoose,
  onClose,
}: ScopeDialogProps): ReactNode {
  return (
    <Dialog title={t(`calendar.scope.${action}`)} description={description} onClose={onClose}>
      <div className="grid gap-2">
        {scopes.map((scope) => (
          <Button key={scope} onClick={() => onChoose(scope)}>
            {t(`calendar.scope.${scope}`)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
