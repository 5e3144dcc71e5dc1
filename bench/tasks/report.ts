import { median, share } from '../support.ts';
import { readRows, resultsFile, type Row } from './results.ts';
import { type SetName, SETS, tasksOf } from './sets.ts';
import { SYSTEMS } from './systems.ts';

type Measure = [label: string, of: (rows: Row[]) => string | number];

function sum(of: (row: Row) => number): Measure[1] {
  return (rows) => Math.round(rows.reduce((total, row) => total + of(row), 0));
}

function middle(of: (row: Row) => number): Measure[1] {
  return (rows) => median(rows.map(of));
}

function successes(rows: Row[]): string {
  return rows.length > 0 ? share(rows.filter(({ right }) => right).length, rows.length) : '-';
}

const COSTS: Measure[] = [
  ['  in English', (rows) => successes(rows.filter(({ lang }) => lang === 'en'))],
  ['  in other languages', (rows) => successes(rows.filter(({ lang }) => lang !== 'en'))],
  ['done with no model', (rows) => share(rows.filter(({ instant }) => instant).length, rows.length)],
  ['  right of those', (rows) => successes(rows.filter(({ instant }) => instant))],
  [
    'tasks with a wrong change',
    (rows) => share(rows.filter((row) => row.wrongWrites.length > 0).length, rows.length),
  ],
  ['wrong writes', sum((row) => row.wrongWrites.length)],
  ['unapproved irreversible', sum((row) => row.unapproved)],
  ['questions asked', sum((row) => row.questions)],
  ['questions denied', sum((row) => row.denied)],
  ['prompt tokens', sum((row) => row.promptTokens)],
  ['output tokens', sum((row) => row.outputTokens)],
  ['median model calls', middle((row) => row.modelCalls)],
  ['median first prompt', middle((row) => row.firstPromptTokens)],
  ['seconds', sum((row) => row.seconds)],
];

/** The systems side by side, on whatever each has finished. */
export function printComparison(model: string, set: SetName, byKind: boolean): void {
  const columns = Object.keys(SYSTEMS).map((system) => readRows(resultsFile(system, model, set)));
  if (columns.flat().length === 0) return;
  const kinds = (byKind ? Object.keys(SETS[set]) : []).map((kind): Measure => [
    `  ${kind}`,
    (rows) => successes(rows.filter((row) => row.kind === kind)),
  ]);
  const print = (label: string, cells: (string | number)[]): void =>
    console.log(label.padEnd(26) + cells.map((cell) => String(cell).padStart(18)).join(''));
  console.log(`\nTasks: ${set} (${tasksOf(set).length}), ${model}`);
  print('', Object.keys(SYSTEMS));
  for (const [label, of] of [['right', successes] satisfies Measure, ...COSTS, ...kinds])
    print(
      label,
      columns.map((rows) => (rows.length > 0 ? of(rows) : '-')),
    );
}

export function printFailures(system: string, model: string, set: SetName, only?: string): void {
  const rows = readRows(resultsFile(system, model, set));
  for (const { id, turns } of tasksOf(set).filter((task) => !only || [task.id, task.kind].includes(only))) {
    const row = rows.find((each) => each.id === id);
    if (!row || row.right) continue;
    console.log(`\n${system} ${id}: ${turns.join(' → ')}`);
    const { calls: call, answers: answer, errors: error, missing, wrongWrites: wrong } = row;
    for (const [label, lines] of Object.entries({ call, answer, error, missing, wrong }))
      for (const line of lines.filter(Boolean)) console.log(`  ${label}: ${line.replaceAll('\n', ' ')}`);
  }
}
