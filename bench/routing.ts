// The reader's routing against the public requests, and the project's model-labelled sets. See docs/benchmarks.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shareOut } from '#main/assistant/routing/choose.ts';
import type { Agent } from '#main/assistant/agents/registry.ts';
import { understand } from '#main/understanding/index.ts';
import { todayIn } from '#shared/dates/index.ts';
import type { Turn } from '#shared/run-events.ts';
import { dataPath, median, readJsonLines, share } from './support.ts';

interface Case {
  lang: string;
  text: string;
}

const SETS = join(import.meta.dirname, 'routing-sets');
const CHANGERS = ['shopping', 'calendar', 'chores', 'recipes', 'menu', 'files', 'memory', 'automation'];

const { signal } = new AbortController();
const today = todayIn(Date.now(), 'UTC', 1);
const milliseconds: number[] = [];

const builtIn = ['chat', 'general', 'utility', 'search', ...CHANGERS].map(
  (id) => ({ id, description: '', examples: [], tools: [], builtIn: true }) as unknown as Agent,
);

async function agentsFor(text: string, agents = builtIn, last?: Turn): Promise<string[]> {
  const started = performance.now();
  const understood = await understand(
    text,
    { tools: [], today, members: [], lists: [], titles: [], events: [] },
    last,
    signal,
  );
  const shares = await shareOut(text, understood, { agents, fallback: 'general', last, signal });
  milliseconds.push(performance.now() - started);
  return [...new Set(shares.map(({ agent }) => agent.id))];
}

async function report<Row extends Case>(
  name: string,
  rows: Row[],
  counts: (row: Row) => Promise<boolean>,
): Promise<void> {
  const counted = new Set<Row>();
  for (const row of rows) if (await counts(row)) counted.add(row);
  const languages = [...Map.groupBy(rows, ({ lang }) => lang)].map(
    ([lang, group]) => `${lang} ${share(group.filter((row) => counted.has(row)).length, group.length)}`,
  );
  console.log(`${name}: ${share(counted.size, rows.length)}`);
  if (languages.length > 1) console.log(`  ${languages.sort().join('  ')}`);
}

function userAgents(round: string, lang: string): Agent[] {
  const file = readFileSync(join(SETS, round, 'user-agents.json'), 'utf8');
  const agents = (JSON.parse(file) as Record<string, Agent[]>)[lang] ?? [];
  return agents.map((agent) => ({ ...agent, tools: [], builtIn: false }));
}

function turnOf(agent: string, asked: boolean): Turn {
  return {
    request: '',
    events: [
      { type: 'route', agents: [agent] },
      { type: 'text', text: asked ? '?' : '.' },
    ],
  } as Turn;
}

async function reportOwnSets(): Promise<void> {
  const rows = readdirSync(SETS).flatMap((round) =>
    readdirSync(join(SETS, round))
      .filter((file) => file.endsWith('.tsv'))
      .flatMap((file) =>
        readFileSync(join(SETS, round, file), 'utf8')
          .trim()
          .split(/\r?\n/)
          .slice(1)
          .map((line) => {
            const [lang = '', right = '', text = '', before, , asked] = line.split('\t');
            return {
              round,
              file,
              lang,
              right,
              text,
              last: before ? turnOf(before, asked === 'yes') : undefined,
            };
          }),
      ),
  );
  for (const [name, set] of Map.groupBy(rows, ({ file }) => file))
    await report(name, set, async ({ round, file, lang, right, text, last }) => {
      const added = file === 'user-agents.tsv' ? userAgents(round, lang) : [];
      return right.split('|').includes((await agentsFor(text, [...builtIn, ...added], last)).join('+'));
    });
}

export async function run(): Promise<void> {
  const dev = readJsonLines<Case & { accept: string[] }>(dataPath('routing', 'dev.jsonl'));
  await report('dev', dev, async ({ text, accept }) =>
    (await agentsFor(text)).every((agent) => accept.includes(agent)),
  );
  const outside = readJsonLines<Case>(dataPath('routing', 'out-of-scope.jsonl'));
  await report('out of scope, reaching an agent that changes things', outside, async ({ text }) =>
    (await agentsFor(text)).some((agent) => CHANGERS.includes(agent)),
  );
  await reportOwnSets();
  console.log(
    `The first request, with loading: ${milliseconds[0]?.toFixed(0)} ms. The median: ${median(milliseconds).toFixed(1)} ms.`,
  );
}
