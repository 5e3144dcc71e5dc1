import { z } from 'zod';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool } from '#main/tools/tool.ts';
import { formatDate } from '#shared/menu.ts';
import { type Cookable, type PantryItem, STOCK_STATES } from '#shared/pantry.ts';
import { describeSafety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { withoutArticle } from '../names.ts';
import { parseLines } from '../shopping/index.ts';
import { whatToCook } from './cook.ts';
import { itemsCalled, pantryItems, setStock } from './items.ts';

const MOST_RECIPES = 6;

export function pantryTools({ store }: Pick<Services, 'store'>): Tool[] {
  return [
    defineTool({
      name: 'pantry_set',
      description: 'what we have, are low on or are out of',
      examples: [{ request: "we're low on rice", args: { items: ['rice'], state: 'low' } }],
      input: z.object({ items: z.array(z.string()).min(1), state: z.enum(STOCK_STATES) }),
      hears: {
        pantry_out: (said) => ({ items: said.all('what'), state: 'out' as const }),
        pantry_low: (said) => ({ items: said.all('what'), state: 'low' as const }),
        pantry_have: (said) => ({ items: said.all('what'), state: 'have' as const }),
      },
      effect: 'write',
      final: true,
      run({ items, state }) {
        const names = setStock(store, parseLines(items.map(withoutArticle)), state);
        const title = t(`pantry.card.${state}`);
        return {
          text: `${title}: ${names.join('; ')}`,
          data: { items: names.map((name) => ({ name, state })) },
          card: { kind: 'note', title, items: names },
        };
      },
    }),
    defineTool({
      name: 'pantry_list',
      description: 'what is at home',
      examples: [{ request: 'do we have any jam?', args: { item: 'jam' } }],
      input: z.object({ item: z.string().optional() }),
      hears: { pantry_list: (said) => ({ item: said.one('what') }) },
      effect: 'read',
      final: true,
      run({ item = '' }) {
        const name = withoutArticle(item);
        const found = name ? itemsCalled(store, name) : pantryItems(store);
        const lines = found.map(inWords);
        const nothing = name ? t('pantry.card.unknown', { name }) : t('pantry.empty.title');
        return {
          text: lines.join('; ') || nothing,
          data: { items: found.map(({ name, state, useBy }) => ({ name, state, useBy })) },
          card:
            lines.length > 0
              ? { kind: 'note', title: t('pantry.title'), items: lines }
              : { kind: 'note', title: nothing },
        };
      },
    }),
    defineTool({
      name: 'recipes_cook',
      description: 'what can be made from what is at home',
      examples: [{ request: 'what can I cook?', args: {} }],
      input: z.object({}),
      hears: { recipes_cook: () => ({}) },
      effect: 'read',
      final: true,
      outsideText: true,
      run() {
        const recipes = whatToCook(store, MOST_RECIPES);
        return {
          text: recipes.map(withNeeds).join('\n') || t('pantry.cook.nothing'),
          data: { recipes },
          card: { kind: 'cook', recipes },
        };
      },
    }),
  ];
}

function inWords({ name, state, useBy }: PantryItem): string {
  const date = useBy ? ` (${t('pantry.useBy', { date: formatDate(useBy, 'date') })})` : '';
  return `${name}: ${t(`pantry.states.${state}`).toLowerCase()}${date}`;
}

function withNeeds({ title, missing, safety }: Cookable): string {
  const needs = missing.length > 0 ? `needs ${missing.join(', ')}` : 'everything is at home';
  return [`${title}: ${needs}`, ...safety.flatMap(describeSafety)].join('. ');
}
