import { heldBack } from './held-back.ts';
import { otherLanguages } from './other-languages.ts';
import { practice } from './practice.ts';
import type { Task } from './task.ts';
import { tuning } from './tuning.ts';
import { writtenSet } from './written.ts';

export const SETS = {
  tuning,
  practice,
  'held-back': heldBack,
  'other-languages': otherLanguages,
  family: writtenSet('family.jsonl'),
  week: writtenSet('week.jsonl'),
  days: writtenSet('days.jsonl'),
  sealed: writtenSet('sealed.jsonl'),
};
export type SetName = keyof typeof SETS;

/** Grouped by kind, so that a server that caches one prompt can reuse it. */
export function tasksOf(set: SetName): (Task & { id: string; kind: string })[] {
  return Object.entries(SETS[set]).flatMap(([kind, tasks]) =>
    tasks.map((task, index) => ({ ...task, id: `${kind}-${index + 1}`, kind })),
  );
}
