import { CookingPot, Refrigerator } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PantryItem } from '#shared/pantry.ts';
import { t } from '#shared/text.ts';
import { attempt, navigate, useNavigation, useQuery } from '../core/index.ts';
import { AisleGroup } from '../shopping/aisle-group.tsx';
import { AISLE_ICONS } from '../shopping/aisles.ts';
import { QuickAdd } from '../shopping/quick-add.tsx';
import { Button, EmptyState, QueryView, Screen, Tabs } from '../ui/index.ts';
import { PANTRY_TOPICS, removeThings } from './actions.ts';
import { CookList } from './cook-list.tsx';
import { PantryRow } from './pantry-row.tsx';
import { UseByDialog } from './use-by-dialog.tsx';

const PARTS = ['things', 'cook'] as const;

export function PantryScreen(): ReactNode {
  const part = useNavigation((place) => place.params.part) === 'cook' ? 'cook' : 'things';
  const query = useQuery('pantry.items', {}, PANTRY_TOPICS);
  const gone = (query.data ?? []).filter(({ state }) => state === 'gone' || state === 'out');
  const clear = part === 'things' && (
    <Button data-once disabled={gone.length === 0} onClick={() => void removeThings(gone)}>
      {t('pantry.clearGone')}
    </Button>
  );

  return (
    <Screen title={t('pantry.title')} subtitle={t('pantry.subtitle')} actions={clear}>
      <Tabs
        label={t('pantry.title')}
        value={part}
        options={PARTS.map((value) => ({ value, label: t(`pantry.parts.${value}`) }))}
        onChange={(next) => navigate('pantry', { part: next })}
      >
        {part === 'cook' ? (
          <Cook />
        ) : (
          <>
            <QuickAdd
              label={t('pantry.add.label')}
              placeholder={t('pantry.add.placeholder')}
              onAdd={(text) => attempt('pantry.add', { text })}
            />
            <QueryView query={query}>{(things) => <Things things={things} />}</QueryView>
          </>
        )}
      </Tabs>
    </Screen>
  );
}

function Things({ things }: { things: PantryItem[] }): ReactNode {
  const [dating, setDating] = useState<PantryItem>();
  if (things.length === 0) {
    return (
      <EmptyState
        icon={Refrigerator}
        title={t('pantry.empty.title')}
        description={t('pantry.empty.description')}
      />
    );
  }
  return (
    <div className="mt-6 space-y-4">
      {[...Map.groupBy(things, ({ aisle }) => aisle)].map(([aisle, inAisle]) => (
        <AisleGroup key={aisle} icon={AISLE_ICONS[aisle]} title={t(`shopping.aisles.${aisle}`)}>
          {inAisle.map((thing) => (
            <PantryRow key={thing.name} thing={thing} onDate={() => setDating(thing)} />
          ))}
        </AisleGroup>
      ))}
      {dating && <UseByDialog thing={dating} onClose={() => setDating(undefined)} />}
    </div>
  );
}

function Cook(): ReactNode {
  return (
    <QueryView query={useQuery('pantry.cook', {}, [...PANTRY_TOPICS, 'recipes', 'members'])}>
      {(recipes) =>
        recipes.length === 0 ? (
          <EmptyState
            icon={CookingPot}
            title={t('pantry.cook.nothing')}
            description={t('pantry.cook.hint')}
          />
        ) : (
          <>
            <div className="rounded-xl border bg-surface px-4 py-3 shadow-card">
              <CookList recipes={recipes} />
            </div>
            <p className="mt-3 text-center text-xs text-muted">{t('pantry.cook.order')}</p>
          </>
        )
      }
    </QueryView>
  );
}
