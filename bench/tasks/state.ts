import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Call } from '#shared/commands/index.ts';
import { addDays } from '#shared/dates/index.ts';
import { ingredientLines } from '#shared/recipes.ts';
import { formatAmounts } from '#shared/shopping.ts';

/** Something that the household has, as its people would see it. A `turn` is a chore done or skipped. */
export interface Thing extends Record<string, string> {
  kind:
    | 'list'
    | 'item'
    | 'event'
    | 'reminder'
    | 'memory'
    | 'rule'
    | 'chore'
    | 'turn'
    | 'meal'
    | 'recipe'
    | 'member'
    | 'file';
  name: string;
}

/** Wide enough for the years that a model invents. */
const YEARS = { from: '2020-01-01', to: '2030-01-01' };
/** Asking by id is the one way to see finished chores too. */
const CHORE_IDS = Array.from({ length: 100 }, (_, index) => index + 1);

async function shopping(call: Call): Promise<Thing[]> {
  const things: Thing[] = [];
  for (const { id, name: list } of await call('shopping.lists', {})) {
    things.push({ kind: 'list', name: list });
    for (const { name, amounts, done } of await call('shopping.items', { listId: id }))
      things.push({ kind: 'item', name, list, amount: formatAmounts(amounts), bought: String(done) });
  }
  return things;
}

async function events(call: Call): Promise<Thing[]> {
  const series = Map.groupBy(await call('calendar.occurrences', YEARS), ({ eventId }) => eventId);
  const clock = (iso = ''): string => iso.slice(0, 16).replace('T', ' ');
  const things: Thing[] = [];
  for (const all of series.values()) {
    const [first] = all;
    if (!first) continue;
    const { eventId, at, title, start, end, place, memberIds } = first;
    const draft = await call('calendar.draft', { eventId, at });
    things.push({
      kind: draft.reminders.includes(0) ? 'reminder' : 'event',
      name: title,
      start: clock(start),
      minutes: String((Date.parse(end) - Date.parse(start)) / 60_000),
      next: clock(all[1]?.start),
      times: String(all.length),
      place,
      who: memberIds.join(),
    });
  }
  return things;
}

/** A rule that notifies at a time is as good a reminder as an event that does. */
async function rules(call: Call): Promise<Thing[]> {
  return (await call('automation.list', {})).map(({ name, trigger, action, next }): Thing => {
    if (trigger.kind !== 'schedule' || action.kind !== 'notify') return { kind: 'rule', name };
    const { time, repeat } = trigger;
    const day = next ?? trigger.date;
    const gap = repeat && (repeat.unit === 'week' ? 7 : 1) * repeat.every;
    return {
      kind: 'reminder',
      name: action.text,
      start: `${day} ${time}`,
      next: gap ? `${addDays(day, gap)} ${time}` : '',
    };
  });
}

async function memories(call: Call): Promise<Thing[]> {
  return (await call('memory.list', {})).map(({ text }) => ({ kind: 'memory', name: text }));
}

async function chores(call: Call): Promise<Thing[]> {
  const members = await call('members.list', {});
  const nameOf = (id: number): string | undefined => members.find((member) => member.id === id)?.name;
  const all = await call('chores.get', { ids: CHORE_IDS });
  const history = await call('chores.history', {});
  return [
    ...members.map(({ name, allergies, diet }): Thing => ({
      kind: 'member',
      name,
      allergies: allergies.join(),
      diet: diet ?? '',
    })),
    ...history.map(({ title, outcome }): Thing => ({ kind: 'turn', name: title, outcome })),
    ...all.map(({ title, due, time, repeat, memberIds, finished }): Thing => ({
      kind: 'chore',
      name: title,
      due: due ?? '',
      time: time ?? '',
      repeat: repeat ? `${repeat.every} ${repeat.unit}` : '',
      who: memberIds.map(nameOf).join(' '),
      finished: String(finished),
    })),
  ];
}

async function kitchen(call: Call): Promise<Thing[]> {
  const things: Thing[] = [];
  for (const { title, date, slot, servings } of await call('menu.meals', YEARS))
    things.push({ kind: 'meal', name: title, date, slot, servings: String(servings) });
  for (const { id } of (await call('recipes.search', {})).recipes) {
    const recipe = await call('recipes.get', { id });
    if (!recipe) continue;
    const ingredients = ingredientLines(recipe, recipe.servings).map(({ text }) => text);
    things.push({
      kind: 'recipe',
      name: recipe.title,
      servings: String(recipe.servings),
      ingredients: ingredients.join('\n'),
      steps: recipe.steps.join('\n'),
      tags: recipe.tags.join('\n'),
      notes: recipe.notes,
    });
  }
  return things;
}

function files(folder: string): Thing[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({
      kind: 'file',
      name: relative(folder, path).replaceAll(sep, '/'),
      content: readFileSync(path, 'utf8'),
    }));
}

export async function readState(call: Call, folder: string): Promise<Thing[]> {
  const parts = await Promise.all(
    [shopping, events, rules, memories, chores, kitchen].map((read) => read(call)),
  );
  return [...parts.flat(), ...files(folder)];
}
