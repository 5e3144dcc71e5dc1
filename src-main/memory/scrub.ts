import type { Store } from '#main/storage/index.ts';
import type { RunEvent } from '#shared/run-events.ts';
import { titleFrom, wordsOf } from '#shared/turn-words.ts';
import { patternFor, redactEvent, redactValue, tokensOf, type Redact, type Redactor } from './redact.ts';

interface TurnRow {
  position: number;
  id: string;
  request: string;
}

/** A shorter wording, such as "milk", is said by chance. It counts only where memory itself handled it. */
const FEWEST_DISTINCT_WORDS = 3;
const OPENING_CHARACTERS = 150;
/** What a model writes or reads, and so may carry something over from an earlier turn. */
const ECHOES = new Set(['text', 'thinking', 'trace', 'plan', 'step', 'session', 'briefing']);

/** A long wording is often quoted only in part. */
function openingOf(wording: string): string {
  if (wording.length <= OPENING_CHARACTERS) return wording;
  const opening = wording.slice(0, OPENING_CHARACTERS);
  return opening.replace(/(?<=[\p{L}\p{N}].*)[^\p{L}\p{N}]+[\p{L}\p{N}]*$/su, '');
}

/** For LIKE, which ignores the case of ASCII letters only. */
function likeOf(wording: string): string {
  const longest = tokensOf(wording).reduce((best, word) => (word.length > best.length ? word : best), '');
  return `%${longest.slice(0, 100).replace(/(?!\p{ASCII})[\p{Lu}\p{Ll}]/gu, '_')}%`;
}

/** The runs whose record holds one of these wordings. */
export function runsHolding(store: Store, wordings: string[]): string[] {
  return wordings.map(openingOf).flatMap((wording) => {
    const pattern = patternFor([wording]);
    const distinct = tokensOf(wording).length >= FEWEST_DISTINCT_WORDS;
    const rows = store.all<{ runId: string; text: string }>(
      `WITH candidates (run_id, type, event) AS (
         SELECT turn_id, type, event FROM turns_events WHERE type != 'trace' AND event LIKE @like
         UNION ALL SELECT automation_runs.id, value ->> 'type', value FROM automation_runs, json_each(events)
           WHERE events LIKE @like AND value ->> 'type' != 'trace'
       )
       SELECT id AS runId, request AS text FROM turns WHERE @distinct AND request LIKE @like
       UNION ALL SELECT run_id, event FROM candidates WHERE @distinct OR type = 'briefing'
         OR (type IN ('tool_result', 'approval') AND event LIKE '%"memory\\_%' ESCAPE '\\')
       UNION ALL SELECT run_id, args || ' ' || summary FROM activity
         WHERE (@distinct OR tool GLOB 'memory_*') AND (args LIKE @like OR summary LIKE @like)`,
      { like: likeOf(wording), distinct: Number(distinct) },
    );
    return rows.filter(({ text }) => text.search(pattern) >= 0).map(({ runId }) => runId);
  });
}

/** A streamed answer is stored in pieces, and a word may lie across two. Gives each event with the rows that it fills. */
function joinedEvents(store: Store, turnId: string): { event: RunEvent; ids: number[] }[] {
  const joined: { event: RunEvent; ids: number[] }[] = [];
  const rows = store.all<{ id: number; event: string }>(
    'SELECT id, event FROM turns_events WHERE turn_id = ? ORDER BY id',
    turnId,
  );
  for (const row of rows) {
    const event = JSON.parse(row.event) as RunEvent;
    const last = joined.at(-1);
    if ((event.type === 'text' || event.type === 'thinking') && last?.event.type === event.type) {
      last.event = { ...last.event, text: last.event.text + event.text, seq: event.seq };
      last.ids.push(row.id);
    } else joined.push({ event, ids: [row.id] });
  }
  return joined;
}

function scrubActivity(store: Store, runId: string, redact: Redact): void {
  const rows = store.all<{ id: number; args: string; summary: string }>(
    'SELECT id, args, summary FROM activity WHERE run_id = ?',
    runId,
  );
  for (const { id, args, summary } of rows) {
    store.run(
      'UPDATE activity SET args = @args, summary = @summary WHERE id = @id AND (args, summary) != (@args, @summary)',
      { id, args: JSON.stringify(redactValue(JSON.parse(args), redact)), summary: redact(summary) },
    );
  }
}

function scrubRuleRun(store: Store, id: string, redact: Redact): void {
  const run = store.get<{ summary: string; events: string }>(
    'SELECT summary, events FROM automation_runs WHERE id = ?',
    id,
  );
  if (!run) return;
  const events = (JSON.parse(run.events) as RunEvent[]).map((event) => redactEvent(event, redact));
  store.run(
    `UPDATE automation_runs SET summary = @summary, events = @events
     WHERE id = @id AND (summary, events) != (@summary, @events)`,
    { id, summary: redact(run.summary), events: JSON.stringify(events) },
  );
}

/** `own` is for what the user and the tools said. */
function scrubTurn(store: Store, turn: TurnRow, own: Redact, echoed: Redact): void {
  const request = own(turn.request);
  if (request !== turn.request) store.run('UPDATE turns SET request = ? WHERE id = ?', request, turn.id);
  const events = joinedEvents(store, turn.id).map(({ event, ids: [first, ...pieces] }) => {
    const redacted = redactEvent(event, ECHOES.has(event.type) ? echoed : own);
    const json = JSON.stringify(redacted);
    if (json === JSON.stringify(event)) return event;
    store.run('UPDATE turns_events SET event = ? WHERE id = ?', json, first);
    for (const id of pieces) store.run('DELETE FROM turns_events WHERE id = ?', id);
    return redacted;
  });
  store.run(
    'UPDATE turns_search SET words = search_text(@words) WHERE rowid = @position AND words != search_text(@words)',
    { words: wordsOf({ request, events }), position: turn.position },
  );
  scrubActivity(store, turn.id, own);
}

function scrubConversation(store: Store, id: string, runIds: Set<string>, redactor: Redactor): void {
  const turns = store.all<TurnRow>(
    'SELECT position, id, request FROM turns WHERE conversation_id = ? ORDER BY position',
    id,
  );
  const { title = '' } =
    store.get<{ title: string }>('SELECT title FROM conversations WHERE id = ?', id) ?? {};
  // Such a title may be cut off in the middle of the wording.
  const automatic = turns.find((turn) => runIds.has(turn.id) && title === titleFrom(turn.request));
  const renamed = automatic ? titleFrom(redactor.words(automatic.request)) : redactor.words(title);
  if (renamed !== title) store.run('UPDATE conversations SET title = ? WHERE id = ?', renamed, id);
  for (const turn of turns.slice(turns.findIndex((each) => runIds.has(each.id)))) {
    scrubTurn(store, turn, runIds.has(turn.id) ? redactor.words : redactor.wordings, redactor.words);
  }
}

/** Takes the words out of these runs' records, and out of what a model made of them later in their conversations. */
export function scrub(store: Store, runIds: Set<string>, redactor: Redactor): void {
  const conversations = store.all<{ id: string }>(
    'SELECT DISTINCT conversation_id AS id FROM turns WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify([...runIds]),
  );
  for (const { id } of conversations) scrubConversation(store, id, runIds, redactor);
  for (const runId of runIds) {
    scrubActivity(store, runId, redactor.words);
    scrubRuleRun(store, runId, redactor.words);
  }
}
