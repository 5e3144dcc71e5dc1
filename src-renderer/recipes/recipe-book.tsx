import { BookOpen, Ellipsis, Plus, Search, SearchX } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { useShortcut } from '../core/use-shortcut.ts';
import { FromPhotoButton } from '../extraction/from-photo-button.tsx';
import { WaitingReviews } from '../extraction/waiting-reviews.tsx';
import { exportItems } from '../importing/export-items.ts';
import { ImportButton } from '../importing/import-button.tsx';
import { Button, EmptyState, IconButton, Input, Menu, QueryView, Screen } from '../ui/index.ts';
import { browse, isFiltered, UNFILTERED, useBrowsing } from './browsing.ts';
import { openEditor } from './places.ts';
import { RecipeFilters } from './recipe-filters.tsx';
import { RecipeGrid } from './recipe-grid.tsx';
import { TagFilter } from './tag-filter.tsx';
import { UnsavedNotices } from './unsaved-notices.tsx';

/** Three pages are read at a time: the one at the top of the view, and one to each side. */
const PAGE = 50;

export function RecipeBook(): ReactNode {
  const { position, ...browsing } = useBrowsing();
  const { query, tags } = browsing;
  const [page, setPage] = useState(Math.floor(position / PAGE));
  const search = useRef<HTMLInputElement>(null);
  const offset = Math.max(0, page - 1) * PAGE;
  const found = useQuery('recipes.search', { ...browsing, offset, limit: 3 * PAGE }, [
    'recipes',
    'members',
    'menu',
  ]);
  const filtered = isFiltered(browsing);
  const total = found.data?.total;
  useShortcut('f', () => search.current?.select());

  const actions = (
    <>
      <FromPhotoButton />
      <ImportButton />
      <Button variant="primary" icon={Plus} onClick={() => openEditor('new')}>
        {t('recipes.editor.new')}
      </Button>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={t('importing.export.menu')} />}
        items={exportItems()}
      />
    </>
  );

  return (
    <Screen
      wide
      title={t('recipes.title')}
      subtitle={total === undefined ? '\u00a0' : t('recipes.count', { count: total })}
      actions={actions}
    >
      <WaitingReviews />
      <UnsavedNotices />
      {(filtered || total !== 0) && (
        <div className="mb-6 flex flex-wrap items-center gap-2">
          <div className="relative w-72">
            <Search className="pointer-events-none absolute top-2 left-2.5 text-muted" />
            <Input
              ref={search}
              type="search"
              className="pl-8"
              maxLength={500}
              aria-label={t('recipes.search.label')}
              placeholder={t('recipes.search.placeholder')}
              value={query}
              onChange={({ target }) => browse({ query: target.value })}
            />
          </div>
          <RecipeFilters />
          <TagFilter chosen={tags} onChange={(next) => browse({ tags: next })} />
        </div>
      )}
      <QueryView query={found}>
        {(shown) =>
          shown.total > 0 ? (
            <RecipeGrid page={shown} onScrolledTo={(index) => setPage(Math.floor(index / PAGE))} />
          ) : (
            <NoRecipes filtered={filtered} />
          )
        }
      </QueryView>
    </Screen>
  );
}

function NoRecipes({ filtered }: { filtered: boolean }): ReactNode {
  if (!filtered) {
    return (
      <EmptyState
        icon={BookOpen}
        title={t('recipes.empty.title')}
        description={t('recipes.empty.description')}
        action={<ImportButton />}
      />
    );
  }
  return (
    <EmptyState
      icon={SearchX}
      title={t('recipes.search.nothing')}
      description={t('recipes.search.nothingHint')}
      action={<Button onClick={() => browse(UNFILTERED)}>{t('recipes.search.clear')}</Button>}
    />
  );
}
