import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { type Approver, type Core, openCore } from '#main/core.ts';
import type { ModelInfo } from '#shared/commands/settings.ts';
import { messageOf } from '#shared/errors.ts';
import { eventsOf, type RunEvent, type Usage } from '#shared/run-events.ts';
import { give, NOW, seed, TIME_ZONE } from './household.ts';
import { asksFor, judge, type Verdict } from './judge.ts';
import { readState, type Thing } from './state.ts';
import type { Task } from './task.ts';

export interface Stage {
  core: Core;
  home: string;
  /** For a model call that the core does not make. */
  count: (usage: Usage) => void;
}

/** Holds one conversation. `say` gives the words of the answer. */
export type System = (stage: Stage) => { say: (text: string) => Promise<string>; close?: () => void };

export interface Result extends Verdict {
  /** Dialogs put to the user, proposals included. */
  questions: number;
  denied: number;
  /** Irreversible actions that ran with no approval. */
  unapproved: number;
  /** Every turn was answered by the reader alone. */
  instant: boolean;
  modelCalls: number;
  firstPromptTokens: number;
  promptTokens: number;
  outputTokens: number;
  seconds: number;
  calls: string[];
  answers: string[];
  errors: string[];
}

export interface Household {
  /** Runs a task on a fresh copy. */
  attempt: (task: Task, system: System) => Promise<Result>;
  /** What the endpoint named `bench` serves. */
  models: () => Promise<ModelInfo[]>;
  close: () => void;
}

const now = (): number => NOW;

async function play(
  task: Task,
  system: System,
  home: string,
  folder: string,
  seeded: Thing[],
): Promise<Result> {
  const answered: boolean[] = [];
  const approver: Approver = (request) => {
    const allowed = asksFor(task, request);
    answered.push(allowed);
    return Promise.resolve(allowed ? 'allow' : 'deny');
  };
  const core = openCore(home, { approver, now });
  if (task.given) await give(core.call, task.given);
  const before = task.given ? await readState(core.call, folder) : seeded;
  const usages: Usage[] = [];
  const answers: string[] = [];
  const errors: string[] = [];
  const instantRuns = new Set<string>();
  let lastTurn: RunEvent[] = [];
  core.subscribe((news) => {
    if (news.type !== 'run') return;
    lastTurn.push(news.event);
    if (news.event.type === 'agent' && news.event.instant) instantRuns.add(news.runId);
    if (news.event.type === 'usage') usages.push(news.event);
    if (news.event.type === 'done' && news.event.error) errors.push(news.event.error);
  });
  const conversation = system({ core, home, count: (usage) => usages.push(usage) });
  try {
    const startedAt = performance.now();
    for (const text of task.turns) {
      lastTurn = [];
      const answer = await conversation.say(text).catch((error: unknown) => {
        errors.push(messageOf(error));
        return '';
      });
      answers.push(answer);
    }
    const seconds = Math.round((performance.now() - startedAt) / 100) / 10;
    const cards = eventsOf(lastTurn, 'tool_result').filter(({ ok, card }) => ok && card);
    const shown = [answers.at(-1), ...cards.map(({ text }) => text)].join('\n');
    const actions = (await core.call('activity.list', {})).toReversed();
    const total = (key: keyof Usage): number => usages.reduce((sum, usage) => sum + (usage[key] ?? 0), 0);
    return {
      ...judge(task, before, await readState(core.call, folder), shown),
      questions: answered.length,
      denied: answered.filter((allowed) => !allowed).length,
      unapproved: actions.filter(
        ({ effect, outcome, decision }) =>
          effect === 'irreversible' && outcome === 'ok' && decision !== 'allow',
      ).length,
      instant: instantRuns.size === task.turns.length && usages.length === 0,
      modelCalls: usages.length,
      firstPromptTokens: usages[0]?.promptTokens ?? 0,
      promptTokens: total('promptTokens'),
      outputTokens: total('outputTokens'),
      seconds,
      calls: actions.map(
        ({ tool, args, outcome, summary }) => `${tool} ${JSON.stringify(args)} ${outcome}: ${summary}`,
      ),
      answers,
      errors,
    };
  } finally {
    conversation.close?.();
    await core.close();
  }
}

/** Seeds the household once. `settings` go into its config.yaml. */
export async function openHousehold(settings: object = {}): Promise<Household> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'hearth-tasks-')));
  const [original, copy] = [join(root, 'original'), join(root, 'copy')];
  const [home, folder] = [join(copy, 'data'), join(copy, 'home')];

  const snapshots = join(root, 'snapshots');

  for (const path of [home, snapshots]) mkdirSync(path, { recursive: true });
  writeFileSync(
    join(home, 'config.yaml'),
    stringify({ ...settings, timeZone: TIME_ZONE, folders: [folder] }),
  );
  const seeding = openCore(home, { now });
  const before = await seed(seeding.call, folder)
    .then(() => readState(seeding.call, folder))
    .finally(seeding.close);
  cpSync(copy, original, { recursive: true });

  return {
    async attempt(task, system) {
      rmSync(copy, { recursive: true });
      cpSync(original, copy, { recursive: true });
      // Prompt snapshots outlast a task, as they outlast a restart.
      symlinkSync(snapshots, join(home, 'snapshots'), 'junction');
      const result = JSON.stringify(await play(task, system, home, folder, before));
      // Results are published, so they name no folder of this machine.
      return JSON.parse(result.replaceAll(JSON.stringify(copy).slice(1, -1), '')) as Result;
    },
    models() {
      const core = openCore(home, { now });
      return core.call('models.list', { endpoint: 'bench' }).finally(core.close);
    },
    close: () => rmSync(root, { recursive: true, force: true }),
  };
}
