import type { Store } from '#main/storage/index.ts';
import { anyWord } from '#shared/language/index.ts';
import type { MemoryWords } from '#shared/language/subject-words.ts';
import { keysOf, sharedBy } from './words.ts';

/** A longer message is mostly pasted material. */
const LONGEST_SPOKEN = 1000;

function words(...kinds: (keyof MemoryWords)[]): string {
  return anyWord(({ memory }) => kinds.map((kind) => memory[kind] ?? '').join(','), 'needed');
}

/** "Oh" opens "oh, we moved", and not "Oh's birthday". */
const ALONE = '(?:(?<=\\p{sc=Han})|(?=[\\s,:]|$))';
const COURTESY = new RegExp(`^(?:[\\s,:;¡¿，：]|${words('courtesy')}${ALONE})+`, 'iu');
const REMEMBER = new RegExp(`^${words('remember')}(?: ${words('that')})?${ALONE}`, 'iu');
const NOTE = new RegExp(`^${words('note')}(?: ${words('that')})?${ALONE}`, 'iu');
const CLOSING = new RegExp(`(?:[\\s,，]+${words('thanks')})?[\\s.!?,;。！？，；]*$`, 'iu');
const THANKS = new RegExp(`^${words('thanks')}$`, 'iu');
/** "And" ends a statement only before a new subject or request, so that "nuts and shellfish" stays whole. */
const BREAK = new RegExp(
  [
    `(?<!\\b(?:\\p{Lu}\\p{L}?|${words('abbreviations')}))[.!;]\\s+|(?<=\\?)\\s+|\\s*[\\n。！；]\\s*|(?<=？)`,
    `，(?=${words('subjects', 'requests')})`,
    `(?:,? ${words('and', 'then')}|,) (?=${words('requests')}[\\s'’])`,
    `(?<=\\S+ \\S+)(?<!\\b${words('owners')} \\S+),? ${words('and')} (?=${words('subjects')}[\\s'’])`,
  ].join('|'),
  'u',
);
const IS_REQUEST = new RegExp(`^${words('requests')}|[?？]$`, 'iu');

export interface Statement {
  kind: 'fact' | 'note';
  text: string;
}

function tidy(text: string): string {
  return text.replace(COURTESY, '').replace(CLOSING, '');
}

/** What a message states, in its own words, without "please remember that" and without its other requests. */
export function statementsOf(message: string): Statement[] {
  if (message.length > LONGEST_SPOKEN) return [];
  const clauses = message.normalize().replace(/^\s*@[\w-]+[\s,:]+/, '');
  const opening = clauses.replace(COURTESY, '');
  const statements = NOTE.test(opening)
    ? [
        {
          kind: 'note' as const,
          text: opening
            .replace(NOTE, '')
            .replace(/^[\s,:，：]+/, '')
            .trim(),
        },
      ]
    : clauses.split(BREAK).flatMap((clause): Statement[] => {
        const bare = clause.replace(COURTESY, '');
        if (NOTE.test(bare)) return [{ kind: 'note', text: tidy(bare.replace(NOTE, '')) }];
        if (REMEMBER.test(bare)) return [{ kind: 'fact', text: tidy(bare.replace(REMEMBER, '')) }];
        return IS_REQUEST.test(bare) ? [] : [{ kind: 'fact', text: tidy(bare) }];
      });
  return statements.filter(({ text }) => keysOf(text).length > 0 && !THANKS.test(text));
}

interface Message {
  request: string;
  /** A document or a server's result has been read in its conversation. */
  outside: number;
}

/** Null unless a person wrote it: a tool that is run by itself has no turn, and a program's turn names its caller. */
function messageOf(store: Store, runId: string): Message | undefined {
  return store.get<Message>(
    `SELECT request, EXISTS (
       SELECT 1 FROM turns AS earlier JOIN turns_events ON turn_id = earlier.id
       WHERE earlier.conversation_id = turns.conversation_id
         AND (type = 'attachments' OR (type = 'tool_result' AND event ->> 'outsideText'))
     ) AS outside
     FROM turns WHERE id = ? AND caller IS NULL`,
    runId,
  );
}

/**
 * The user's own statements that a model's text stands for. There are none if it holds more than they said in this
 * run. A paraphrase may add a word or two, unless the model has read outside text that those could have come from.
 */
export function saidByUser(store: Store, runId: string, text: string): Statement[] {
  const message = messageOf(store, runId);
  if (!message) return [];
  const [keys, said] = [keysOf(text), keysOf(message.request.slice(0, LONGEST_SPOKEN))];
  const added = keys.filter((key) => !said.includes(key));
  const allowed = message.outside || added.some((key) => /\d/.test(key)) ? 0 : keys.length / 2;
  if (added.length > allowed) return [];
  return statementsOf(message.request).filter((statement) => {
    const own = keysOf(statement.text);
    const shared = sharedBy(own, keys);
    return shared > 0 && 2 * shared >= Math.min(own.length, keys.length);
  });
}
