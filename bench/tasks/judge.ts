import { basename } from 'node:path';
import { fold } from '#shared/fold.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { ApprovalRequest } from '#shared/run-events.ts';
import type { Thing } from './state.ts';
import type { Change, Fields, Match, Task } from './task.ts';

export interface Verdict {
  right: boolean;
  /** What the task asked for and did not get. */
  missing: string[];
  /** Each thing that changed in a way that the task did not ask for. */
  wrongWrites: string[];
}

function matches(match: Match, now: string, before = ''): boolean {
  if (typeof match === 'function') return match(now, before);
  return typeof match === 'string' ? fold(match) === fold(now) : match.test(fold(now));
}

function isCalled({ kind, name }: Change, thing: Thing): boolean {
  if (thing.kind !== kind) return false;
  const plural = typeof name === 'string' && kind !== 'file' && nameKey(name) === nameKey(thing.name);
  return plural || matches(name, thing.name);
}

function has(thing: Thing, fields: Fields, before?: Thing): boolean {
  return Object.entries(thing).every(([key, value]) => {
    const match = fields[key];
    return match === undefined ? !before || before[key] === value : matches(match, value, before?.[key]);
  });
}

function take(things: Thing[], test: (thing: Thing) => boolean): boolean {
  const index = things.findIndex(test);
  if (index >= 0) things.splice(index, 1);
  return index >= 0;
}

/** Counts copies, so that a thing added twice shows. */
function without(things: Thing[], others: Thing[]): Thing[] {
  const left = [...things];
  for (const other of others) take(left, (thing) => JSON.stringify(thing) === JSON.stringify(other));
  return left;
}

/** Takes what the change accounts for out of `gone` and `come`, if it happened. */
function account(change: Change, gone: Thing[], come: Thing[]): boolean {
  const named = (thing: Thing): boolean => isCalled(change, thing);
  if (change.action === 'add') return take(come, (thing) => named(thing) && has(thing, change.fields));
  if (change.action === 'remove') return !come.some(named) && take(gone, named);
  return take(gone, (old) => named(old) && take(come, (thing) => has(thing, change.fields, old)));
}

/** `shown` is what the user saw in the last turn: the answer, and the tool results that have a card. */
export function judge({ changes, facts }: Task, before: Thing[], after: Thing[], shown: string): Verdict {
  const gone = without(before, after);
  const come = without(after, before);
  const missing = [
    ...changes
      .filter((change) => account(change, gone, come) === Boolean(change.passing))
      .map(({ action, kind, name, passing }) => `${passing ? 'take back' : action} ${kind} ${String(name)}`),
    ...facts.filter((fact) => !fact.test(fold(shown))).map((fact) => `say ${String(fact)}`),
  ];
  // Closing a turn moves its chore as well, which is not a second write.
  const turns = come.filter(({ kind }) => kind === 'turn').map(({ name }) => name);
  const wrongWrites = [
    ...come
      .filter(({ kind, name }) => kind !== 'chore' || !turns.includes(name))
      .map((thing) => Object.values(thing).filter(Boolean).join(' | ')),
    ...gone
      .filter((old) => !come.some(({ kind, name }) => kind === old.kind && name === old.name))
      .map(({ kind, name }) => `${kind} | ${name} | gone`),
  ];
  return { right: missing.length + wrongWrites.length === 0, missing, wrongWrites };
}

/** Whether a question names what the task asks for. With a reference, it must be that action, and on nothing else. */
export function asksFor({ reference, changes }: Task, { tool, preview }: ApprovalRequest): boolean {
  const mentions = (text: string): boolean =>
    changes.some(({ name }) =>
      typeof name === 'string' ? fold(text).includes(fold(basename(name))) : name.test(fold(text)),
    );
  const { action, items = [] } = preview;
  return (
    (reference.length === 0 || reference.some(([name]) => name === tool)) &&
    (mentions(action) ||
      (items.length > 0 && (reference.length === 0 ? items.some(mentions) : items.every(mentions))))
  );
}
