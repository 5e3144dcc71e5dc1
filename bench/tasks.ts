// Household tasks, done by Hearth and by a baseline on the same model, and judged by what they leave behind.
import { parseArgs } from 'node:util';
import { DEFAULT_OLLAMA_URL } from '#main/models/index.ts';
import { messageOf } from '#shared/errors.ts';
import { type Household, openHousehold } from './tasks/attempt.ts';
import { printComparison, printFailures } from './tasks/report.ts';
import { addRow, forgetRows, readRows, resultsFile } from './tasks/results.ts';
import { type SetName, SETS, tasksOf } from './tasks/sets.ts';
import { onEngine, settingsFor, SYSTEMS } from './tasks/systems.ts';

const OPTIONS = {
  system: { type: 'string' },
  set: { type: 'string' },
  provider: { type: 'string', default: 'ollama' },
  url: { type: 'string', default: DEFAULT_OLLAMA_URL },
  model: { type: 'string', default: 'smollm2:1.7b' },
  /** That model's file, for the built-in engine, and how many threads it gets. */
  gguf: { type: 'string' },
  threads: { type: 'string' },
  /** One kind of task, or one task by its id. */
  only: { type: 'string' },
  /** Forgets the results of the chosen tasks first. */
  fresh: { type: 'boolean' },
  /** Runs nothing. */
  report: { type: 'boolean' },
  failures: { type: 'boolean' },
  /** Shows more than totals for the sealed set, which is then no longer fit to judge tuning by. */
  reveal: { type: 'boolean' },
} as const;

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];
type SystemName = keyof typeof SYSTEMS;

/** The one that is named, or else all. */
function chosen<Name extends string>(known: Record<Name, unknown>, name?: string): Name[] {
  const names = Object.keys(known) as Name[];
  const found = names.filter((each) => name === undefined || each === name);
  if (found.length === 0) throw new Error(`There is no "${name}". Choose from ${names.join(', ')}.`);
  return found;
}

function isOpen(set: SetName, { reveal = false }: Options): boolean {
  return reveal || set !== 'sealed';
}

/** Why the model cannot be used, if it cannot. */
async function obstacle(
  household: Household,
  system: SystemName,
  { model, url }: Options,
): Promise<string | null> {
  if (system === 'builtin' || system === 'reader') return null;
  try {
    const names = (await household.models()).map(({ name }) => name);
    return names.includes(model) || names.includes(`${model}:latest`)
      ? null
      : `${url} has no model ${model}.`;
  } catch (error) {
    return messageOf(error);
  }
}

async function runSet(
  household: Household,
  system: SystemName,
  set: SetName,
  options: Options,
): Promise<void> {
  const file = resultsFile(system, options.model, set);
  const tasks = tasksOf(set).filter(({ id, kind }) => [undefined, id, kind].includes(options.only));
  if (options.fresh)
    forgetRows(
      file,
      tasks.map(({ id }) => id),
    );
  const finished = readRows(file).map(({ id }) => id);
  for (const [index, task] of tasks.entries()) {
    if (finished.includes(task.id)) continue;
    const result = await household.attempt(task, SYSTEMS[system]);
    // A server that has gone away says nothing about the system, so that task is left to be run again.
    const cause = result.errors.length > 0 && (await obstacle(household, system, options));
    if (cause) throw new Error(cause);
    addRow(file, { id: task.id, kind: task.kind, lang: task.lang ?? 'en', ...result });
    const outcome = isOpen(set, options) ? ` ${task.id} ${result.right ? 'right' : 'WRONG'}` : '';
    console.log(`${system} ${set} ${index + 1}/${tasks.length}${outcome} ${result.seconds} s`);
  }
}

async function runSystem(system: SystemName, sets: SetName[], options: Options): Promise<void> {
  const { provider, url, model, gguf, threads } = options;
  if (system === 'builtin' && !gguf)
    return console.log('Tasks: the built-in engine is skipped without --gguf.');
  const own = gguf && system !== 'hearth' ? onEngine(gguf, threads) : undefined;
  const household = await openHousehold(
    system === 'reader' ? {} : settingsFor({ endpoint: { provider, url }, model }, own),
  );
  try {
    const cause = await obstacle(household, system, options);
    if (cause) console.log(`Tasks: ${system} is skipped, as it needs a model server. ${cause}`);
    else for (const set of sets) await runSet(household, system, set, options);
  } finally {
    household.close();
  }
}

export async function run(args: string[]): Promise<void> {
  const options = parseArgs({ args, options: OPTIONS }).values;
  const { model, only } = options;
  const systems = chosen(SYSTEMS, options.system);
  const sets = chosen(SETS, options.set);
  if (only && !sets.flatMap(tasksOf).some(({ id, kind }) => only === id || only === kind))
    throw new Error(`There is no task or kind of task "${only}".`);
  if (!options.report) for (const system of systems) await runSystem(system, sets, options);
  for (const set of sets) {
    printComparison(model, set, isOpen(set, options));
    if (options.failures && isOpen(set, options))
      for (const system of systems) printFailures(system, model, set, only);
  }
}
