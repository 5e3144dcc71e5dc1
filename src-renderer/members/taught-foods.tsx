import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { allergyName, type TaughtFood } from '#shared/safety.ts';
import { language, t } from '#shared/text.ts';
import { attempt, offerUndo, useQuery } from '../core/index.ts';
import { IconButton } from '../ui/index.ts';
import { Group } from '../settings/group.tsx';

/** What the household has taught Hearth. Nothing until it has. */
export function TaughtFoods(): ReactNode {
  const { data = [] } = useQuery('recipes.taught', {}, ['recipes']);

  async function forget(id: number, name: string): Promise<void> {
    const forgotten = await attempt('recipes.forget', { id });
    if (forgotten) offerUndo(t('members.teach.forgotten', { name }), forgotten.value.undoId);
  }

  if (data.length === 0) return null;
  return (
    <Group title={t('members.teach.list')} description={t('members.teach.listHint')}>
      {data.map(({ id, ...food }) => (
        <div key={id} className="flex items-center gap-2">
          <div className="min-w-0 flex-1 wrap-anywhere">
            <p className="font-medium">{food.name}</p>
            <p className="text-xs text-muted">{factsOf(food)}</p>
          </div>
          <IconButton
            icon={Trash2}
            label={t('members.teach.forget', { name: food.name })}
            onClick={() => void forget(id, food.name)}
          />
        </div>
      ))}
    </Group>
  );
}

function factsOf(food: TaughtFood): string {
  return (['holds', 'lacks'] as const)
    .filter((fact) => food[fact].length > 0)
    .map((fact) => {
      const names = food[fact].map((each) => allergyName(each).toLowerCase());
      return t(`members.teach.${fact}`, { names: new Intl.ListFormat(language()).format(names) });
    })
    .join(' · ');
}
