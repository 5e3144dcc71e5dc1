import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dish } from '#shared/food/index.ts';
import { describeSafety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { Banner } from '../ui/index.ts';

/** Says who cannot eat this dish, and for whom it could not be checked. */
export function SafetyNotice({ dish }: { dish: Dish }): ReactNode {
  const { data = [] } = useQuery('recipes.check', dish, ['recipes', 'members']);
  const found = data.flatMap(describeSafety);
  if (found.length === 0) return null;
  return (
    <Banner tone="warning" icon={TriangleAlert}>
      {found.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p className="mt-1 text-xs text-muted">{t('members.conflict.note')}</p>
    </Banner>
  );
}
