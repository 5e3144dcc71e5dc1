import { useState, type ReactNode } from 'react';
import type { PantryItem } from '#shared/pantry.ts';
import { t } from '#shared/text.ts';
import { call } from '../core/index.ts';
import { Field, Input, SaveDialog } from '../ui/index.ts';

export function UseByDialog({ thing, onClose }: { thing: PantryItem; onClose: () => void }): ReactNode {
  const { name, state } = thing;
  const [useBy, setUseBy] = useState(thing.useBy ?? '');

  async function save(): Promise<void> {
    if (useBy === (thing.useBy ?? '')) return;
    await call('pantry.set', { name, state: state === 'low' ? 'low' : 'have', useBy: useBy || null });
  }

  return (
    <SaveDialog title={t('pantry.setUseBy', { name })} onSave={save} onClose={onClose}>
      <Field label={t('pantry.date.label')} hint={t('pantry.date.hint')}>
        <Input type="date" value={useBy} onChange={({ target }) => setUseBy(target.value)} />
      </Field>
    </SaveDialog>
  );
}
