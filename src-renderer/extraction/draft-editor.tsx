import { Check } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Draft, Evidence, Extraction } from '#shared/extraction.ts';
import type { RecipeDraft } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { useShortcut } from '../core/use-shortcut.ts';
import { RecipeForm } from '../recipes/form/recipe-form.tsx';
import { openRecipe, openRecipes } from '../recipes/places.ts';
import { Button, ConfirmDialog, toast } from '../ui/index.ts';
import { PhotoPane } from './photo-pane.tsx';
import { openReview } from './readings.ts';
import { UnplacedText } from './unplaced-text.tsx';

interface DraftEditorProps {
  extraction: Extraction;
  draft: Draft;
  /** Goes above the form. */
  children: ReactNode;
}

/** The kept draft is a moment behind the typing, so a line is looked for by its text before its place. */
function evidenceFor(
  { recipe: kept, evidence }: Draft,
  { ingredients }: RecipeDraft,
): (Evidence | undefined)[] {
  const texts = kept.ingredients.map(({ text }) => text);
  return ingredients.map(({ text }, index) => {
    const same = evidence[texts[index] === text ? index : texts.indexOf(text)];
    return same ?? (text ? { place: evidence[index]?.place ?? null, doubts: [] } : undefined);
  });
}

/** One draft beside its photo. Every edit is kept at once, but only Save makes it a recipe. */
export function DraftEditor({ extraction, draft, children }: DraftEditorProps): ReactNode {
  const [recipe, setRecipe] = useState(draft.recipe);
  const [unplaced, setUnplaced] = useState(draft.unplaced ?? []);
  const [selected, setSelected] = useState(-1);
  const [saving, setSaving] = useState(false);
  const [discarding, setDiscarding] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  const draftId = draft.id;
  const others = extraction.drafts.length - 1;
  const evidence = evidenceFor(draft, recipe);
  const doubtful = evidence.flatMap((line, index) => (line?.doubts.length ? index : []));

  function keep(next: RecipeDraft, confirmed: number[] = []): void {
    setRecipe(next);
    void attempt('extraction.updateDraft', { draftId, recipe: next, confirmed });
  }

  function place(next: RecipeDraft, left: string[]): void {
    setRecipe(next);
    setUnplaced(left);
    void attempt('extraction.updateDraft', { draftId, recipe: next, unplaced: left });
  }

  function showNextDoubt(): void {
    const next = doubtful.find((index) => index > selected) ?? doubtful[0];
    form.current?.querySelector<HTMLElement>(`[name="line-${next}"]`)?.focus();
  }

  function confirm(): void {
    keep(recipe, [selected]);
    showNextDoubt();
  }

  async function save(): Promise<void> {
    if (saving) return;
    setSaving(true);
    const saved = await attempt('extraction.saveDraft', { draftId, recipe });
    if (!saved) return setSaving(false);
    openRecipe(saved.value);
    const action = { label: t('review.open'), onClick: () => openReview(extraction.id) };
    if (others > 0) toast(t('review.more', { count: others }), { action });
  }

  async function discard(): Promise<void> {
    if ((await attempt('extraction.discardDraft', { draftId })) && others === 0) openRecipes();
  }

  useShortcut('s', () => void save());

  return (
    <>
      <PhotoPane extraction={extraction} firstPage={draft.pages[0]} place={evidence[selected]?.place}>
        <UnplacedText lines={unplaced} recipe={recipe} onPlace={place} />
      </PhotoPane>
      <div className="flex min-h-0 min-w-0 flex-col">
        <div ref={form} className="relative flex-1 scroll-py-16 space-y-4 overflow-y-auto p-6">
          {children}
          <RecipeForm
            draft={recipe}
            onChange={(next) => keep(next)}
            markOf={(_, index) => evidence[index]?.doubts.map(({ reason }) => reason).join(' ')}
            selectedLine={selected}
            onSelectLine={setSelected}
          />
        </div>
        {doubtful.length > 0 && (
          <div className="flex items-center gap-2 border-t bg-warning-soft px-6 py-2">
            <p role="status" className="flex-1 font-medium">
              {t('review.doubts.left', { count: doubtful.length })}
            </p>
            {doubtful.includes(selected) && (
              <Button size="sm" icon={Check} onClick={confirm}>
                {t('review.doubts.confirm')}
              </Button>
            )}
            {doubtful.some((index) => index !== selected) && (
              <Button size="sm" onClick={showNextDoubt}>
                {t('review.doubts.show')}
              </Button>
            )}
          </div>
        )}
        <footer className="flex min-h-14 flex-wrap items-center justify-end gap-2 border-t px-6 py-2">
          <p className="grow basis-32 text-xs text-muted">{t('review.unsaved')}</p>
          <Button onClick={() => setDiscarding(true)}>{t('review.discard')}</Button>
          <Button variant="primary" busy={saving} onClick={() => void save()}>
            {t('review.save')}
          </Button>
        </footer>
      </div>
      {discarding && (
        <ConfirmDialog
          danger
          title={t('review.discardTitle')}
          description={t('review.discardDescription')}
          confirmLabel={t('review.discard')}
          onConfirm={() => void discard()}
          onClose={() => setDiscarding(false)}
        />
      )}
    </>
  );
}
