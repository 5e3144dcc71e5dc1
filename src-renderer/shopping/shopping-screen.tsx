import { ArrowUpDown, Copy, Ellipsis, ListPlus, Pencil, Printer, QrCode, Share, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ShoppingItem, ShoppingList } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { attempt, navigate, offerUndo, platform, reported, useNavigation, useQuery } from '../core/index.ts';
import { Button, IconButton, Menu, QueryView, Screen, Tabs, toast } from '../ui/index.ts';
import { listAsText } from './aisles.ts';
import { AislesDialog } from './aisles-dialog.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { ItemGroups } from './item-groups.tsx';
import { ListDialog } from './list-dialog.tsx';
import { QrDialog } from './qr-dialog.tsx';
import { QuickAdd } from './quick-add.tsx';

export function ShoppingScreen(): ReactNode {
  const wanted = useNavigation((place) => place.params.listId);
  return (
    <QueryView query={useQuery('shopping.lists', {}, ['shopping'])}>
      {(lists) => {
        const list = lists.find(({ id }) => String(id) === wanted) ?? lists[0];
        return list && <OpenList list={list} lists={lists} />;
      }}
    </QueryView>
  );
}

function OpenList({ list, lists }: { list: ShoppingList; lists: ShoppingList[] }): ReactNode {
  const listId = list.id;
  const items = useQuery('shopping.items', { listId }, ['shopping', 'settings']);
  const suggestions = useQuery('shopping.suggestions', {}, ['shopping', 'pantry']).data ?? [];
  const [dialog, setDialog] = useState<'create' | 'rename' | 'aisles' | 'qr' | ShoppingItem>();
  const close = (): void => setDialog(undefined);
  const text = (): string => listAsText(list.name, items.data ?? []);

  async function copy(): Promise<void> {
    if (await reported(platform.copy(text()))) toast(t('common.copied'));
  }

  async function deleteList(): Promise<void> {
    const deleted = await attempt('shopping.deleteList', { listId });
    if (deleted) offerUndo(t('shopping.lists.deleted', { name: list.name }), deleted.value.undoId);
  }

  const actions = (
    <>
      <Menu
        trigger={
          <Button icon={Share} disabled={list.needed === 0}>
            {t('shopping.take.title')}
          </Button>
        }
        items={[
          { label: t('shopping.take.copy'), icon: Copy, onSelect: () => void copy() },
          { label: t('shopping.take.qr'), icon: QrCode, onSelect: () => setDialog('qr') },
          // Printing blocks the page, so the menu is given time to close.
          {
            label: t('shopping.take.print'),
            icon: Printer,
            onSelect: () => setTimeout(() => window.print()),
          },
        ]}
      />
      <Menu
        trigger={<IconButton icon={Ellipsis} label={t('shopping.lists.actions')} />}
        items={[
          { label: t('shopping.order.title'), icon: ArrowUpDown, onSelect: () => setDialog('aisles') },
          { label: t('shopping.lists.create'), icon: ListPlus, onSelect: () => setDialog('create') },
          { label: t('shopping.lists.rename'), icon: Pencil, onSelect: () => setDialog('rename') },
          {
            label: t('shopping.lists.delete'),
            icon: Trash2,
            danger: true,
            disabled: lists.length === 1,
            onSelect: () => void deleteList(),
          },
        ]}
      />
    </>
  );

  const body = (
    <>
      <QuickAdd
        label={t('shopping.add.label')}
        placeholder={t('shopping.add.placeholder')}
        suggestions={suggestions}
        onAdd={(typed) => attempt('shopping.add', { listId, text: typed })}
      />
      <QueryView query={items}>{(all) => <ItemGroups items={all} onEdit={setDialog} />}</QueryView>
    </>
  );

  return (
    <Screen title={list.name} subtitle={t('shopping.needed', { count: list.needed })} actions={actions}>
      {lists.length === 1 ? (
        body
      ) : (
        <Tabs
          label={t('shopping.lists.title')}
          value={String(listId)}
          options={lists.map(({ id, name }) => ({ value: String(id), label: name }))}
          onChange={(id) => navigate('shopping', { listId: id })}
        >
          {body}
        </Tabs>
      )}
      {dialog === 'create' && <ListDialog onClose={close} />}
      {dialog === 'rename' && <ListDialog list={list} onClose={close} />}
      {dialog === 'aisles' && <AislesDialog list={list} onClose={close} />}
      {dialog === 'qr' && <QrDialog text={text()} onClose={close} />}
      {typeof dialog === 'object' && (
        <ItemDialog item={dialog} listId={listId} lists={lists} onClose={close} />
      )}
    </Screen>
  );
}
