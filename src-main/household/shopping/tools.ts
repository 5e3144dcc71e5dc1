import { z } from 'zod';
import { ADDING, anyOf, both, CHANGING, cues, FINISHING, REMOVING, unless } from '#main/tools/cues.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { fold } from '#shared/fold.ts';
import { parseAmount, parseIngredient, plainIngredient } from '#shared/ingredients/index.ts';
import { formatItem, type ShoppingItem } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { type Amount, remainder } from '#shared/units/index.ts';
import { removeEntries } from './entries.ts';
import { findList, itemFinder, listMeant, namesItem, type Found } from './find.ts';
import { addItems, editItem, type ItemChanges, listItems, tickItems } from './items.ts';
import type { List } from './lists.ts';
import { checkName, parseLines } from './names.ts';

const items = z.array(z.string()).min(1);
const list = z.string().optional();

const USED_UP = cues('(?:used|eaten|ate|drunk|finished) (?:up|all|the), the last of, all gone, run out');
const CORRECTING = cues(
  '\\d+ .*not \\d+, up the .* to \\d+, only (?:need|want), \\d+ .*(?:is|are|be) enough, need \\d+(?![ \\w])',
);
const BOUGHT = cues(
  'bought, got, ticked, done, checked, crossed, purchased, comprad[oa]s?, comprats?, đã mua, 买',
);
const CLEARING = anyOf(
  cues('clear~, empty, wipe, tidy, clean up, start (?:over|again|afresh), vacía~, limpia~, buida~, 清'),
  both(REMOVING, cues('everything, (?<!after )all, whole, ticked, bought, todo, tot, tất cả, 全部')),
);

export function shoppingTools({ store }: Pick<Services, 'store'>): Tool[] {
  const recognises = (request: string): boolean => namesItem(store, request);
  const amend = <Args extends { list?: string }>(args: Args, request: string): Args => ({
    ...args,
    list: listMeant(store, request, args.list),
  });

  return [
    defineTool({
      name: 'shopping_add',
      description: 'things to buy',
      cues: unless(
        CORRECTING,
        anyOf(
          ADDING,
          USED_UP,
          cues(
            "don't forget, stick, pop, grab, pick up, get (?:some|more|an?|\\d+), (?<!any |no )more, out of, ran out, low on, haven't got, (?<!n't |not |longer )wants?, (?<!n't |not |longer |no )needs?, buy, too, as well, también, també, nữa, 也, no .* left, falta~, se (?:ha )?acab~, cal comprar, hết, 没有?了, 用完, 要买",
          ),
        ),
      ),
      examples: [
        { request: 'add 2 kg rice and jam', args: { items: ['2 kg rice', 'jam'] } },
        { request: "we're out of soap", args: { items: ['soap'] } },
      ],
      input: z.object({ items, list }),
      effect: 'write',
      final: true,
      amend,
      run(args) {
        const target = findList(store, args.list);
        const ids = addItems(store, target.id, parseLines(args.items));
        return listResult('added', target, itemsWith(store, target, ids));
      },
    }),
    defineTool({
      name: 'shopping_list',
      description: 'show it',
      examples: [{ request: 'what do we need?', args: {} }],
      input: z.object({ list }),
      effect: 'read',
      final: true,
      amend,
      run(args) {
        const target = findList(store, args.list);
        return listResult('shown', target, listItems(store, target.id));
      },
    }),
    defineTool({
      name: 'shopping_tick',
      description: 'mark as bought',
      cues: unless(
        anyOf(USED_UP, CLEARING),
        anyOf(
          FINISHING,
          cues(
            "bought, (?<!n't )got(?! to| no| plenty| enough| so| very| really), picked up, purchased, grabbed, sorted, in the (?:basket|trolley|cart|bag), comprad[oa]s?, compré, comprat, 买[了好到]",
          ),
        ),
      ),
      recognises,
      examples: [{ request: 'I got the jam', args: { items: ['jam'] } }],
      input: z.object({ items, list }),
      effect: 'write',
      final: true,
      amend,
      run(args) {
        const ticked = args.items.map(itemFinder(store, args.list)).map(({ item }) => item);
        tickItems(
          store,
          ticked.flatMap(({ ids }) => ids),
          true,
        );
        return noteResult(
          'ticked',
          ticked.map((item) => ({ ...item, done: true })),
        );
      },
    }),
    defineTool({
      name: 'shopping_remove',
      description: 'no longer wanted',
      cues: anyOf(REMOVING, cues('skip, leave .*(?:off|out)')),
      recognises,
      examples: [{ request: 'take soap off', args: { items: ['soap'] } }],
      input: z.object({ items, list }),
      effect: 'write',
      final: true,
      amend,
      run(args) {
        const wishes = Map.groupBy(new Set(args.items), itemFinder(store, args.list));
        const removed = store.transaction(() =>
          [...wishes].map(([found, saids]) =>
            takeOff(
              store,
              found,
              saids.map((said) => parseIngredient(said).amount),
            ),
          ),
        );
        return noteResult('removed', removed);
      },
    }),
    defineTool({
      name: 'shopping_change',
      description: 'new amount or name',
      cues: anyOf(CHANGING, CORRECTING),
      recognises,
      examples: [{ request: 'make the rice 3 kg', args: { item: 'rice', to: '3 kg' } }],
      input: z.object({ item: z.string(), to: z.string(), list }),
      effect: 'write',
      final: true,
      amend,
      run(args) {
        const found = itemFinder(store, args.list)(args.item);
        const ids = editItem(store, found.item.ids, changesFrom(checkName(args.to)));
        return listResult('changed', found.list, itemsWith(store, found.list, ids));
      },
    }),
    defineTool({
      name: 'shopping_clear',
      description: 'empty it',
      cues: unless(USED_UP, CLEARING),
      sweeping: true,
      examples: [{ request: 'clear what we bought', args: { what: 'ticked' } }],
      input: z.object({ what: z.enum(['ticked', 'everything']).default('ticked'), list }),
      effect: 'write',
      final: true,
      amend: (args, request) =>
        amend({ ...args, what: BOUGHT.test(fold(request)) ? 'ticked' : args.what }, request),
      run(args) {
        const cleared = listItems(store, findList(store, args.list).id).filter(
          ({ done }) => done || args.what === 'everything',
        );
        removeEntries(
          store,
          cleared.flatMap(({ ids }) => ids),
        );
        return noteResult('removed', cleared);
      },
    }),
  ];
}

