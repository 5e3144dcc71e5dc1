import { z } from 'zod';
import type { Store } from '#main/storage/index.ts';
import type { Said } from '#main/tools/said.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { readNumber } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { parseAmount, parseIngredient, plainIngredient } from '#shared/ingredients/index.ts';
import { dropsWords } from '#shared/language/index.ts';
import { formatItem, type ShoppingItem } from '#shared/shopping.ts';
import { checkName, parseLines } from '#shared/shopping-lines.ts';
import { t } from '#shared/text.ts';
import { type Amount, remainder } from '#shared/units/index.ts';
import { removeEntries } from './entries.ts';
import { findList, itemFinder, listCalled, type Found } from './find.ts';
import { addItems, editItem, type ItemChanges, listItems, tickItems } from './items.ts';
import type { List } from './lists.ts';

const items = z.array(z.string()).min(1);
const except = z.array(z.string()).optional();
const list = z.string().optional();

const withoutMore = dropsWords(({ names }) => names.more);

const named = (said: Said): { items: string[]; list?: string } => ({
  items: said.things().what,
  list: said.one('where'),
});

/** "3 peppers, no, make it 5" is five of the last thing named. */
function wanted(said: Said): { items: string[]; list?: string } {
  const things = said.all('what').map(withoutMore).filter(Boolean);
  const corrected = said.one('to') ?? said.one('count');
  const last = things.at(-1);
  if (!corrected || !last) return { items: things, list: said.one('where') };
  const { name, amount } = parseIngredient(last);
  const { amounts: [given] = [], name: other } = changesFrom(corrected);
  const unit = given && !given.unit && amount?.unit ? ` ${amount.unit}` : '';
  return {
    items: things.with(-1, other ? corrected : `${corrected}${unit} ${name}`),
    list: said.one('where'),
  };
}

export function shoppingTools({ store }: Pick<Services, 'store'>): Tool[] {
  const finds = (args: { items?: string[]; except?: string[]; list?: string }): unknown =>
    (args.items ?? args.except)?.map(itemFinder(store, args.list))[0];

  function findItems(names: string[], listName?: string): ShoppingItem[] {
    return [...new Set(names.map(itemFinder(store, listName)))].map(({ item }) => item);
  }

  /** The items of a list, but for those named. */
  function allBut(except: string[] = [], listName?: string): ShoppingItem[] {
    const { id, name } = findList(store, listName);
    const kept = findItems(except, name).flatMap(({ ids }) => ids);
    return listItems(store, id).filter(({ ids }) => !ids.some((entry) => kept.includes(entry)));
  }

  function toClear(args: { what: string; except?: string[]; list?: string }): ShoppingItem[] {
    return allBut(args.except, args.list).filter(({ done }) => done || args.what === 'everything');
  }

  return [
    defineTool({
      name: 'shopping_add',
      description: 'things to buy',
      examples: [
        { request: 'add 2 kg rice and jam', args: { items: ['2 kg rice', 'jam'] } },
        { request: "we're out of soap", args: { items: ['soap'] } },
      ],
      input: z.object({ items, list }),
      hears: { shopping_add: wanted, pantry_low: wanted },
      effect: 'write',
      final: true,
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
      // Whether a thing is on it shows on the card.
      hears: { shopping_list: (said) => ({ list: said.skipping('what').one('where') }) },
      effect: 'read',
      final: true,
      run(args) {
        const target = findList(store, args.list);
        return listResult('shown', target, listItems(store, target.id));
      },
    }),
    defineTool({
      name: 'shopping_tick',
      description: 'mark as bought',
      examples: [{ request: 'I got the jam', args: { items: ['jam'] } }],
      input: z.object({
        items: z.array(z.string()).optional(),
        except,
        bought: z.boolean().optional(),
        list,
      }),
      hears: {
        shopping_tick: (said) => (said.things().what.length > 0 ? { ...named(said), bought: true } : []),
        shopping_untick: (said) => (said.things().what.length > 0 ? { ...named(said), bought: false } : []),
        shopping_tick_all: (said) => ({ except: said.all('except'), list: said.one('where') }),
      },
      finds,
      effect: 'write',
      final: true,
      run({ bought = true, ...args }) {
        if (!args.items?.length && !args.except) throw new HearthError('shopping.errors.noName');
        const ticked = args.items?.length
          ? findItems(args.items, args.list)
          : allBut(args.except, args.list).filter(({ done }) => done !== bought);
        tickItems(
          store,
          ticked.flatMap(({ ids }) => ids),
          bought,
        );
        return noteResult(
          bought ? 'ticked' : 'unticked',
          ticked.map((item) => ({ ...item, done: bought })),
        );
      },
    }),
    defineTool({
      name: 'shopping_remove',
      description: 'no longer wanted',
      examples: [{ request: 'take soap off', args: { items: ['soap'] } }],
      input: z.object({ items, list }),
      hears: { shopping_remove: named },
      finds,
      effect: 'write',
      final: true,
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
      description: 'new amount, name or list',
      examples: [{ request: 'make the rice 3 kg', args: { item: 'rice', to: '3 kg' } }],
      input: z.object({ item: z.string(), to: z.string(), list }),
      hears: {
        shopping_change(said) {
          const to = said.joined('to');
          // "12 eggs, not 6" names the thing and its new amount at once.
          const { name, amount } = parseIngredient(to ?? '');
          const [item, another] =
            amount && !parseAmount(to ?? '') && !said.one('what') ? [name] : said.things().what;
          const whole = item && parseIngredient(item).amount ? item : undefined;
          const list = said.one('where');
          if (list && !to && !whole) return said.things().what.map((each) => ({ item: each, to: list }));
          return another ? [] : { item: item ?? said.one('wrong'), to: to ?? whole, list };
        },
      },
      finds: (args) => itemFinder(store, args.list)(args.item),
      effect: 'write',
      final: true,
      run(args) {
        const found = itemFinder(store, args.list)(args.item);
        const other = listCalled(store, args.to);
        const ids = editItem(
          store,
          found.item.ids,
          other ? { listId: other.id } : changesFrom(checkName(args.to)),
        );
        const now = other ?? found.list;
        return listResult('changed', now, itemsWith(store, now, ids));
      },
    }),
    defineTool({
      name: 'shopping_clear',
      description: 'empty it',
      examples: [{ request: 'clear what we bought', args: { what: 'ticked' } }],
      input: z.object({ what: z.enum(['ticked', 'everything']).default('ticked'), except, list }),
      hears: {
        shopping_clear: (said) => ({
          what: 'everything' as const,
          except: said.all('except'),
          list: said.one('where'),
        }),
        shopping_clear_ticked: (said) => ({ what: 'ticked' as const, list: said.one('where') }),
      },
      sweeping: ({ what }) => what === 'everything',
      preview: (args) => ({
        action: t('shopping.clearAction', { list: findList(store, args.list).name }),
        items: toClear(args).map(formatItem),
      }),
      effect: 'write',
      final: true,
      run(args) {
        const cleared = toClear(args);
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
  const alone = parseAmount(String(readNumber(said) ?? said));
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

function noteResult(action: 'ticked' | 'unticked' | 'removed', touched: ShoppingItem[]): ToolResult {
  return {
    text: `${{ ticked: 'Ticked', unticked: 'To buy again', removed: 'Removed' }[action]}: ${inWords(touched.map((item) => ({ ...item, done: false })))}`,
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
