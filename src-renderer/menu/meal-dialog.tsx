import { BookOpen, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CommandInput } from '#shared/commands/index.ts';
import { messageOf } from '#shared/errors.ts';
import { formatPlace, MAX_SERVINGS, type Meal, type Place, SLOTS } from '#shared/menu.ts';
import type { Safety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { call, useQuery } from '../core/index.ts';
import { MemberPicker, useMembers } from '../members/index.ts';
import { openRecipe } from '../recipes/places.ts';
import { RecipePhoto } from '../recipes/recipe-photo.tsx';
import { Unchecked } from '../recipes/safety-notice.tsx';
import { Banner, Button, Dialog, Field, IconButton, Input, Select, Switch } from '../ui/index.ts';
import { MEAL_TOPICS, removeMeal } from './actions.ts';
import { type Dish, DishPicker } from './dish-picker.tsx';
import { NeedSummary } from './need-list.tsx';
import { Warnings } from './warnings.tsx';

interface MealDialogProps {
  /** A meal to edit, or the place of a new one, whose dish may be chosen already. */
  start: Meal | (Place & { dish?: Dish; servings?: number | null });
  onSaved?: (place: Place) => void;
  onClose: () => void;
}

export function MealDialog({ start, onSaved, onClose }: MealDialogProps): ReactNode {
  const meal = 'id' in start ? start : undefined;
  const [dish, setDish] = useState<Dish | undefined>('id' in start ? start : start.dish);
  const [place, setPlace] = useState<Place>({ date: start.date, slot: start.slot });
  /** Undefined until the user types a number, so that an untouched meal keeps following those who eat. */
  const [typedServings, setTypedServings] = useState(meal ? undefined : start.servings?.toString());
  /** Undefined until the user chooses. */
  const [chosenEaters, setChosenEaters] = useState<number[]>();
  const members = useMembers();
  const eaters = chosenEaters ?? meal?.eaters;
  const [listed, setListed] = useState(meal?.listed ?? false);
  const [error, setError] = useState<string>();
  const read = useQuery('recipes.get', { id: dish?.recipeId ?? 0 }, ['recipes']).data;
  const recipe = read?.id === dish?.recipeId ? read : undefined;
  const seating = useQuery(
    'menu.seating',
    { dish: dish?.recipeId ?? dish?.title ?? '', eaters },
    MEAL_TOPICS,
  ).data;
  const title = t(meal ? 'menu.meal.edit' : 'menu.meal.add');

  if (!dish) {
    return (
      <Dialog title={title} description={formatPlace(place)} onClose={onClose}>
        <DishPicker eaters={eaters} onPick={setDish} />
      </Dialog>
    );
  }

  const isAsPlanned = meal?.recipeId === dish.recipeId && !chosenEaters;
  const usualServings = (isAsPlanned ? meal.servings : seating?.servings) ?? null;
  const having = (status: Safety['status']): Safety[] =>
    seating?.safety.filter((each) => each.status === status) ?? [];
  const typed = typedServings ? Number(typedServings) : null;
  const save = async (): Promise<void> => {
    const servings = typedServings === undefined && isAsPlanned ? undefined : typed;
    const draft = { ...place, dish: dish.recipeId ?? dish.title, servings, eaters: chosenEaters };
    if (meal) await call('menu.edit', { ...draft, id: meal.id, listed });
    else await call('menu.plan', { ...draft, ...(listed && { listed }) });
    onSaved?.(place);
  };
  const footer = (
    <>
      {meal && (
        <Button
          variant="ghost"
          icon={Trash2}
          className="mr-auto -ml-3"
          onClick={() => void removeMeal(meal).then(onClose)}
        >
          {t('common.remove')}
        </Button>
      )}
      <Button onClick={onClose}>{t('common.cancel')}</Button>
      <Button autoFocus type="submit" variant="primary">
        {t('common.save')}
      </Button>
    </>
  );

  return (
    <Dialog
      title={title}
      footer={footer}
      onSubmit={() => void save().then(onClose, (cause: unknown) => setError(messageOf(cause)))}
      onClose={onClose}
    >
      <div className="flex items-center gap-2">
        <RecipePhoto title={dish.title} photo={dish.photo} className="mr-1 size-12 rounded-lg" />
        <p className="min-w-0 flex-1 text-md font-medium wrap-anywhere">{dish.title}</p>
        {meal && recipe && (
          <IconButton
            size="sm"
            icon={BookOpen}
            label={t('menu.meal.openRecipe')}
            onClick={() => openRecipe(recipe.id, meal.servings)}
          />
        )}
        <Button size="sm" onClick={() => setDish(undefined)}>
          {t('menu.meal.change')}
        </Button>
      </div>
      <Warnings meals={[{ ...dish, safety: having('clash'), warnings: [] }]} />
      {dish.recipeId !== null && <Unchecked safety={having('unchecked')} />}
      {members.length > 0 && (
        <MemberPicker
          label={t('menu.meal.eaters')}
          value={eaters ?? members.map(({ id }) => id)}
          onChange={(ids) => ids.length > 0 && setChosenEaters(ids)}
        />
      )}
      {seating && seating.ownDishes.length > 0 && (
        <p className="text-xs text-muted">{t('menu.ownDish.for', { names: seating.ownDishes.join(', ') })}</p>
      )}
      <div className="grid grid-cols-[5fr_4fr_3fr] gap-3">
        <Field label={t('menu.meal.day')}>
          <Input
            required
            type="date"
            value={place.date}
            onChange={(event) => setPlace({ ...place, date: event.target.value })}
          />
        </Field>
        <Field label={t('menu.meal.slot')}>
          <Select
            value={place.slot}
            options={SLOTS.map((slot) => ({ value: slot, label: t(`menu.slots.${slot}`) }))}
            onChange={(slot) => setPlace({ ...place, slot })}
          />
        </Field>
        <Field label={t('menu.meal.servings')}>
          <Input
            type="number"
            step="any"
            min={0}
            max={MAX_SERVINGS}
            value={typedServings ?? usualServings ?? ''}
            onChange={(event) => setTypedServings(event.target.value)}
          />
        </Field>
      </div>
      {recipe?.servings === null && <p className="text-xs text-muted">{t('menu.meal.unscaled')}</p>}
      {dish.recipeId !== null && (
        <Field inline label={t('menu.meal.listed')} hint={t('menu.meal.listedHint')}>
          <Switch checked={listed} onChange={setListed} />
        </Field>
      )}
      {listed && !meal?.listed && recipe && (
        <Needs id={meal?.id} date={place.date} recipeId={recipe.id} servings={typed ?? usualServings} />
      )}
      {error && <Banner tone="danger">{error}</Banner>}
    </Dialog>
  );
}

function Needs(dish: CommandInput<'menu.needs'>['dishes'][number]): ReactNode {
  return <NeedSummary needs={useQuery('menu.needs', { dishes: [dish] }).data ?? []} />;
}
