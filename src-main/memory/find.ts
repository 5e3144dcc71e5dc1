import type { Store } from '#main/storage/index.ts';
import { Question } from '#shared/errors.ts';
import { allWords, holdsWord } from '#shared/language/index.ts';
import { language, t } from '#shared/text.ts';
import { listMemories, matching, type Entry } from './entries.ts';
import { closeInMeaning, type Remembering } from './meaning.ts';
import { FOOD, isAboutFood } from './subjects.ts';
import { keysOf, plain, sharedBy } from './words.ts';

const asksForAll = holdsWord(({ memory }) => memory.everything);
const asksForNotes = holdsWord(({ memory }) => memory.notes);
const OWN_TERMS = keysOf(allWords(({ memory }) => memory.own).join(' '));
/** Long enough for the embedder to load and read every entry. */
const EMBEDDING_SECONDS = 20;
const MOST_CHOICES = 5;
const CHOICE_CHARACTERS = 200;

function wanted(said: string): string[] {
  return keysOf(said).filter((key) => !OWN_TERMS.includes(key));
}

function everything(store: Store, said: string): Entry[] {
  const notesOnly = asksForNotes(said);
  return listMemories(store).filter(({ kind }) => kind === 'note' || !notesOnly);
}

/** Those that share the most words with it. */
function closest(store: Store, keys: string[], fewest: number): Entry[] {
  const matches = matching(store, keys);
  const most = Math.max(fewest, ...matches.map((match) => sharedBy(keys, match.keys)));
  return matches.filter((match) => sharedBy(keys, match.keys) === most);
}

export function holdsWordsOf(store: Store, query: string): boolean {
  const keys = wanted(query);
  return keys.length > 0 && closest(store, keys, 1).length > 0;
}

/** By words, and by meaning when no entry has any of them. */
export async function search(remembering: Remembering, query: string, signal: AbortSignal): Promise<Entry[]> {
  const { store } = remembering;
  const keys = wanted(query);
  if (keys.length === 0) return everything(store, query);
  const found = closest(store, keys, 1);
  if (found.length > 0) return found;
  const onFood = isAboutFood(query) ? matching(store, [FOOD]) : [];
  return onFood.length > 0 ? onFood : closeInMeaning(remembering, query, EMBEDDING_SECONDS, signal);
}

function lastSavedIn(store: Store, conversationId: string | null): Entry[] {
  return store.all<Entry>(
    `SELECT memory.id, kind, text, source FROM memory JOIN turns ON turns.id = run_id
     WHERE conversation_id = ? ORDER BY position DESC, memory.id DESC LIMIT 1`,
    conversationId,
  );
}

/** What "forget …" means. With several it asks which, unless all were asked for. "That" is what was last saved. */
export function toForget(store: Store, about: string, conversationId: string | null): Entry[] {
  const keys = wanted(about);
  const all = asksForAll(about);
  const unnamed = (): Entry[] => (all ? everything(store, about) : lastSavedIn(store, conversationId));
  const found = keys.length > 0 ? closest(store, keys, Math.ceil(keys.length / 2)) : unnamed();
  if (found.length === 0)
    throw new Question(keys.length > 0 || all ? 'memory.errors.none' : 'memory.errors.what');
  if (found.length === 1 || all) return found;
  const exact = found.filter(({ text }) => plain(text) === plain(about));
  if (exact.length > 0) return exact;
  const choices = found.slice(0, MOST_CHOICES).map(({ text }) =>
    t('memory.quoted', {
      text: text.length > CHOICE_CHARACTERS ? `${text.slice(0, CHOICE_CHARACTERS)}…` : text,
    }),
  );
  throw new Question('memory.errors.which', {
    choices: new Intl.ListFormat(language(), { type: 'disjunction' }).format(choices),
  });
}
