import { type ComponentType, type ReactNode } from 'react';
import type { Card } from '#shared/cards.ts';
import { lazyPart } from './core/lazy-part.ts';
import { ErrorBoundary } from './ui/index.ts';

type Views = { [Kind in Card['kind']]?: ComponentType<{ card: Extract<Card, { kind: Kind }> }> };

const views: Views = {
  agenda: lazyPart(() => import('./calendar/agenda-card.tsx'), 'AgendaCardView'),
  answer: lazyPart(() => import('./utility/answer-card.tsx'), 'AnswerCardView'),
  chores: lazyPart(() => import('./chores/chores-card.tsx'), 'ChoresCardView'),
  citations: lazyPart(() => import('./knowledge/citations-card.tsx'), 'CitationsCardView'),
  cook: lazyPart(() => import('./pantry/cook-list.tsx'), 'CookCardView'),
  files: lazyPart(() => import('./files/files-card.tsx'), 'FilesCardView'),
  menu: lazyPart(() => import('./menu/menu-card.tsx'), 'MenuCardView'),
  note: lazyPart(() => import('./chat/note-card.tsx'), 'NoteCardView'),
  recipe: lazyPart(() => import('./recipes/recipe-cards.tsx'), 'RecipeCardView'),
  recipes: lazyPart(() => import('./recipes/recipe-cards.tsx'), 'RecipesCardView'),
  review: lazyPart(() => import('./extraction/review-card.tsx'), 'ReviewCardView'),
  server: lazyPart(() => import('./mcp/server-card.tsx'), 'ServerCardView'),
  shopping: lazyPart(() => import('./shopping/shopping-card.tsx'), 'ShoppingCardView'),
};

/** A tool's result. Its text stands in for a card that is missing, unknown or broken. */
export function ResultCard({ card, text }: { card: Card | undefined; text: string }): ReactNode {
  const plain = (
    <p className="max-h-64 overflow-y-auto rounded-xl border bg-surface px-4 py-3 text-sm wrap-anywhere whitespace-pre-wrap">
      {text}
    </p>
  );
  const View = card && (views[card.kind] as ComponentType<{ card: Card }> | undefined);
  if (!card || !View) return plain;
  return (
    <ErrorBoundary fallback={plain}>
      <View card={card} />
    </ErrorBoundary>
  );
}
