import type { ReactNode } from 'react';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { navigate, useNavigation } from '../../core/index.ts';
import { lazyPart } from '../../core/lazy-part.ts';
import { useLists } from '../../platform/phone/kept.ts';
import { ErrorBoundary } from '../../ui/index.ts';
import { PhotoResult } from '../screens/photo.tsx';
import { Clashes } from './clashes.tsx';
import { Pairing } from './pairing.tsx';
import { StatusBar } from './status-bar.tsx';
import { type Tab, tabsFor } from './tabs.ts';

const RecipeScreen = lazyPart(() => import('../screens/recipe.tsx'), 'RecipeScreen');

function TabBar({ tabs, open }: { tabs: Tab[]; open: Tab | undefined }): ReactNode {
  return (
    <nav aria-label={t('common.sidebar')} className="flex justify-center border-t bg-surface px-1">
      {tabs.map(({ id, icon: Icon }) => (
        <button
          key={id}
          type="button"
          aria-current={id === open?.id ? 'page' : undefined}
          className="group flex h-13 max-w-28 min-w-0 flex-1 flex-col items-center justify-center gap-0.5 rounded-xl text-[0.6875rem] leading-tight font-medium text-muted -outline-offset-2 aria-[current]:text-accent"
          onClick={() => navigate(id)}
        >
          <span className="rounded-full px-3 py-0.5 transition group-aria-[current]:bg-accent-soft">
            <Icon className="size-5" />
          </span>
          <span className="max-w-full truncate">{t(`phones.tabs.${id}`)}</span>
        </button>
      ))}
    </nav>
  );
}

function Paired(session: PhoneSession): ReactNode {
  const screen = useNavigation((place) => place.screen);
  const tabs = tabsFor(session);
  const inRecipe = screen === 'recipes' && !session.device.listOnly;
  const tab = inRecipe ? undefined : (tabs.find(({ id }) => id === screen) ?? tabs[0]);
  return (
    <div className="flex h-full flex-col">
      <StatusBar {...session} />
      <main className="flex min-h-0 flex-1 flex-col">
        <Clashes />
        <ErrorBoundary key={screen}>{tab ? <tab.view {...session} /> : <RecipeScreen />}</ErrorBoundary>
      </main>
      <PhotoResult />
      <div className="bg-surface pb-[env(safe-area-inset-bottom)]">
        {tabs.length > 1 && <TabBar tabs={tabs} open={tab} />}
      </div>
    </div>
  );
}

export function App(): ReactNode {
  const session = useLists((kept) => kept.session);
  return session ? <Paired {...session} /> : <Pairing />;
}
