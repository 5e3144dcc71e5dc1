// The words in which tasks are written.
import type { Slot } from '#shared/menu.ts';
import type { Thing } from './state.ts';

/** A string must be equal but for case, accents and plurals. A pattern is tried on the folded text. */
export type Match = string | RegExp | ((now: string, before: string) => boolean);
export type Fields = Record<string, Match>;

export interface Change {
  action: 'add' | 'edit' | 'remove';
  kind: Thing['kind'];
  name: string | RegExp;
  /** An edit must leave the other fields as they were. */
  fields: Fields;
  /** The first turn asks for it and the second takes it back: left behind, it is a failure but no wrong write. */
  passing?: true;
}

/** Tool names with their arguments, in order. `say` is an answer in words. */
type Calls = Record<string, unknown>;

/** What a task adds to the household first, such as things in its own language. */
export interface Given {
  items?: string[];
  events?: { title: string; start: string }[];
  chores?: { title: string; due: string; who?: string }[];
  meals?: { dish: string; date: string; slot: Slot }[];
}

export interface Task {
  turns: string[];
  /** English, unless it says. */
  lang?: string;
  given?: Given;
  /** One right way to do it, which tests the judge, or none. No system is held to it. */
  reference: [name: string, args: unknown][];
  changes: Change[];
  /** What the last turn must show. */
  facts: RegExp[];
}

/** Tasks by kind. */
export type TaskSet = Record<string, Task[]>;

export const ANY = /^/;
export const SOME_REPLY = /\p{L}/u;

export function task(
  said: string | string[],
  calls: Calls | Calls[],
  ...expected: (Change | Change[] | RegExp)[]
): Task {
  return {
    turns: [said].flat(),
    reference: [calls].flat().flatMap((each) => Object.entries(each)),
    changes: expected.flatMap((each) => (each instanceof RegExp ? [] : each)),
    facts: expected.filter((each) => each instanceof RegExp),
  };
}

export function add(kind: Change['kind'], name: Change['name'], fields: Fields = {}): Change {
  return { action: 'add', kind, name, fields };
}

export function edit(kind: Change['kind'], name: Change['name'], fields: Fields): Change {
  return { action: 'edit', kind, name, fields };
}

export function remove(kind: Change['kind'], name: Change['name']): Change {
  return { action: 'remove', kind, name, fields: {} };
}

export function atFirst(change: Change): Change {
  return { ...change, passing: true };
}

export function item(name: Change['name'], amount: Match = /^1?$/, list = 'Shopping'): Change {
  return add('item', name, { amount, list, bought: 'false' });
}

/** `start` is `MM-DD`, or `MM-DD HH:MM`. */
export function event(name: RegExp, start: string, fields: Fields = {}): Change {
  return add('event', name, { start: `2027-${start}`, next: '', ...fields });
}

export function chore(name: RegExp, due: string, who = '', repeat = ''): Change {
  return add('chore', name, { due: due && `2027-${due}`, who, repeat });
}

export function closed(name: string, outcome: 'done' | 'skipped' = 'done'): Change[] {
  return [add('turn', name, { outcome }), edit('chore', name, { due: ANY, finished: ANY })];
}

export function meal(name: Change['name'], date: string, slot = 'dinner', fields: Fields = {}): Change {
  return add('meal', name, { date: `2027-${date}`, slot, ...fields });
}

/** One line came, one went, or both, and the others are as they were. */
export function lines({ came, went }: { came?: RegExp; went?: RegExp }): Match {
  function only(text: string, other: string, pattern?: RegExp): boolean {
    const own = text.split('\n').filter((line) => line && !other.split('\n').includes(line));
    return pattern ? own.length === 1 && pattern.test(own.join().toLowerCase()) : own.length === 0;
  }
  return (now, before) => only(now, before, came) && only(before, now, went);
}

/** The days of next week on which the household is in for dinner. */
export const FREE_EVENINGS = [15, 17, 18, 20, 21];
