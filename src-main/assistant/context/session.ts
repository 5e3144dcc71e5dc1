import type { Store } from '#main/storage/index.ts';
import { matchesPatterns } from '#main/tools/patterns.ts';
import { foldedWords } from '#shared/fold.ts';
import { dropsWords } from '#shared/language/index.ts';
import type { EventOf, Session } from '#shared/run-events.ts';
import type { Finished } from '../run/loop.ts';
import type { Agent } from '../agents/registry.ts';

type Choice = Session['choices'][string][number];

const MAX_CHOICES = 50;
const MAX_PREFERENCES = 5;
const BRIEF_CHARACTERS = 200;
const withoutCourtesy = dropsWords(({ talk }) => talk.courtesy, 'start');
const withoutWish = dropsWords(({ talk }) => talk.standingWish, 'start');

/** It is stored as the latest `session` event, so editing a turn also takes back what that turn put in. */
export function readSession(store: Store, conversationId: string): Session {
  const row = store.get<{ event: string }>(
    `SELECT event FROM turns JOIN turns_events ON turn_id = turns.id
     WHERE conversation_id = ? AND set_aside IS NULL AND type = 'session' ORDER BY position DESC LIMIT 1`,
    conversationId,
  );
  if (row) return (JSON.parse(row.event) as EventOf<'session'>).session;
  return { values: {}, choices: {}, lastResult: null, unfinished: null, preferences: [] };
}

function labelOf(owner: unknown, value: unknown): string {
  const { name, title, label } = (owner ?? {}) as Record<string, unknown>;
  const found = name ?? title ?? label ?? value;
  return typeof found === 'string' ? found : JSON.stringify(found);
}

/** What `items[].id` points at, each named after the object that holds it. */
function valuesAt(value: unknown, path: string[], owner?: unknown): Choice[] {
  const [key, ...rest] = path;
  if (value === undefined || value === null) return [];
  if (key === undefined) return [{ value, label: labelOf(owner, value) }];
  if (key === '[]') return Array.isArray(value) ? value.flatMap((item) => valuesAt(item, rest)) : [];
  return Object.hasOwn(value, key) ? valuesAt((value as Record<string, unknown>)[key], rest, value) : [];
}

/** The choice that a request names: the one with the most words in it that no other choice has. */
function named(choices: Choice[], request: string): Choice | undefined {
  const said = new Set(foldedWords(request));
  const labels = choices.map(({ label }) => foldedWords(label));
  const scores = labels.map((words) => {
    const found = words.filter((word) => said.has(word));
    const whole = words.length > 0 && found.length === words.length;
    const telling = found.filter(
      (word) => word.length > 3 && labels.filter((own) => own.includes(word)).length === 1,
    );
    return whole ? 100 + words.length : telling.length;
  });
  const best = Math.max(...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best)
    ? choices[scores.indexOf(best)]
    : undefined;
}

/** Takes in a new request: it may name one of the choices, or state a standing wish. */
export function hear(session: Session, request: string): void {
  for (const [name, choices] of Object.entries(session.choices)) {
    const choice = named(choices, request);
    if (choice) session.values[name] = choice.value;
  }
  const bare = request.length <= BRIEF_CHARACTERS ? withoutCourtesy(request) : '';
  if (withoutWish(bare) !== bare) {
    session.preferences = [...new Set([...session.preferences, request.trim()])].slice(-MAX_PREFERENCES);
  }
}

/** Takes in results, by the agent's `remember`. With several matches the name is unset until the user says which. */
export function learn(session: Session, agent: Agent, request: string, calls: Finished['calls']): void {
  for (const { name, outcome } of calls.filter((call) => call.outcome.status === 'ok')) {
    session.lastResult = outcome.text.slice(0, BRIEF_CHARACTERS).toWellFormed();
    for (const { path, as } of agent.remember.filter(({ tool }) => matchesPatterns([tool], name))) {
      const found = valuesAt(outcome.data, path.match(/\[\]|[^.[\]]+/g) ?? []);
      const choices = [...new Map(found.map((choice) => [JSON.stringify(choice.value), choice])).values()];
      if (choices.length === 0) continue;
      if (choices.length > 1) session.choices[as] = choices.slice(0, MAX_CHOICES);
      session.values[as] = (choices.length === 1 ? choices[0] : named(choices, request))?.value;
    }
  }
}
