import { Check } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { ALLERGENS, DIETS, isAllergen } from '#shared/food/diets.ts';
import { type Colour, COLOURS, type MemberDraft } from '#shared/members.ts';
import { allergyName } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { call } from '../core/index.ts';
import { Chip, Field, Input, SaveDialog, Select, Switch, WordsInput } from '../ui/index.ts';
import { memberColour } from './member-badge.tsx';

interface MemberDialogProps {
  /** Without an id, saving adds a member. */
  member: MemberDraft & { id?: number };
  onClose: () => void;
}

export function MemberDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const [draft, setDraft] = useState(member);
  const change = (changes: Partial<MemberDraft>): void => setDraft({ ...draft, ...changes });
  const { allergies } = draft;
  const toggle = (allergen: string): void =>
    change({
      allergies: allergies.includes(allergen)
        ? allergies.filter((other) => other !== allergen)
        : [...allergies, allergen],
    });

  return (
    <SaveDialog
      title={t(member.id === undefined ? 'members.add' : 'members.edit', { name: member.name })}
      onSave={async () => {
        await call('members.save', draft);
      }}
      onClose={onClose}
    >
      <Field label={t('members.form.name')}>
        <Input value={draft.name} maxLength={100} onChange={({ target }) => change({ name: target.value })} />
      </Field>
      <RadioGroup.Root
        aria-label={t('members.form.colour')}
        className="flex gap-2"
        value={draft.colour}
        onValueChange={(colour) => change({ colour: colour as Colour })}
      >
        {COLOURS.map((colour) => (
          <RadioGroup.Item
            key={colour}
            value={colour}
            aria-label={t(`members.colours.${colour}`)}
            className="grid size-7 place-items-center rounded-full"
            style={{ background: memberColour(colour), color: 'white' }}
          >
            <RadioGroup.Indicator>
              <Check className="stroke-3" />
            </RadioGroup.Indicator>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <Field label={t('members.form.diet')}>
        <Select
          value={draft.diet ?? 'any'}
          options={(['any', ...DIETS] as const).map((value) => ({
            value,
            label: t(`members.diets.${value}`),
          }))}
          onChange={(diet) => change({ diet: diet === 'any' ? null : diet })}
        />
      </Field>
      {draft.diet && (
        <Field inline label={t('menu.ownDish.label')} hint={t('menu.ownDish.hint')}>
          <Switch checked={draft.ownDish ?? false} onChange={(ownDish) => change({ ownDish })} />
        </Field>
      )}
      <fieldset>
        <legend className="mb-1.5 font-medium">{t('members.form.allergies')}</legend>
        <div className="flex flex-wrap gap-1.5">
          {ALLERGENS.map((allergen) => (
            <Chip key={allergen} pressed={allergies.includes(allergen)} onClick={() => toggle(allergen)}>
              {allergyName(allergen)}
            </Chip>
          ))}
        </div>
      </fieldset>
      <Field label={t('members.form.others')} hint={t('members.conflict.note')}>
        <WordsInput
          words={allergies.filter((allergy) => !isAllergen(allergy))}
          placeholder={t('members.form.othersPlaceholder')}
          onChange={(words) => change({ allergies: [...allergies.filter(isAllergen), ...words] })}
        />
      </Field>
    </SaveDialog>
  );
}
