import { useState, type ReactNode } from 'react';
import type { ShoppingItem, ShoppingList } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { attempt, navigate, useNavigation, useQuery } from '../../core/index.ts';
import { ItemDialog } from '../../shopping/item-dialog.tsx';
import { ItemGroups } from '../../shopping/item-groups.tsx';
import { QuickAdd } from '../../shopping/quick-add.tsx';
import { Chip, QueryView, Screen } from '../../ui/index.ts';
import { Dock } from '../shell/dock.tsx';

function OpenList({ list, lists }: { list: ShoppingList; lists: ShoppingList[] }): ReactNode {
  const listId = list.id;
  const items = useQuery('shopping.items', { listId }, ['shopping']);
  const suggestions = useQuery('shopping.suggestions', {}, ['suggestions']).data;
  const [editing, setEditing] = useState<ShoppingItem>();
  return (
    <>
      <Screen title={list.name} subtitle={t('shopping.needed', { count: list.needed })} place={listId}>
        {lists.length > 1 && (
          <div role="group" aria-label={t('shopping.lists.title')} className="mb-2 flex flex-wrap gap-1.5">
            {lists.map(({ id, name }) => (
              <Chip
                key={id}
                pressed={id === listId}
                onClick={() => navigate('shopping', { listId: String(id) })}
              >
                {name}
              </Chip>
            ))}
          </div>
        )}
        <QueryView query={items}>{(all) => <ItemGroups items={all} onEdit={setEditing} />}</QueryView>
      </Screen>
      <Dock>
        <QuickAdd
          label={t('shopping.add.label')}
          placeholder={t('phones.shopping.placeholder')}
          suggestions={suggestions}
          onAdd={(text) => attempt('shopping.add', { listId, text })}
        />
      </Dock>
      {editing && (
        <ItemDialog item={editing} listId={listId} lists={[list]} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

export function ShoppingScreen(): ReactNode {
  const wanted = useNavigation((place) => place.params.listId);
  const lists = useQuery('shopping.lists', {}, ['shopping']).data ?? [];
  const list = lists.find(({ id }) => String(id) === wanted) ?? lists[0];
  return list && <OpenList list={list} lists={lists} />;
}
