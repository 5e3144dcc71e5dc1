import { retold } from '#main/config/index.ts';
import type { Action } from '#shared/commands/activity.ts';
import type { Services } from './services.ts';

const SUMMARY_CHARACTERS = 400;

type Begun = Pick<Action, 'runId' | 'conversationId' | 'agent' | 'tool' | 'effect' | 'args'>;

/** The record of every call that reached the gate. */
export interface Activity {
  /** Written before anything runs, so that a crash leaves a trace. Gives the action's id. */
  begin: (action: Begun & { callId: string }) => number;
  decided: (id: number, decision: Action['decision']) => void;
  end: (id: number, outcome: Action['outcome'], text: string) => void;
  list: (limit: number, before?: number) => Action[];
  /** What a run did that Undo cannot take back. */
  outsideDatabase: (runId: string) => string[];
}

export function openActivity({ store, now }: Services): Activity {
  store.run("UPDATE activity SET outcome = 'unknown' WHERE outcome = 'running'");

  return {
    begin: (action) =>
      store.run(
        `INSERT INTO activity (at, run_id, call_id, conversation_id, agent, tool, effect, args, outcome)
         VALUES (@at, @runId, @callId, @conversationId, @agent, @tool, @effect, @args, 'running')`,
        { ...action, at: now(), args: JSON.stringify(action.args) },
      ).id,
    decided: (id, decision) => void store.run('UPDATE activity SET decision = ? WHERE id = ?', decision, id),
    end(id, outcome, text) {
      const summary = text.length > SUMMARY_CHARACTERS ? `${text.slice(0, SUMMARY_CHARACTERS)}…` : text;
      store.run('UPDATE activity SET outcome = ?, summary = ? WHERE id = ?', outcome, summary, id);
    },
    list(limit, before = Number.MAX_SAFE_INTEGER) {
      const rows = store.all<Action & { args: string }>(
        `SELECT id, at, run_id AS runId, conversation_id AS conversationId, agent, tool, effect, args, decision,
           outcome, summary
         FROM activity WHERE id < ? ORDER BY id DESC LIMIT ?`,
        before,
        limit,
      );
      return rows.map((row) => ({
        ...row,
        args: JSON.parse(row.args) as unknown,
        summary: row.outcome === 'ok' ? row.summary : retold(row.summary),
      }));
    },
    outsideDatabase: (runId) =>
      store
        .all<{ summary: string }>(
          `SELECT summary FROM activity
           WHERE run_id = ? AND outcome = 'ok' AND effect IN ('irreversible', 'external') ORDER BY id`,
          runId,
        )
        .map(({ summary }) => summary),
  };
}
