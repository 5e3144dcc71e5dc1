// How long a finished answer takes, over requests that keep changing specialist, on one model in one run.
import { parseArgs } from 'node:util';
import { DEFAULT_OLLAMA_URL } from '#main/models/index.ts';
import { eventsOf, type RunEvent } from '#shared/run-events.ts';
import { median } from './support.ts';
import { openHousehold, type System } from './tasks/attempt.ts';
import { tasksOf } from './tasks/sets.ts';
import { onEngine, settingsFor, SYSTEMS } from './tasks/systems.ts';
import type { Task } from './tasks/task.ts';

const OPTIONS = {
  url: { type: 'string', default: DEFAULT_OLLAMA_URL },
  model: { type: 'string', default: 'smollm2:1.7b' },
  gguf: { type: 'string' },
  /** How many times to go round the specialists. */
  rounds: { type: 'string', default: '3' },
} as const;

const KINDS = ['shopping', 'calendar', 'chores', 'menu', 'recipes', 'files', 'utility'];

interface Timing {
  seconds: number[];
  events: RunEvent[];
}

function mixedRun(rounds: number): Task {
  const byKind = Object.groupBy(tasksOf('tuning'), ({ kind }) => kind);
  const tasks = Array.from({ length: rounds }, (_, round) =>
    KINDS.flatMap((kind) => byKind[kind]?.[round] ?? []),
  ).flat();
  return {
    turns: tasks.flatMap(({ turns }) => turns),
    // These two decide which questions are answered Allow.
    changes: tasks.flatMap(({ changes }) => changes),
    reference: tasks.flatMap(({ reference }) => reference),
    facts: [],
  };
}

/** Gives each request a conversation of its own, and times it. */
function timed(system: System, timing: Timing): System {
  return (stage) => {
    stage.core.subscribe((news) => news.type === 'run' && timing.events.push(news.event));
    return {
      async say(text) {
        const conversation = system(stage);
        const started = performance.now();
        const answer = await conversation.say(text).finally(conversation.close);
        timing.seconds.push((performance.now() - started) / 1000);
        return answer;
      },
    };
  };
}

/** Every pass starts Hearth afresh, and only the last is timed. */
async function measure(settings: object, system: System, task: Task, passes = 1): Promise<Timing> {
  const household = await openHousehold(settings);
  const timing: Timing = { seconds: [], events: [] };
  try {
    for (let pass = 1; pass <= passes; pass++) {
      const { errors } = await household.attempt(
        task,
        timed(system, pass < passes ? { seconds: [], events: [] } : timing),
      );
      for (const error of errors) console.log(`  A request failed: ${error}`);
    }
    return timing;
  } finally {
    household.close();
  }
}

async function generate(url: string, body: object): Promise<Record<string, number>> {
  const response = await fetch(`${url}/api/generate`, {
    method: 'POST',
    body: JSON.stringify({ ...body, stream: false }),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Record<string, number>;
}

/** The seconds that this machine takes to read a token, and to write one. */
async function tokenCosts(url: string, model: string): Promise<{ read: number; write: number }> {
  const prompt = `Tell a long story about ${KINDS.join(', ')}. `.repeat(4);
  const reply = await generate(url, { model, prompt, options: { num_predict: 24 } });
  const each = (part: string): number =>
    (reply[`${part}_duration`] ?? NaN) / (reply[`${part}_count`] ?? NaN) / 1e9;
  return { read: each('prompt_eval'), write: each('eval') };
}

export async function run(args: string[]): Promise<void> {
  const { url, model, gguf, rounds } = parseArgs({ args, options: OPTIONS }).values;
  if (!gguf) return console.log("Answers: skipped. It needs Ollama, and --gguf with the same model's file.");
  const task = mixedRun(Number(rounds));
  const unload = (): Promise<unknown> => generate(url, { model, keep_alive: 0 });
  const ollama = { endpoint: { url }, model };
  const afresh = (settings: object, system: System, passes?: number): Promise<Timing> =>
    unload().then(() => measure(settings, system, task, passes));

  const costs = await unload().then(() => tokenCosts(url, model));
  const baseline = await afresh(settingsFor(ollama, onEngine(gguf)), SYSTEMS.baseline);
  const hearth = await afresh(settingsFor(ollama), SYSTEMS.hearth);
  const builtin = await afresh(settingsFor(onEngine(gguf)), SYSTEMS.builtin, 2);

  console.log(`Answers: ${task.turns.length} requests, ${model}`);
  // The first request pays for loading.
  const usual = ({ seconds }: Timing): number => median(seconds.slice(1));
  for (const [name, timing] of Object.entries({ baseline, hearth, builtin })) {
    const faster = (usual(baseline) / usual(timing)).toFixed();
    console.log(`  ${name.padEnd(9)} median after the first ${usual(timing).toFixed(3)} s (${faster} ×)`);
  }
  const usages = eventsOf(builtin.events, 'usage');
  const read = usages.map(({ promptTokens, cachedTokens }) => (promptTokens ?? 0) - (cachedTokens ?? 0));
  const written = median(usages.map(({ outputTokens }) => outputTokens ?? 0));
  console.log(
    `  The built-in engine read ${median(read)} new tokens (at most ${Math.max(...read)}) and wrote ${written}.`,
  );
  console.log(
    `  At ${(1 / costs.read).toFixed(0)} tokens read and ${(1 / costs.write).toFixed(1)} written a second, that is ` +
      `${(median(read) * costs.read + written * costs.write).toFixed(1)} s token by token, and ` +
      `${((median(read) + written) * costs.read).toFixed(1)} s if every token could be read in a batch.`,
  );
}
