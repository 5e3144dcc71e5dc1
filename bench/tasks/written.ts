// Tasks that were written as data, by an author who saw only a description of the household.
import { join } from 'node:path';
import { readJsonLines } from '../support.ts';
import { ANY, type Change, edit, type Task, type TaskSet } from './task.ts';

interface Written extends Pick<Task, 'turns' | 'given'> {
  kind: string;
  lang: string;
  changes: (Pick<Change, 'action' | 'kind'> & { name: string; fields?: Record<string, string> })[];
  facts?: string[];
}

function changesOf({ action, kind, name, fields = {} }: Written['changes'][number]): Change[] {
  const patterns = Object.entries(fields).map(([field, pattern]) => [field, new RegExp(pattern)] as const);
  const change = { action, kind, name: new RegExp(name), fields: Object.fromEntries(patterns) };
  // Closing a turn moves its chore as well.
  return kind === 'turn' ? [change, edit('chore', change.name, { due: ANY, finished: ANY })] : [change];
}

export function writtenSet(file: string): TaskSet {
  const set: TaskSet = {};
  for (const { kind, changes, facts = [], ...rest } of readJsonLines<Written>(
    join(import.meta.dirname, file),
  )) {
    const expected = { changes: changes.flatMap(changesOf), facts: facts.map((fact) => new RegExp(fact)) };
    (set[kind] ??= []).push({ ...rest, ...expected, reference: [] });
  }
  return set;
}
