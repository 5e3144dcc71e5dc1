import { useState, type ReactNode } from 'react';
import { messageOf } from '#shared/errors.ts';
import { type Diet, DIETS } from '#shared/food/diets.ts';
import { type Slot, SLOTS, type Wishes } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { call, offerUndo } from '../core/index.ts';
import { formatMinutes } from '../recipes/facts.ts';
import { Banner, Button, Checkbox, Dialog, Field, Input, Select } from '../ui/index.ts';

const TIME_LIMITS = [15, 20, 30, 45, 60];

interface FillDialogProps {
  /** The weeks on offer, each by its first day. The last is chosen at first. */
  weeks: { value: string; label: string }[];
  /** The meals that the week shows. Of those, the main ones are ticked at first. */
  shown: Slot[];
  onFilled: (from: string, note: string | null, wishes: Wishes) => void;
  onClose: () => void;
}

export function FillDialog({ weeks, shown, onFilled, onClose }: FillDialogProps): ReactNode {
  const [from, setFrom] = useState(weeks.at(-1)?.value ?? '');
  const [slots, setSlots] = useState(
    shown.length > 2 ? shown.filter((slot) => slot === 'lunch' || slot === 'dinner') : shown,
  );
  const [meals, setMeals] = useState('');
  const [diet, setDiet] = useState<Diet | 'any'>('any');
  const [minutes, setMinutes] = useState('');
  const [error, setError] = useState<string>();

  async function fill(): Promise<void> {
    const wishes = {
      meals: meals ? Number(meals) : undefined,
      diet: diet === 'any' ? undefined : diet,
      minutes: minutes ? Number(minutes) : undefined,
    };
    const { planned, note, undoId } = await call('menu.fill', { from, slots, ...wishes });
    offerUndo(t('menu.fill.done', { count: planned }), undoId);
    onFilled(from, note, wishes);
  }

  return (
    <Dialog
      title={t('menu.fill.title')}
      description={t('menu.fill.description')}
      onSubmit={() => void fill().then(onClose, (cause: unknown) => setError(messageOf(cause)))}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button autoFocus type="submit" variant="primary" disabled={slots.length === 0}>
            {t('menu.fill.confirm')}
          </Button>
        </>
      }
    >
      <Field label={t('menu.fill.week')}>
        <Select value={from} options={weeks} onChange={setFrom} />
      </Field>
      <fieldset className="flex flex-wrap gap-x-5 gap-y-2">
        <legend className="mb-2 font-medium">{t('menu.fill.slots')}</legend>
        {SLOTS.map((slot) => (
          <label key={slot} className="flex items-center gap-2">
            <Checkbox
              checked={slots.includes(slot)}
              onChange={(checked) =>
                setSlots(checked ? [...slots, slot] : slots.filter((each) => each !== slot))
              }
            />
            {t(`menu.slots.${slot}`)}
          </label>
        ))}
      </fieldset>
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('menu.fill.howMany')}>
          <Input
            type="number"
            min={1}
            placeholder={t('menu.fill.allSlots')}
            value={meals}
            onChange={({ target }) => setMeals(target.value)}
          />
        </Field>
        <Field label={t('menu.fill.time')}>
          <Select
            value={minutes}
            options={[
              { value: '', label: t('menu.fill.anyTime') },
              ...TIME_LIMITS.map((limit) => ({ value: String(limit), label: formatMinutes(limit) })),
            ]}
            onChange={setMinutes}
          />
        </Field>
      </div>
      <Field label={t('members.form.diet')}>
        <Select
          value={diet}
          options={[
            { value: 'any', label: t('menu.fill.ownDiets') },
            ...DIETS.map((value) => ({ value, label: t(`members.diets.${value}`) })),
          ]}
          onChange={setDiet}
        />
      </Field>
      {error && <Banner tone="warning">{error}</Banner>}
    </Dialog>
  );
}