/** "2 eggs" takes two off the six on the list. Gives what was taken. */
function takeOff(store: Store, { item }: Found, wished: (Amount | null)[]): ShoppingItem {
  const amounts = wished.filter((amount) => amount !== null);
  const left = item.amounts.flatMap((own) => remainder(own, amounts) ?? []);
  const untouched = JSON.stringify(left) === JSON.stringify(item.amounts);
  if (wished.includes(null) || left.length === 0 || untouched) {
    removeEntries(store, item.ids);
    return item;
  }
  editItem(store, item.ids, { amounts: left });
  return { ...item, amounts };
}

/** "3 kg", "brown rice" or "3 kg brown rice". */
function changesFrom(said: string): ItemChanges {
  const alone = parseAmount(said);
  if (alone) return { amounts: [alone] };
  const { name, amount, note } = parseIngredient(said);
  return { name, amounts: amount ? [amount] : undefined, note: note ?? undefined };
}

function itemsWith(store: Store, { id }: List, ids: number[]): ShoppingItem[] {
  const wanted = new Set(ids);
  return listItems(store, id).filter((item) => item.ids.some((entry) => wanted.has(entry)));
}

function listResult(
  action: 'added' | 'shown' | 'changed',
  { id, name }: List,
  shown: ShoppingItem[],
): ToolResult {
  const lead = { added: `Added. Now on ${name}`, shown: `On ${name}`, changed: `Changed. Now on ${name}` }[
    action
  ];
  return {
    text: `${lead}: ${inWords(shown)}`,
    data: { list: name, ...asData(shown) },
    card: { kind: 'shopping', title: t(`shopping.card.${action}`, { list: name }), listId: id, items: shown },
  };
}

function noteResult(action: 'ticked' | 'removed', touched: ShoppingItem[]): ToolResult {
  return {
    text: `${action === 'ticked' ? 'Ticked' : 'Removed'}: ${inWords(touched.map((item) => ({ ...item, done: false })))}`,
    data: asData(touched),
    card: {
      kind: 'note',
      title: t(`shopping.card.${action}`, { count: touched.length }),
      items: touched.map(formatItem),
    },
  };
}

function inWords(shown: ShoppingItem[]): string {
  return shown.map((item) => formatItem(item) + (item.done ? ' (bought)' : '')).join('; ') || 'nothing';
}

/** Amounts that cannot be added are separate items here. */
function asData(shown: ShoppingItem[]): { items: object[] } {
  return {
    items: shown.flatMap(({ name, amounts, done, aisle, note }) =>
      (amounts.length > 0 ? amounts : [null]).map((amount) => {
        const {
          quantity,
          quantityMax,
          unit,
          note: fullNote,
        } = plainIngredient({ text: name, name, amount, note });
        return { name, quantity, quantityMax, unit, done, aisle, note: fullNote };
      }),
    ),
  };
}
