// The app's speed and size, beside a bare Electron app in the same run. See docs/benchmarks.md for the method.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stringify } from 'yaml';
import { start, type Page, type Running } from './speed/driver.ts';
import { instantAnswer, longTasks, openConversation, quickAsk, sendAndStop } from './speed/measures.ts';
import { storeConversation } from './speed/sample.ts';
import { MODEL, startStandIn, type StandIn } from './speed/stand-in.ts';
import { ROOT } from './speed/timing.ts';
import { median } from './support.ts';

const BARE = join(import.meta.dirname, 'speed/bare/main.js');
const STARTS = 7;
const SITTINGS = 3;
const IDLE_MILLISECONDS = 10_000;
/** These need a model. */
const REQUESTS = ['who wrote Don Quixote?', 'translate good morning into German', 'tell me a joke'];
const THINGS = ['milk', 'jam', 'rice'];

type Use = (app: Running, page: Page, started: number) => Promise<void> | void;
type Open = (use: Use, options?: { types?: boolean }) => Promise<void>;

function opener(program: string, env: Record<string, string>): Open {
  return async (use, { types = true } = {}) => {
    const spawned = performance.now();
    const app = start(program, env);
    try {
      const page = await app.page('index');
      if (types) await page.type('a');
      const started = performance.now() - spawned;
      if (types) await page.evaluate(`document.execCommand('delete')`);
      await use(app, page, started);
    } finally {
      await app.quit();
    }
  };
}

function row(label: string, figure: number, target: number, unit: string, detail: string): void {
  const shown = `${figure.toFixed(unit === '× bare' ? 2 : 0)} ${unit}`;
  const verdict = `${figure <= target ? 'within' : 'OVER'} ${target}`;
  console.log(`  ${label.padEnd(34)} ${shown.padEnd(12)} ${verdict.padEnd(11)} ${detail}`);
}

function ratio(label: string, ours: number[], bare: number[], target: number, unit: string): void {
  if (ours.length === 0) return console.log(`  ${label}: measured on Linux only`);
  const detail = `${median(ours).toFixed()} ${unit} against ${median(bare).toFixed()}, ${ours.length} runs each`;
  row(label, median(ours) / median(bare), target, '× bare', detail);
}

/** Each list is one sitting's. The first try of a sitting pays for whatever loads on first use. */
function timed(label: string, sittings: number[][], target: number): void {
  const all = sittings.flat();
  if (all.length === 0) return console.log(`  ${label}: measured on the virtual desktop only`);
  const first = median(sittings.map(([time = NaN]) => time));
  row(label, median(all), target, 'ms', `${all.length} tries; the first after a start ${first.toFixed()} ms`);
}

async function measureStarts(bare: Open, hearth: Open): Promise<void> {
  const times = new Map([bare, hearth].map((open) => [open, [] as number[]]));
  // As on any start but the very first, the caches of the disk and of compiled code are full.
  for (const open of times.keys()) await open(() => delay(3000));
  for (let round = 0; round < STARTS; round++)
    for (const [open, taken] of times) await open((_app, _page, started) => void taken.push(started));
  ratio('Start until typing works', times.get(hearth) ?? [], times.get(bare) ?? [], 1.8, 'ms');
}

async function repeat<Figure>(times: number, measure: (round: number) => Promise<Figure>): Promise<Figure[]> {
  const figures: Figure[] = [];
  while (figures.length < times) figures.push(await measure(figures.length));
  return figures;
}

async function measureUse(bare: Open, hearth: Open, model: StandIn, home: string): Promise<void> {
  const { title, ending } = storeConversation(home, 5000);
  const memory = { bare: [] as number[], hearth: [] as number[], typedIn: [] as number[] };
  const [shortcut, opening, enter, stop]: [number[][], number[][], number[][], number[][]] = [[], [], [], []];
  const instant: number[][] = [];
  const idle = async (app: Running, sizes: number[]): Promise<void> => {
    await delay(IDLE_MILLISECONDS);
    if (process.platform === 'linux') sizes.push(app.megabytes());
  };

  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    await bare((app) => idle(app, memory.bare));
    await hearth((app) => idle(app, memory.hearth), { types: false });
    await hearth(async (app, page) => {
      await idle(app, memory.typedIn);
      const quick = await app.page('quick-ask');
      if (process.env.HEARTH_VIRTUAL_DESKTOP) shortcut.push(await repeat(3, () => quickAsk(quick, page)));
      opening.push(await repeat(3, () => openConversation(page, title, ending)));
      const runs = await repeat(REQUESTS.length, (round) => sendAndStop(page, model, REQUESTS[round] ?? ''));
      enter.push(runs.map((run) => run.enter));
      stop.push(runs.map((run) => run.stop));
      instant.push(await repeat(THINGS.length, (round) => instantAnswer(page, THINGS[round] ?? '')));
    });
  }
  ratio('Idle memory (PSS)', memory.hearth, memory.bare, 1.4, 'MB');
  if (memory.typedIn.length > 0) {
    const loaded = median(memory.typedIn);
    row(
      'What the reader adds to that',
      loaded - median(memory.hearth),
      200,
      'MB',
      `${loaded.toFixed()} MB in all`,
    );
  }
  timed('Enter until the request arrives', enter, 30);
  timed('Enter until an instant card', instant, 100);
  timed('Stop until the socket closes', stop, 100);
  timed('Shortcut until quick ask types', shortcut, 100);
  timed('Opening 5,000 messages', opening, 200);
}

/** Each answer is the first after a start: once the app has settled, and while it is still loading its other parts. */
async function measureStreaming(hearth: Open, model: StandIn): Promise<void> {
  for (const [label, wait] of [
    ['Tasks over 50 ms while streaming', IDLE_MILLISECONDS],
    ['The same, straight after a start', 0],
  ] as const) {
    const counts: number[] = [];
    for (let sitting = 0; sitting < SITTINGS; sitting++)
      await hearth(async (_app, page) => {
        await delay(wait);
        counts.push(await longTasks(page, model));
      });
    row(label, median(counts), 0, 'tasks', `4,000 tokens at 200 a second: ${counts.join(', ')}`);
  }
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-speed-'));
  const model = await startStandIn();
  try {
    const home = join(folder, 'hearth');
    const settings = {
      endpoints: { local: { provider: 'ollama', url: model.url } },
      models: { strong: { endpoint: 'local', model: MODEL } },
    };
    mkdirSync(home);
    writeFileSync(join(home, 'config.yaml'), stringify(settings));
    const bare = opener(BARE, { HEARTH_HOME: join(folder, 'bare') });
    const hearth = opener(ROOT, { HEARTH_HOME: home, OLLAMA_HOST: model.url, LANGUAGE: 'en' });

    console.log('Speed, as medians');
    await measureStarts(bare, hearth);
    await measureUse(bare, hearth, model, home);
    await measureStreaming(hearth, model);
  } finally {
    model.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
