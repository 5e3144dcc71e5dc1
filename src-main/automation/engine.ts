import { isDeepStrictEqual } from 'node:util';
import type { ActiveRun } from '#main/assistant/run/runs.ts';
import { todayOf } from '#main/household/index.ts';
import { addDays } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { Rule, RuleRun } from '#shared/rules.ts';
import { act, announce } from './act.ts';
import { latestSubject, subjectsOf, watchHappenings } from './happenings.ts';
import { beginRun, openHistory, recorder, watchUndoing } from './history.ts';
import { placeholdersIn, type Values } from './placeholders.ts';
import { findRule, type Ground } from './rules.ts';
import { armSchedules, queueDue } from './schedule.ts';

/** Timers stand still while the computer sleeps, so the clock is looked at this often instead. */
const TICK_MILLISECONDS = 15_000;

/** All that waits for one rule for one reason, such as the seven meals of one plan. It makes one run. */
interface Batch {
  ruleId: number;
  reason: RuleRun['reason'];
  cause: string | null;
  date: string | null;
  subjects: string;
}

interface Working extends ActiveRun {
  rule: Rule;
  manual: boolean;
}

export interface Engine {
  /** `cause` is the run that asks for it. With `canAsk`, a person is there to approve. */
  runNow: (rule: Rule, by: { cause: string | null; canAsk: boolean }) => void;
  /** Whether this process runs such a rule, or leaves it for one that stays. */
  takes: (rule: Rule) => boolean;
  close: () => Promise<void>;
}

function valuesFor(ground: Ground, { trigger, action }: Rule, batch: Partial<Batch>): Values[] {
  if (trigger.kind === 'schedule') {
    const date = batch.date ?? todayOf(ground).date;
    return [{ date, week: `${addDays(date, 1)} to ${addDays(date, 7)}` }];
  }
  if (batch.reason === 'event')
    return subjectsOf(ground.store, trigger.event, JSON.parse(batch.subjects ?? '[]') as number[]);
  const latest = placeholdersIn(action).length > 0 ? latestSubject(ground.store, trigger.event) : {};
  return latest ? [latest] : [];
}

/** Rules that need the model take turns, and so do the others, which therefore never wait for it. */
function laneOf({ action }: Rule): string {
  return action.kind === 'agent' ? 'model' : 'code';
}

/** Runs what is queued. Only a `resident` one keeps the schedules, and has the time for a model or a screen to notify. */
export function startEngine(ground: Ground, resident: boolean): Engine {
  const { store, config, events, assistant } = ground;
  const working = new Map<string, Working>();
  /** The rules that were started by a person who is waiting. */
  const attended = new Set<number>();
  const open = new AbortController();
  const takes = ({ action }: Rule): boolean => resident || action.kind === 'tool';
  const switchedOn = (): boolean => config.get().agents.automation?.enabled !== false;

  function dequeue({ ruleId, reason, cause }: Batch): void {
    store.run(
      'DELETE FROM automation_queue WHERE rule_id = ? AND reason = ? AND cause IS ?',
      ruleId,
      reason,
      cause,
    );
  }

  function start(rule: Rule, batch: Batch): void {
    const values = valuesFor(ground, rule, batch);
    const manual = batch.reason === 'manual';
    const canAsk = manual && attended.delete(rule.id);
    // It leaves the queue before it acts, so a crash never makes it act twice.
    const id = store.transaction(() => {
      dequeue(batch);
      return values.length > 0 ? beginRun(ground, batch) : null;
    });
    if (id === null) return;
    const spec = { id, rule: { id: rule.id, name: rule.name }, canAsk, record: recorder(store, id) };
    const active = assistant.forRules.start({ ...spec, callerSignal: open.signal }, (run) =>
      act(ground, rule.action, values, run),
    );
    const ended = active.ended.then(() => {
      working.delete(laneOf(rule));
      announce(ground, rule, active.run.events());
      guarded(startWaiting);
    });
    working.set(laneOf(rule), { ...active, ended, rule, manual });
  }

  function startWaiting(): void {
    const batches = store.all<Batch>(
      `SELECT rule_id AS ruleId, reason, cause, date, json_group_array(subject) AS subjects
       FROM automation_queue GROUP BY rule_id, reason, cause ORDER BY min(id)`,
    );
    for (const batch of batches) {
      const rule = findRule(store, batch.ruleId);
      // A rule follows the whole of its cause, so that Undo can take the two back in order.
      const early = batch.cause !== null && assistant.forRules.isRunning(batch.cause);
      if (!rule || !switchedOn() || !(rule.enabled || batch.reason === 'manual')) dequeue(batch);
      else if (!early && takes(rule) && !working.has(laneOf(rule))) start(rule, batch);
    }
  }

  /** A rule that is paused, changed or deleted does no more of what it had begun. */
  function followRules(): void {
    for (const { rule, manual, stop } of working.values()) {
      const now = findRule(store, rule.id);
      if (!now || !isDeepStrictEqual(now.action, rule.action) || !(now.enabled || manual)) stop();
    }
    armSchedules(ground);
  }

  function tick(): void {
    queueDue(ground);
    startWaiting();
  }

  /** A failure here, such as a full disk, is nobody's to catch. The queue keeps what could not start. */
  function guarded(work: () => void): void {
    try {
      if (!open.signal.aborted) work();
    } catch (error) {
      console.error(error);
    }
  }

  openHistory(store);
  watchHappenings(store);
  watchUndoing(store);
  const unsubscribe = events.subscribe((news) => {
    const topics = news.type === 'changed' ? news.topics : [];
    if (topics.includes('rules')) guarded(followRules);
    if (topics.includes('automation') || (news.type === 'run' && news.event.type === 'done'))
      guarded(startWaiting);
  });
  const timer = resident ? setInterval(guarded, TICK_MILLISECONDS, tick) : undefined;

  return {
    takes,
    runNow(rule, { cause, canAsk }) {
      if (!switchedOn()) throw new HearthError('automation.errors.switchedOff');
      if (valuesFor(ground, rule, {}).length === 0) throw new HearthError('automation.errors.nothingYet');
      if (canAsk) attended.add(rule.id);
      store.run(
        "INSERT INTO automation_queue (rule_id, reason, cause) VALUES (?, 'manual', ?)",
        rule.id,
        cause,
      );
    },
    async close() {
      clearInterval(timer);
      if (resident) open.abort();
      // A command's own changes are followed up before it ends.
      guarded(startWaiting);
      while (working.size > 0) await Promise.all([...working.values()].map(({ ended }) => ended));
      open.abort();
      unsubscribe();
    },
  };
}
