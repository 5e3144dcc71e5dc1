import type { Run } from '#main/tools/run.ts';
import type { Tool } from '#main/tools/tool.ts';
import { holdsWord } from '#shared/language/index.ts';
import { matching, type Entry, type Match } from './entries.ts';
import { closeInMeaning, type Remembering } from './meaning.ts';
import { FOOD, isAboutFood, subjectOf } from './subjects.ts';
import { keysOf, sharedBy } from './words.ts';

const MEMORY_AGENT = 'memory';
const FOOD_AGENTS = ['menu', 'recipes'];
const MOST_BEARING = 3;
const MOST_ON_FOOD = 6;
/** The answer waits for this. */
const EMBEDDING_SECONDS = 3;
const READ_CHARACTERS = 600;
const QUOTED_CHARACTERS = 300;
const isPersonal = holdsWord(({ facts }) => facts.personal);

/** One shared word is enough only when it is much of what either says, or is the fact's subject. */
function bearsOn(asked: string[], { keys, text }: Match): boolean {
  const shared = sharedBy(keys, asked);
  if (shared >= Math.min(2, asked.length / 2, keys.length / 2)) return true;
  const subject = subjectOf(text);
  return subject.length > 0 && sharedBy(subject, asked) === subject.length;
}

function lineOf({ text }: Entry): string {
  const quoted = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return `The user told you earlier: ${JSON.stringify(quoted.toWellFormed())}`;
}

/**
 * The few things that the user has said which bear on a request, as lines for an agent's briefing. An agent that is
 * about to change something gets none by shared words, since a small model would copy them into its call.
 */
export async function recall(
  remembering: Remembering,
  agent: { id: string; tools: Pick<Tool, 'effect'>[] },
  request: string,
  run?: Pick<Run, 'reach' | 'signal'> & { isQuestion: boolean },
): Promise<string[]> {
  const { store, config } = remembering;
  if (!run || (run.reach && !run.reach.granted.includes(MEMORY_AGENT))) return [];
  if (agent.id === MEMORY_AGENT || config.get().agents[MEMORY_AGENT]?.enabled === false) return [];
  if (!store.get('SELECT 1 FROM memory')) return [];
  const text = request.slice(0, READ_CHARACTERS);
  // What is to be translated or worked out is material, unless it speaks of the user.
  if (agent.id === 'utility' && !isPersonal(text)) return [];

  const tells = run.isQuestion || agent.tools.every(({ effect }) => effect === 'read');
  const own = (keys: string[]): Match[] => matching(store, keys).filter(({ source }) => source !== 'other');
  const asked = tells ? keysOf(text) : [];
  const byWords = own(asked).filter((match) => bearsOn(asked, match));
  // Only a question about the user's own life is worth the wait.
  const needsMeaning = tells && byWords.length === 0 && isPersonal(text);
  const meant = needsMeaning ? await closeInMeaning(remembering, text, EMBEDDING_SECONDS, run.signal) : [];
  const bearing = [...byWords, ...meant.filter(({ source }) => source !== 'other')];
  const onFood = FOOD_AGENTS.includes(agent.id) || (tells && isAboutFood(text)) ? own([FOOD]) : [];
  const found = [...onFood.slice(0, MOST_ON_FOOD), ...bearing.slice(0, MOST_BEARING)];
  // Oldest first, since a model believes what it read last.
  return [...new Set(found.toSorted((a, b) => a.id - b.id).map(lineOf))];
}
