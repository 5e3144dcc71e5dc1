import { useState, type ReactNode } from 'react';
import { AISLES, formatAmounts, type ShoppingItem, type ShoppingList } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { call } from '../core/index.ts';
import { Field, Input, SaveDialog, Select } from '../ui/index.ts';

interface ItemDialogProps {
  item: ShoppingItem;
  listId: number;
  lists: ShoppingList[];
  onClose: () => void;
}

export function ItemDialog({ item, listId, lists, onClose }: ItemDialogProps): ReactNode {
  const { ids, name, aisle } = item;
  const stored = { name, amount: formatAmounts(item.amounts), note: item.note ?? '', aisle, listId };
  const [draft, setDraft] = useState(stored);
  const change = (part: Partial<typeof stored>): void => setDraft({ ...draft, ...part });

  function save(): Promise<void> {
    // Only what changed is sent: the amount shown is rounded, and the aisle may be a guess.
    const changes = Object.entries(draft).filter(
      ([field, value]) => value !== stored[field as keyof typeof stored],
    );
    return call('shopping.edit', { ids, ...Object.fromEntries(changes) });
  }

  return (
    <SaveDialog title={t('shopping.item.title')} onSave={save} onClose={onClose}>
      <div className="grid grid-cols-[3fr_2fr] gap-4">
        <Field label={t('shopping.item.name')}>
          <Input value={draft.name} onChange={({ target }) => change({ name: target.value })} />
        </Field>
        <Field label={t('shopping.item.amount')}>
          <Input value={draft.amount} onChange={({ target }) => change({ amount: target.value })} />
        </Field>
      </div>
      <Field label={t('shopping.item.note')}>
        <Input value={draft.note} onChange={({ target }) => change({ note: target.value })} />
      </Field>
      <Field label={t('shopping.item.aisle')} hint={t('shopping.item.aisleHint')}>
        <Select
          value={draft.aisle}
          options={AISLES.map((value) => ({ value, label: t(`shopping.aisles.${value}`) }))}
          onChange={(value) => change({ aisle: value })}
        />
      </Field>
      {lists.length > 1 && (
        <Field label={t('shopping.item.list')}>
          <Select
            value={String(draft.listId)}
            options={lists.map((list) => ({ value: String(list.id), label: list.name }))}
            onChange={(value) => change({ listId: Number(value) })}
          />
        </Field>
      )}
    </SaveDialog>
  );
}
